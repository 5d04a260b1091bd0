#include "core/explain/colouring_frames.h"

#include "core/explain/stages.h"

namespace tokisuji {
namespace {

Argument entryOf(Candidate candidate, Role role)
{
    return {Entries{{candidate}}, role};
}

Message colouringRule(const Colouring& colouring)
{
    const auto& clashes = colouring.clashes;
    switch (colouring.rule) {
    case Colouring::Rule::Wrap:
        return {
            MessageId::SideClashes,
            {entryOf(clashes[0].first, Role::Pattern), entryOf(clashes[0].second, Role::Pattern)}};
    case Colouring::Rule::Bridge:
        return {
            MessageId::SidesClash,
            {entryOf(clashes[0].first, Role::Pattern), entryOf(clashes[0].second, Role::Second)}};
    case Colouring::Rule::Surrounded:
        return {
            MessageId::SideIsSurrounded,
            {entryOf(clashes[0].second, Role::Second), entryOf(clashes[1].second, Role::Second)}};
    case Colouring::Rule::Trap:
        break;
    }
    return {MessageId::SeesBothSides};
}

} // namespace

Frames colouringFrames(const Step& step, const Position& position)
{
    const auto& colouring = std::get<Colouring>(step.pattern);
    const Subjects of(step.premises);
    Frame look;
    look.figure.pattern = cellsOf(colouring.clusters[0].sides[0] | colouring.clusters[0].sides[1]);
    look.messages.push_back(step.technique == Technique::Medusa
                                ? Message{MessageId::LookAtAllPairs}
                                : Message{MessageId::LookAtPairsOf, {{of.digits}}});
    Frames frames{look};
    Figure figure;
    for (const auto& [links, sides] : colouring.clusters) {
        const bool first = frames.size() == 1;
        (first ? figure.circled : figure.boxed) = sides[0];
        (first ? figure.ringed : figure.framed) = sides[1];
        for (const Link& link : links) {
            figure.arrows.push_back(
                {link.from.candidates().first(), link.to.candidates().first(), true});
        }
        frames.push_back({figure,
                          {{first ? MessageId::CircleSides : MessageId::SquareSides,
                            {{Entries{sides[0]}, first ? Role::Pattern : Role::Second},
                             {Entries{sides[1]}, first ? Role::Contrast : Role::Second}}}}});
    }
    for (const auto& [from, to] : colouring.clashes) {
        figure.arrows.push_back({from, to, false});
    }
    frames.push_back({figure, {colouringRule(colouring)}});
    frames.push_back(concluding(figure, {}, step, position));
    return frames;
}

} // namespace tokisuji
