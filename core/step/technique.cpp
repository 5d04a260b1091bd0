#include "core/step/technique.h"

#include <algorithm>

namespace tokisuji {
namespace {

constexpr auto rungs = std::to_array<TechniqueInfo>({
    {Technique::FullHouse, "full-house", Family::FullHouse, 1, Level::Beginner, {10}},
    {Technique::HiddenSingle, "hidden-single", Family::HiddenSingle, 1, Level::Beginner, {12}},
    {Technique::NakedSingle, "naked-single", Family::NakedSingle, 1, Level::Easy, {23}},
    {Technique::Pointing, "pointing", Family::Pointing, 1, Level::Medium, {26}},
    {Technique::Claiming, "claiming", Family::Claiming, 1, Level::Medium, {28}},
    {Technique::NakedPair, "naked-pair", Family::NakedTuple, 2, Level::Medium, {30}},
    {Technique::HiddenPair, "hidden-pair", Family::HiddenTuple, 2, Level::Medium, {34}},
    {Technique::NakedTriple, "naked-triple", Family::NakedTuple, 3, Level::Hard, {36}},
    {Technique::HiddenTriple, "hidden-triple", Family::HiddenTuple, 3, Level::Hard, {40}},
    {Technique::NakedQuad, "naked-quad", Family::NakedTuple, 4, Level::Hard, {50}},
    {Technique::HiddenQuad, "hidden-quad", Family::HiddenTuple, 4, Level::Hard, {54}},
    {Technique::XWing, "x-wing", Family::Fish, 2, Level::Hard, {32}},
    {Technique::Swordfish, "swordfish", Family::Fish, 3, Level::Hard, {38}},
    {Technique::Jellyfish, "jellyfish", Family::Fish, 4, Level::Hard, {52}},
});
static_assert(std::ranges::all_of(rungs,
                                  [](const TechniqueInfo& info) {
                                      return &rungs.at(static_cast<int>(info.technique)) == &info;
                                  }),
              "the table is indexed by Technique");

constexpr std::array<std::string_view, allLevels.size()> levelIds{"beginner", "easy", "medium",
                                                                  "hard"};

} // namespace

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
