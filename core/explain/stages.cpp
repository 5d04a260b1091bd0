#include "core/explain/stages.h"

#include <optional>
#include <utility>

namespace tokisuji {
namespace {

std::optional<Message> singleLeftBy(const CandidateSet& removals, Position position)
{
    for (const Candidate candidate : removals) {
        position.remove(candidate);
    }
    for (const Cell cell : cellsOf(removals)) {
        if (position.candidates(cell).isSingle()) {
            return Message{MessageId::LeavesOneDigit,
                           {{position.candidates(cell)}, {CellSet{cell}}}};
        }
    }
    for (const Candidate removed : removals) {
        const HouseSet houses = housesOf(removed.cell()).where([&](House house) {
            return position.places(removed.digit(), house).isSingle();
        });
        if (!houses.empty()) {
            const House house = easiestOf(houses);
            return Message{MessageId::LeavesOnePlace,
                           {{DigitSet{removed.digit()}},
                            {HouseSet{house}},
                            {position.places(removed.digit(), house)}}};
        }
    }
    return std::nullopt;
}

} // namespace

Frame lookAt(House house)
{
    Frame frame;
    frame.figure.focus = {house};
    frame.messages.push_back({MessageId::LookAt, {{HouseSet{house}}}});
    return frame;
}

Frame lookAt(const CellSet& cells)
{
    Frame frame;
    frame.figure.pattern = cells;
    frame.messages.push_back({MessageId::LookAt, {{cells, Role::Pattern}}});
    return frame;
}

Frame lookAt(DigitSet digit, HouseSet houses)
{
    Frame frame;
    frame.figure.focus = houses;
    frame.messages.push_back({MessageId::LookAtDigitIn, {{digit}, {houses}}});
    return frame;
}

Frame concluding(Figure figure, std::vector<Message> reason, const Step& step,
                 const Position& position)
{
    Frame frame = step.place.empty() ? erasing(std::move(figure), step.remove)
                                     : placing(std::move(figure), step.place.first());
    frame.messages.insert(frame.messages.begin(), reason.begin(), reason.end());
    addWhatFollows(frame, position);
    return frame;
}

Frame placing(Figure figure, Candidate candidate)
{
    figure.placed = {candidate};
    return {std::move(figure),
            {{MessageId::Place,
              {{CellSet{candidate.cell()}, Role::Placement},
               {DigitSet{candidate.digit()}, Role::Placement}}}}};
}

Frame erasing(Figure figure, const CandidateSet& removals)
{
    figure.struck = removals;
    figure.revealed |= cellsOf(removals);
    return {std::move(figure), {{MessageId::Erase, {{Erasures{removals}, Role::Removal}}}}};
}

void addWhatFollows(Frame& frame, const Position& position)
{
    if (std::optional<Message> message = singleLeftBy(frame.figure.struck, position)) {
        frame.messages.push_back(std::move(*message));
    }
}

} // namespace tokisuji
