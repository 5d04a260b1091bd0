#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace tokisuji {

enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Expert, Master, Extreme };
inline constexpr std::array allLevels{Level::Beginner, Level::Easy,   Level::Medium, Level::Hard,
                                      Level::Expert,   Level::Master, Level::Extreme};

/// In ladder order: hints try them from first to last.
enum class Technique : std::uint8_t {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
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
    XChain,
    XyChain,
    WxyzWing,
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
    ForcingNet,
    NestedForcingNet,
};

/// Techniques that share a finder, a shape and a way of being explained, and differ in size.
enum class Family : std::uint8_t {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedTuple,
    HiddenTuple,
    Fish,
    FinnedFish,
    ComplexFish,
    ShortChain,
    Chain,
    BentSet,
    Rectangle,
    Bug,
    Colouring,
    SueDeCoq,
    AlsXz,
    DeathBlossom,
    ForcingChain,
    Net,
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

    /// It assumes that the puzzle has one solution, which some players reject.
    bool assumesUniqueness() const { return family == Family::Rectangle || family == Family::Bug; }
    /// Off unless asked for.
    bool isOptional() const { return family == Family::ComplexFish; }
};

std::span<const TechniqueInfo> ladder();
const TechniqueInfo& infoOf(Technique technique);
std::optional<Technique> techniqueWithId(std::string_view id);

std::string_view idOf(Level level);
std::optional<Level> levelWithId(std::string_view id);

} // namespace tokisuji
