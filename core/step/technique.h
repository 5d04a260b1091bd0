#pragma once

#include "core/step/family.h"

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tokisuji {

enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Expert, Master, Extreme };
inline constexpr std::array allLevels{Level::Beginner, Level::Easy,   Level::Medium, Level::Hard,
                                      Level::Expert,   Level::Master, Level::Extreme};

/// In ladder order: hints try them from first to last.
enum class Technique : std::uint8_t {
    FullHouse,
    HiddenSingle,
    LastOfSum,
    NakedSingle,
    CageCombination,
    Inequality,
    Thermometer,
    MarkedPair,
    UnmarkedPair,
    Palindrome,
    Whisper,
    Renban,
    ArrowLimits,
    RuleOf45,
    CageSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    Arrangement,
    CagePointing,
    CageClaiming,
    InniesAndOuties,
    NakedTriple,
    HiddenTriple,
    CluePointing,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    LawOfLeftovers,
    LargeNakedTuple,
    LargeHiddenTuple,
    InnieOutieDifference,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    XyWing,
    XyzWing,
    WWing,
    RemotePair,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    AvoidableRectangle,
    BugPlusOne,
    FinnedXWing,
    SashimiXWing,
    SimpleColors,
    FinnedSwordfish,
    SashimiSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    MultiColors,
    UniqueLoop,
    BugPlusN,
    XChain,
    XyChain,
    WxyzWing,
    AlignedPair,
    Medusa,
    SueDeCoq,
    Aic,
    GroupedAic,
    AlsXz,
    AlsXyWing,
    AlsChain,
    AlsAic,
    DeathBlossom,
    FrankenFish,
    MutantFish,
    ForcingChain,
    Msls,
    JuniorExocet,
    ForcingNet,
    NestedForcingNet,
};

/// Difficulty on the scale of Sudoku Explainer.
struct Rating {
    int tenths = 0;

    double value() const { return tenths / 10.0; }
    auto operator<=>(const Rating&) const = default;
};

struct TechniqueInfo {
    Technique technique;
    std::string_view id;
    Family family;
    /// How many premises a step has, or 0 if that varies.
    int size;
    Level level;
    /// The rating of its easiest form.
    Rating rating;

    const Traits& traits() const { return descriptionOf(family).traits; }
    bool isSingle() const { return traits().single; }
    bool isForcing() const { return traits().forcing; }
    bool assumesUniqueness() const { return traits().assumesUniqueness; }
    bool isOptional() const { return traits().optional; }
    /// It is sound on such a grid, and can occur there.
    bool appliesTo(const Rules& rules) const;
};

/// Smaller ones have techniques of their own, and a house of nine never needs one so large.
inline constexpr int smallestLargeTuple = 5;

std::span<const TechniqueInfo> ladder();
/// The rungs that apply to a grid.
std::vector<TechniqueInfo> ladderOf(const Rules& rules);
const TechniqueInfo& infoOf(Technique technique);
std::optional<Technique> techniqueWithId(std::string_view id);

/// Up to hard. Such steps are found in microseconds, and hold in every solution of a grid.
inline bool isBasic(Technique technique)
{
    return infoOf(technique).level <= Level::Hard;
}

/// What its steps may cite.
std::span<const ClueKind> clueKindsOf(Technique technique);
bool mayCiteBalance(Technique technique);

std::string_view idOf(Level level);
std::optional<Level> levelWithId(std::string_view id);

} // namespace tokisuji
