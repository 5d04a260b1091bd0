#include "core/explain/net_frames.h"

#include "core/explain/stages.h"
#include "core/model/conflicts.h"

namespace tokisuji {
namespace {

/// What holds under the suppositions that are open.
struct Assumed {
    CandidateSet supposed;
    CandidateSet forced;
    CandidateSet refuted;
};

Message aboutCandidate(MessageId id, Candidate candidate, Role role)
{
    return {id, {{CellSet{candidate.cell()}, role}, {DigitSet{candidate.digit()}, role}}};
}

Figure figureOf(const Assumed& assumed)
{
    Figure figure;
    figure.boxed = assumed.supposed;
    figure.circled = assumed.forced;
    figure.framed = assumed.refuted;
    return figure;
}

/// Shows the premise's other options, each with an arrow from the digit that rules it out. Only
/// this one inference has arrows: all of a net's at once would hide the grid.
Figure inferenceFigure(const Assumed& assumed, const Net::Event& event, const Position& position)
{
    Figure figure = figureOf(assumed);
    if (event.premise.isCell()) {
        figure.pattern = {event.premise.cell()};
    } else {
        figure.focus = {event.premise.house()};
    }
    const bool forces = event.kind == Net::Event::Kind::Force;
    figure.ringed = event.premise.options(position) - assumed.refuted;
    if (forces) {
        figure.ringed.erase(event.candidate);
        figure.circled.insert(event.candidate);
    }
    for (const Candidate lost : figure.ringed) {
        const CandidateSet causes = conflictsOf(lost) & (assumed.supposed | assumed.forced);
        figure.arrows.push_back({causes.first(), lost, false});
        if (forces) {
            figure.arrows.push_back({lost, event.candidate, true});
        }
    }
    return figure;
}

Message inferenceMessage(const Net::Event& event)
{
    const Premise premise = event.premise;
    if (event.kind == Net::Event::Kind::Contradict) {
        return premise.isCell()
                   ? Message{MessageId::NoDigitLeft, {{CellSet{premise.cell()}, Role::Contrast}}}
                   : Message{MessageId::NoPlaceLeft,
                             {{DigitSet{premise.digit()}, Role::Contrast},
                              {HouseSet{premise.house()}}}};
    }
    return premise.isCell()
               ? aboutCandidate(MessageId::ThenOnlyLeft, event.candidate, Role::Pattern)
               : Message{MessageId::ThenInHouse,
                         {{DigitSet{premise.digit()}, Role::Pattern},
                          {HouseSet{premise.house()}},
                          {OneOf{{event.candidate.cell()}}, Role::Pattern}}};
}

} // namespace

Frames netFrames(const Step& step, const Position& position)
{
    using Kind = Net::Event::Kind;
    Frames frames{lookAt(cellsOf(step.remove))};
    std::vector<Assumed> open(1);
    for (const Net::Event& event : std::get<Net>(step.pattern).events) {
        if (event.kind == Kind::Suppose) {
            const MessageId id = open.size() == 1 ? MessageId::Suppose : MessageId::SupposeToo;
            open.push_back(open.back());
            open.back().supposed.insert(event.candidate);
            frames.push_back(
                {figureOf(open.back()), {aboutCandidate(id, event.candidate, Role::Second)}});
            continue;
        }
        frames.push_back(
            {inferenceFigure(open.back(), event, position), {inferenceMessage(event)}});
        if (event.kind == Kind::Force) {
            open.back().forced.insert(event.candidate);
            continue;
        }
        open.pop_back();
        open.back().refuted.insert(event.candidate);
        if (open.size() > 1) {
            frames.back().messages.push_back(
                aboutCandidate(MessageId::InnerSuppositionFails, event.candidate, Role::Second));
        }
    }
    frames.push_back(concluding({}, {{MessageId::SuppositionFails}}, step, position));
    return frames;
}

} // namespace tokisuji
