#pragma once

#include "core/generate/kind.h"
#include "core/generate/symmetry.h"
#include "core/techniques/catalogue.h"

#include <optional>
#include <tuple>

namespace tokisuji {

struct GivensRange {
    /// No classic puzzle with fewer has one solution.
    static constexpr int fewestPossible = 17;
    static constexpr int mostPossible = classicSide * classicSide - 1;

    /// What a kind of grid can have at all.
    static GivensRange widestFor(const GridKind& kind)
    {
        return kind.isClassic() ? GivensRange{}
                                : GivensRange{kind.hasClues() ? 0 : 1, kind.side * kind.side - 1};
    }

    int least = fewestPossible;
    int most = mostPossible;

    bool contains(int givens) const { return least <= givens && givens <= most; }
    bool operator==(const GivensRange&) const = default;
};

/// What a puzzle is to be like. With only a symmetry, it is unrated and minimal for that symmetry.
struct Order {
    std::optional<Level> level{};
    /// The earlier techniques cannot finish the puzzle, and adding this one can.
    std::optional<Technique> required{};
    /// The puzzle can be finished without these. Hints do not come to them either, except to full
    /// houses and hidden singles, which every puzzle offers.
    TechniqueSet without{};
    Symmetry symmetry = Symmetry::Rotate180;
    GivensRange givens{};
    /// Exactly the cells that are given. It stands in for the symmetry.
    std::optional<CellSet> pattern{};
    /// Rare orders may start from the puzzles of stock.h. Off only to make those.
    bool usesStock = true;

    /// Set it with forKind(), which also widens the range of givens.
    GridKind kind{};

    Order forKind(const GridKind& other) const;
    bool isRated() const { return level || required || !without.empty(); }
    /// The ladder as far as the level or the required technique, exclusions and all.
    TechniqueSet reach() const;
    /// The same without the exclusions.
    TechniqueSet allowed() const;
};

/// For the classic engine, which knows the kind. The binding fails to compile if one is added.
inline auto membersToCarry(Order& order)
{
    auto& [level, required, without, symmetry, givens, pattern, usesStock, classicKind] = order;
    return std::tie(level, required, without, symmetry, givens.least, givens.most, pattern,
                    usesStock);
}

/// Why no search should start.
enum class Objection : std::uint8_t {
    /// The level, the required technique and the exclusions contradict each other.
    Contradiction,
    AlmostNeverRequired,
    /// No number of givens in the range has the symmetry, or is that of the pattern.
    NoSuchCount,
    PatternTooSmall,
    PatternFull,
    /// Two rows of a band or two columns of a stack are empty, and so could change places.
    PatternLeavesLinesOpen,
    PatternIsForClassicGrids,
    /// The side is not offered, or no full grid was found that obeys all of the variants.
    NoSuchGrid,
    /// The required technique is unsound on the grid, or cannot occur there.
    TechniqueDoesNotApply,
    /// The grid is too small to need so much. See hardestLevelOf().
    TooHardForTheGrid,
    /// No step of that level uses the kind's clues. See easiestLevelOf().
    TooEasyForTheGrid,
    /// On a small grid a triple or a fish is hardly ever the hardest step, though harder ones are.
    LevelAlmostNeverOccurs,
};

/// The lowest and the highest level that puzzles of a kind are made at.
Level easiestLevelOf(const GridKind& kind);
Level hardestLevelOf(const GridKind& kind);

std::optional<Objection> objectionTo(const Order& order);

/// It is off unless asked for, or it takes a freak puzzle.
bool isAlmostNeverRequired(Technique technique);

} // namespace tokisuji
