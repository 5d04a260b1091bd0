#include "core/learn/syllabus.h"

#include <algorithm>

namespace tokisuji {

Level Lesson::level() const
{
    return kind == Kind::TwoSides ? Level::Hard : infoOf(techniques.front()).level;
}

const std::vector<Lesson>& syllabus()
{
    using enum Technique;
    static const std::vector<Lesson> lessons{
        {"rules", {HiddenSingle}, Lesson::Kind::Rules},
        {"full-house", {FullHouse}},
        {"hidden-single", {HiddenSingle}},
        {"naked-single", {NakedSingle}},
        {"pointing", {Pointing}},
        {"claiming", {Claiming}},
        {"naked-pair", {NakedPair}},
        {"hidden-pair", {HiddenPair}},
        {"naked-triple", {NakedTriple}},
        {"hidden-triple", {HiddenTriple}},
        {"naked-quad", {NakedQuad}},
        {"hidden-quad", {HiddenQuad}},
        {"two-sides", {NakedPair, HiddenPair, NakedTriple, HiddenTriple}, Lesson::Kind::TwoSides},
        {"x-wing", {XWing}},
        {"larger-fish", {Swordfish, Jellyfish}},
        {"skyscraper", {Skyscraper}},
        {"kite", {TwoStringKite, TurbotFish}},
        {"empty-rectangle", {EmptyRectangle}},
        {"xy-wing", {XyWing}},
        {"xyz-wing", {XyzWing, WxyzWing}},
        {"w-wing", {WWing}},
        {"remote-pair", {RemotePair}},
        {"unique-rectangle",
         {UniqueRectangle1, UniqueRectangle2, UniqueRectangle5, UniqueRectangle3}},
        {"linked-rectangle", {UniqueRectangle4, UniqueRectangle6, HiddenRectangle}},
        {"avoidable-rectangle", {AvoidableRectangle}},
        {"bug", {BugPlusOne}},
        {"finned-fish",
         {FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish, FinnedJellyfish,
          SashimiJellyfish}},
        {"colouring", {SimpleColors, MultiColors}},
        {"x-chain", {XChain}},
        {"xy-chain", {XyChain}},
        {"medusa", {Medusa}},
        {"sue-de-coq", {SueDeCoq}},
        {"aic", {Aic, GroupedAic}},
        {"als", {AlsXz, AlsXyWing, AlsChain, AlsAic}},
        {"death-blossom", {DeathBlossom}},
        {"complex-fish", {FrankenFish, MutantFish}},
        {"forcing-chain", {ForcingChain}},
        {"forcing-net", {ForcingNet, NestedForcingNet}},
    };
    return lessons;
}

const Lesson& lessonOn(Technique technique)
{
    return *std::ranges::find_if(syllabus(), [technique](const Lesson& lesson) {
        return lesson.kind == Lesson::Kind::Teaching &&
               std::ranges::count(lesson.techniques, technique) > 0;
    });
}

} // namespace tokisuji
