#include "core/techniques/catalogue.h"

#include "core/techniques/fish.h"
#include "core/techniques/intersections.h"
#include "core/techniques/singles.h"
#include "core/techniques/tuples.h"

namespace tokisuji {
namespace {

void runFinder(Technique technique, const Position& position, StepSink& sink)
{
    switch (infoOf(technique).family) {
    case Family::FullHouse:
        findFullHouses(position, sink);
        break;
    case Family::HiddenSingle:
        findHiddenSingles(position, sink);
        break;
    case Family::NakedSingle:
        findNakedSingles(position, sink);
        break;
    case Family::Pointing:
    case Family::Claiming:
        findIntersections(technique, position, sink);
        break;
    case Family::NakedTuple:
    case Family::HiddenTuple:
        findTuples(technique, position, sink);
        break;
    case Family::Fish:
        findFish(technique, position, sink);
        break;
    }
}

} // namespace

TechniqueSet techniquesWhere(const std::function<bool(const TechniqueInfo&)>& keep)
{
    TechniqueSet techniques;
    for (const TechniqueInfo& info : ladder()) {
        if (keep(info)) {
            techniques.insert(info.technique);
        }
    }
    return techniques;
}

const TechniqueSet& everyTechnique()
{
    static const TechniqueSet all = techniquesWhere([](const TechniqueInfo&) { return true; });
    return all;
}

std::optional<Step> easiestStep(const Position& position, const TechniqueSet& techniques)
{
    StepSink sink(StepSink::Want::First);
    for (const Technique technique : techniques) {
        runFinder(technique, position, sink);
        if (sink.satisfied()) {
            return sink.steps().front();
        }
    }
    return std::nullopt;
}

std::vector<Step> stepsOf(Technique technique, const Position& position)
{
    StepSink sink(StepSink::Want::All);
    runFinder(technique, position, sink);
    return sink.steps();
}

} // namespace tokisuji
