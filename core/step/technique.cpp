#include "core/step/technique.h"

#include <algorithm>

namespace tokisuji {
namespace {

constexpr auto rungs = std::to_array<TechniqueInfo>({
    {Technique::FullHouse, "full-house", Family::FullHouse, 1, Level::Beginner, {10}},
    {Technique::HiddenSingle, "hidden-single", Family::HiddenSingle, 1, Level::Beginner, {12}},
    {Technique::LastOfSum, "last-of-sum", Family::LastOfSum, 0, Level::Beginner, {12}},
    {Technique::NakedSingle, "naked-single", Family::NakedSingle, 1, Level::Easy, {23}},
    {Technique::CageCombination, "cage-combination", Family::Combination, 0, Level::Easy, {24}},
    {Technique::Inequality, "inequality", Family::Slope, 0, Level::Easy, {24}},
    {Technique::Thermometer, "thermometer", Family::Slope, 0, Level::Easy, {24}},
    {Technique::MarkedPair, "marked-pair", Family::Pair, 0, Level::Easy, {24}},
    {Technique::UnmarkedPair, "unmarked-pair", Family::BareEdge, 0, Level::Easy, {24}},
    {Technique::Palindrome, "palindrome", Family::Pair, 0, Level::Easy, {24}},
    {Technique::Whisper, "whisper", Family::Pair, 0, Level::Easy, {24}},
    {Technique::Renban, "renban", Family::Combination, 0, Level::Easy, {25}},
    {Technique::ArrowLimits, "arrow-limits", Family::ArrowLimits, 0, Level::Easy, {25}},
    {Technique::RuleOf45, "rule-of-45", Family::RuleOf45, 0, Level::Medium, {26}},
    {Technique::CageSingle, "cage-single", Family::CageSingle, 0, Level::Medium, {26}},
    {Technique::Pointing, "pointing", Family::Pointing, 1, Level::Medium, {26}},
    {Technique::Claiming, "claiming", Family::Claiming, 1, Level::Medium, {28}},
    {Technique::NakedPair, "naked-pair", Family::NakedTuple, 2, Level::Medium, {30}},
    {Technique::HiddenPair, "hidden-pair", Family::HiddenTuple, 2, Level::Medium, {34}},
    {Technique::Arrangement, "arrangement", Family::Combination, 0, Level::Medium, {34}},
    {Technique::CagePointing, "cage-pointing", Family::NeededDigit, 0, Level::Medium, {34}},
    {Technique::CageClaiming, "cage-claiming", Family::NeededDigit, 0, Level::Medium, {35}},
    {Technique::InniesAndOuties, "innies-and-outies", Family::Balance, 0, Level::Hard, {36}},
    {Technique::NakedTriple, "naked-triple", Family::NakedTuple, 3, Level::Hard, {36}},
    {Technique::HiddenTriple, "hidden-triple", Family::HiddenTuple, 3, Level::Hard, {40}},
    {Technique::CluePointing, "clue-pointing", Family::NeededDigit, 0, Level::Hard, {40}},
    {Technique::NakedQuad, "naked-quad", Family::NakedTuple, 4, Level::Hard, {50}},
    {Technique::HiddenQuad, "hidden-quad", Family::HiddenTuple, 4, Level::Hard, {54}},
    {Technique::XWing, "x-wing", Family::Fish, 2, Level::Hard, {32}},
    {Technique::Swordfish, "swordfish", Family::Fish, 3, Level::Hard, {38}},
    {Technique::Jellyfish, "jellyfish", Family::Fish, 4, Level::Hard, {52}},
    {Technique::LawOfLeftovers, "law-of-leftovers", Family::Leftovers, 0, Level::Hard, {40}},
    {Technique::LargeNakedTuple, "large-naked-tuple", Family::NakedTuple, 0, Level::Hard, {56}},
    {Technique::LargeHiddenTuple, "large-hidden-tuple", Family::HiddenTuple, 0, Level::Hard, {58}},
    {Technique::InnieOutieDifference,
     "innie-outie-difference",
     Family::Balance,
     0,
     Level::Expert,
     {42}},
    {Technique::Skyscraper, "skyscraper", Family::ShortChain, 2, Level::Expert, {40}},
    {Technique::TwoStringKite, "two-string-kite", Family::ShortChain, 2, Level::Expert, {41}},
    {Technique::TurbotFish, "turbot-fish", Family::ShortChain, 2, Level::Expert, {42}},
    {Technique::EmptyRectangle, "empty-rectangle", Family::ShortChain, 2, Level::Expert, {43}},
    {Technique::XyWing, "xy-wing", Family::ShortChain, 3, Level::Expert, {42}},
    {Technique::XyzWing, "xyz-wing", Family::BentSet, 3, Level::Expert, {44}},
    {Technique::WWing, "w-wing", Family::ShortChain, 3, Level::Expert, {44}},
    {Technique::RemotePair, "remote-pair", Family::Chain, 0, Level::Expert, {45}},
    {Technique::UniqueRectangle1, "unique-rectangle-1", Family::Rectangle, 0, Level::Expert, {45}},
    {Technique::UniqueRectangle2, "unique-rectangle-2", Family::Rectangle, 0, Level::Expert, {46}},
    {Technique::UniqueRectangle3, "unique-rectangle-3", Family::Rectangle, 0, Level::Expert, {47}},
    {Technique::UniqueRectangle4, "unique-rectangle-4", Family::Rectangle, 0, Level::Expert, {46}},
    {Technique::UniqueRectangle5, "unique-rectangle-5", Family::Rectangle, 0, Level::Expert, {47}},
    {Technique::UniqueRectangle6, "unique-rectangle-6", Family::Rectangle, 0, Level::Expert, {48}},
    {Technique::HiddenRectangle, "hidden-rectangle", Family::Rectangle, 0, Level::Expert, {48}},
    {Technique::AvoidableRectangle,
     "avoidable-rectangle",
     Family::Rectangle,
     0,
     Level::Expert,
     {48}},
    {Technique::BugPlusOne, "bug-plus-one", Family::Bug, 0, Level::Expert, {56}},
    {Technique::FinnedXWing, "finned-x-wing", Family::FinnedFish, 2, Level::Expert, {43}},
    {Technique::SashimiXWing, "sashimi-x-wing", Family::FinnedFish, 2, Level::Expert, {43}},
    {Technique::SimpleColors, "simple-colors", Family::Colouring, 0, Level::Expert, {54}},
    {Technique::FinnedSwordfish, "finned-swordfish", Family::FinnedFish, 3, Level::Master, {55}},
    {Technique::SashimiSwordfish, "sashimi-swordfish", Family::FinnedFish, 3, Level::Master, {55}},
    {Technique::FinnedJellyfish, "finned-jellyfish", Family::FinnedFish, 4, Level::Master, {59}},
    {Technique::SashimiJellyfish, "sashimi-jellyfish", Family::FinnedFish, 4, Level::Master, {59}},
    {Technique::MultiColors, "multi-colors", Family::Colouring, 0, Level::Master, {57}},
    {Technique::UniqueLoop, "unique-loop", Family::Loop, 0, Level::Master, {46}},
    {Technique::BugPlusN, "bug-plus-n", Family::Grave, 0, Level::Master, {57}},
    {Technique::XChain, "x-chain", Family::Chain, 0, Level::Master, {65}},
    {Technique::XyChain, "xy-chain", Family::Chain, 0, Level::Master, {65}},
    {Technique::WxyzWing, "wxyz-wing", Family::BentSet, 4, Level::Master, {55}},
    {Technique::AlignedPair, "aligned-pair-exclusion", Family::AlignedPair, 0, Level::Master, {62}},
    {Technique::Medusa, "3d-medusa", Family::Colouring, 0, Level::Master, {70}},
    {Technique::SueDeCoq, "sue-de-coq", Family::SueDeCoq, 0, Level::Master, {66}},
    {Technique::Aic, "aic", Family::Chain, 0, Level::Master, {70}},
    {Technique::GroupedAic, "grouped-aic", Family::Chain, 0, Level::Master, {73}},
    {Technique::AlsXz, "als-xz", Family::AlsXz, 0, Level::Master, {75}},
    {Technique::AlsXyWing, "als-xy-wing", Family::Chain, 0, Level::Master, {77}},
    {Technique::AlsChain, "als-chain", Family::Chain, 0, Level::Master, {78}},
    {Technique::AlsAic, "als-aic", Family::Chain, 0, Level::Master, {79}},
    {Technique::DeathBlossom, "death-blossom", Family::DeathBlossom, 0, Level::Master, {82}},
    {Technique::FrankenFish, "franken-fish", Family::ComplexFish, 0, Level::Master, {75}},
    {Technique::MutantFish, "mutant-fish", Family::ComplexFish, 0, Level::Master, {78}},
    {Technique::ForcingChain, "forcing-chain", Family::ForcingChain, 0, Level::Extreme, {82}},
    {Technique::Msls, "multi-sector-locked-set", Family::Msls, 16, Level::Extreme, {90}},
    {Technique::JuniorExocet, "junior-exocet", Family::Exocet, 0, Level::Extreme, {85}},
    {Technique::ForcingNet, "forcing-net", Family::Net, 0, Level::Extreme, {85}},
    {Technique::NestedForcingNet, "nested-forcing-net", Family::Net, 0, Level::Extreme, {95}},
});
static_assert(std::ranges::all_of(rungs,
                                  [](const TechniqueInfo& info) {
                                      return &rungs.at(static_cast<int>(info.technique)) == &info;
                                  }),
              "the table is indexed by Technique");

constexpr std::array<std::string_view, allLevels.size()> levelIds{
    "beginner", "easy", "medium", "hard", "expert", "master", "extreme"};

template <ClueKind... Kinds>
// NOLINTNEXTLINE(modernize-avoid-c-style-cast): the cast is the compiler's own.
constexpr std::array kinds{Kinds...};

bool hasCluesFor(Technique technique, const Rules& rules)
{
    const auto has = [&](ClueKind kind) { return !rules.cluesOf(kind).empty(); };
    return std::ranges::any_of(clueKindsOf(technique), has) ||
           (mayCiteBalance(technique) && has(ClueKind::Cage));
}

} // namespace

std::span<const ClueKind> clueKindsOf(Technique technique)
{
    using enum ClueKind;
    switch (technique) {
    case Technique::LastOfSum:
        return kinds<Cage, Arrow>;
    case Technique::CageCombination:
    case Technique::CageSingle:
    case Technique::CagePointing:
    case Technique::CageClaiming:
        return kinds<Cage>;
    case Technique::Inequality:
        return kinds<Inequality>;
    case Technique::Thermometer:
        return kinds<Thermometer>;
    case Technique::MarkedPair:
        return kinds<Difference, Ratio, Xv>;
    case Technique::UnmarkedPair:
        return kinds<NoDot, NoXv>;
    case Technique::Palindrome:
        return kinds<Palindrome>;
    case Technique::Whisper:
        return kinds<Whisper>;
    case Technique::Renban:
        return kinds<Renban>;
    case Technique::ArrowLimits:
        return kinds<Arrow>;
    case Technique::Arrangement:
        return kinds<Cage, Arrow, Renban>;
    case Technique::CluePointing:
        return kinds<Difference, Ratio, Xv, Arrow, Renban>;
    default:
        return {};
    }
}

bool mayCiteBalance(Technique technique)
{
    const Family family = infoOf(technique).family;
    return family == Family::RuleOf45 || family == Family::Balance ||
           technique == Technique::CluePointing;
}

bool TechniqueInfo::appliesTo(const Rules& rules) const
{
    if (technique == Technique::LargeNakedTuple || technique == Technique::LargeHiddenTuple) {
        return rules.side() >= 2 * smallestLargeTuple;
    }
    if (traits().citesClues) {
        return rules.hasClues() && hasCluesFor(technique, rules);
    }
    return descriptionOf(family).appliesTo(rules);
}

std::vector<TechniqueInfo> ladderOf(const Rules& rules)
{
    std::vector<TechniqueInfo> applying;
    std::ranges::copy_if(rungs, std::back_inserter(applying),
                         [&](const TechniqueInfo& info) { return info.appliesTo(rules); });
    return applying;
}

std::span<const TechniqueInfo> ladder()
{
    return rungs;
}

const TechniqueInfo& infoOf(Technique technique)
{
    return rungs.at(static_cast<int>(technique));
}

std::optional<Technique> techniqueWithId(std::string_view id)
{
    for (const TechniqueInfo& info : rungs) {
        if (info.id == id) {
            return info.technique;
        }
    }
    return std::nullopt;
}

std::string_view idOf(Level level)
{
    return levelIds.at(static_cast<int>(level));
}

std::optional<Level> levelWithId(std::string_view id)
{
    for (const Level level : allLevels) {
        if (idOf(level) == id) {
            return level;
        }
    }
    return std::nullopt;
}

} // namespace tokisuji
