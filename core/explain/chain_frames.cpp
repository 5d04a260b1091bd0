#include "core/explain/chain_frames.h"

#include "core/explain/stages.h"

#include <algorithm>
#include <cstdlib>

namespace tokisuji {
namespace {

Argument digitOfNode(const Node& node, Role role)
{
    return {DigitSet{node.digit}, role};
}

Message denying(MessageId id, const Node& node)
{
    return {id, {digitOfNode(node, Role::Contrast), {node.cells, Role::Contrast}}};
}

/// Between the nearest cells of the two nodes.
Arrow arrowBetween(const Node& from, const Node& to, bool strong)
{
    Arrow best{from.candidates().first(), to.candidates().first(), strong};
    const auto lengthOf = [](Candidate a, Candidate b) {
        return std::abs(a.cell().row() - b.cell().row()) +
               std::abs(a.cell().column() - b.cell().column());
    };
    for (const Candidate start : from.candidates()) {
        for (const Candidate end : to.candidates()) {
            if (lengthOf(start, end) < lengthOf(best.from, best.to)) {
                best = {start, end, strong};
            }
        }
    }
    return best;
}

/// Draws and says that the link's `to` is true, now that its `from` is false.
void addStrongLink(Frame& frame, const Link& link, const Position& position)
{
    Figure& figure = frame.figure;
    figure.ringed |= link.from.candidates();
    figure.circled |= link.to.candidates();
    figure.arrows.push_back(arrowBetween(link.from, link.to, true));
    figure.pattern |= link.cells;
    figure.focus = link.isInHouse() ? HouseSet{link.house} : HouseSet{};

    const Argument digit = digitOfNode(link.to, Role::Pattern);
    const Argument places{OneOf{link.to.cells}, Role::Pattern};
    if (link.isInHouse()) {
        frame.messages.push_back({MessageId::ThenInHouse, {digit, {HouseSet{link.house}}, places}});
    } else if (link.isInSet()) {
        figure.sets.push_back(link.cells);
        const DigitSet left = position.digitsFitting(link.cells) - DigitSet{link.from.digit};
        frame.messages.push_back({MessageId::ThenSetLocks, {{link.cells}, {left}, digit, places}});
    } else {
        frame.messages.push_back({MessageId::ThenOnlyLeft, {{link.cells, Role::Pattern}, digit}});
    }
}

void addLinkAfter(Frame& frame, const Node& previous, const Link& link, const Position& position)
{
    frame.figure.arrows.push_back(arrowBetween(previous, link.from, false));
    frame.messages.push_back(denying(MessageId::KeepsOut, link.from));
    addStrongLink(frame, link, position);
}

Frame chainOpening(const Step& step, const Links& links)
{
    const Subjects of(step.premises);
    if (links.size() <= 3 && of.cells.empty() && of.digits.isSingle()) {
        return lookAt(of.digits, of.houses);
    }
    if (links.size() <= 3 && of.houses.empty()) {
        return lookAt(of.cells);
    }
    Frame frame;
    frame.figure.ringed = links.front().from.candidates();
    frame.messages.push_back(
        {MessageId::FollowChainFrom, {{Entries{frame.figure.ringed}, Role::Contrast}}});
    return frame;
}

std::vector<Message> chainEnding(const Step& step, const Chain& chain)
{
    const Node& first = chain.links.front().from;
    const Node& last = chain.links.back().to;
    if (step.technique == Technique::RemotePair) {
        const DigitSet pair{first.digit, chain.links.front().to.digit};
        return {{MessageId::EndsHoldPair,
                 {{first.cells | last.cells, Role::Pattern}, {pair, Role::Pattern}}}};
    }
    if (!step.place.empty()) {
        return {{MessageId::SuppositionFails}};
    }
    if (!chain.loop && first.digit == last.digit) {
        return {
            {MessageId::DigitIsAtAnEnd,
             {digitOfNode(last, Role::Pattern), {OneOf{first.cells | last.cells}, Role::Pattern}}}};
    }
    if (!chain.loop) {
        return {{MessageId::OneEndIsTrue,
                 {digitOfNode(first, Role::Contrast),
                  {OneOf{first.cells}, Role::Contrast},
                  digitOfNode(last, Role::Pattern),
                  {OneOf{last.cells}, Role::Pattern}}}};
    }
    std::vector<Message> messages{denying(MessageId::ClosesLoop, first)};
    if (std::ranges::any_of(chain.links, &Link::isInSet)) {
        messages.push_back({MessageId::SetsKeepDigits});
    }
    return messages;
}

Frame stemFrame(Premise stem, const Figure& base, const Position& position)
{
    const CandidateSet options = stem.options(position);
    Frame frame{base, {}};
    frame.figure.boxed = options;
    frame.messages.push_back(stem.isCell()
                                 ? Message{MessageId::TryEachDigit,
                                           {{cellsOf(options)}, {digitsOf(options), Role::Second}}}
                                 : Message{MessageId::TryEachPlace,
                                           {{digitsOf(options), Role::Second},
                                            {HouseSet{stem.house()}},
                                            {OneOf{cellsOf(options)}, Role::Second}}});
    return frame;
}

} // namespace

Frames chainFrames(const Step& step, const Position& position)
{
    const auto& chain = std::get<Chain>(step.pattern);
    const Links& links = chain.links;
    const Node& start = links.front().from;
    Frames frames{chainOpening(step, links)};
    frames.push_back(
        {frames.back().figure,
         {{MessageId::SupposeNot,
           {digitOfNode(start, Role::Contrast), {NoneOf{start.cells}, Role::Contrast}}}}});
    addStrongLink(frames.back(), links.front(), position);
    for (std::size_t i = 1; i < links.size(); ++i) {
        frames.push_back({frames.back().figure, {}});
        addLinkAfter(frames.back(), links[i - 1].to, links[i], position);
    }
    Figure figure = frames.back().figure;
    figure.focus = {};
    if (chain.loop) {
        figure.arrows.push_back(arrowBetween(links.back().to, links.front().from, false));
    }
    frames.push_back(concluding(figure, chainEnding(step, chain), step, position));
    return frames;
}

Frames branchFrames(const Step& step, const Position& position)
{
    const auto& [stem, branches] = std::get<Branches>(step.pattern);
    const Frame look =
        stem.isCell() ? lookAt(CellSet{stem.cell()}) : lookAt({stem.digit()}, {stem.house()});
    Frames frames{look, stemFrame(stem, look.figure, position)};
    Figure summary = frames.back().figure;
    for (const auto& [option, links] : branches) {
        Frame frame{
            look.figure,
            {{MessageId::Suppose,
              {{CellSet{option.cell()}, Role::Second}, {DigitSet{option.digit()}, Role::Second}}}}};
        frame.figure.boxed = {option};
        Node end = Node::of(option);
        for (const Link& link : links) {
            addLinkAfter(frame, end, link, position);
            end = link.to;
        }
        frame.figure.focus = look.figure.focus;
        frame.figure.struck = step.remove;
        frame.messages.push_back({MessageId::RulesOut, {{Entries{step.remove}, Role::Removal}}});
        for (const Candidate removed : step.remove) {
            frame.figure.arrows.push_back(arrowBetween(end, Node::of(removed), false));
            summary.arrows.push_back(frame.figure.arrows.back());
        }
        summary.circled |= end.candidates() - summary.boxed;
        summary.sets.insert(summary.sets.end(), frame.figure.sets.begin(), frame.figure.sets.end());
        frames.push_back(std::move(frame));
    }
    frames.push_back(concluding(summary, {{MessageId::EveryCaseAgrees}}, step, position));
    return frames;
}

} // namespace tokisuji
