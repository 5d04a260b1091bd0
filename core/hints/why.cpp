#include "core/hints/why.h"

#include "core/exact/solver.h"
#include "core/hints/argument.h"

namespace tokisuji {
namespace {

/// The exact solver says only which way to argue. No step rests on it.
Why aboutCandidateOf(const Position& position, Candidate subject, const Search& search)
{
    const auto isPossible = [&](const Step& supposed) {
        return solve(after({supposed}, position)).verdict() != Verdict::None;
    };
    Why why{subject, Why::Kind::Undecided, position};
    if (!isPossible({.place = {subject}})) {
        why.steps = argumentAgainst(subject, position, search);
        why.kind = Why::Kind::RuledOut;
    } else if (!isPossible({.remove = {subject}})) {
        why.steps = argumentFor(subject, position, search);
        why.kind = Why::Kind::Forced;
    }
    if (why.steps.empty()) {
        why.kind = Why::Kind::Undecided;
    }
    return why;
}

} // namespace

Why askWhy(Candidate subject, const PuzzleState& state, const Search& search,
           const std::optional<PuzzleState>& earlier)
{
    const Position position(state);
    const Cell cell = subject.cell();
    if (state.digits.at(cell)) {
        return {subject, Why::Kind::Filled, position, {}, state.digits.entriesIn({cell}).first()};
    }
    if (const CellSet peers = state.digits.cellsHolding(subject.digit()) & peersOf(cell);
        !peers.empty()) {
        return {subject,
                Why::Kind::Blocked,
                position,
                {},
                Candidate::of(subject.digit(), peers.first())};
    }
    if (!state.removed.contains(subject)) {
        return aboutCandidateOf(position, subject, search);
    }
    PuzzleState restored = state;
    restored.removed.erase(subject);
    const bool hadIt = earlier && Position(*earlier).allCandidates().contains(subject);
    Why why = aboutCandidateOf(Position(hadIt ? *earlier : restored), subject, search);
    if (why.kind != Why::Kind::RuledOut) {
        why = {subject, {}, position};
    }
    why.kind = Why::Kind::Removed;
    return why;
}

Frame Why::claim() const
{
    const Cell cell = subject.cell();
    const auto about = [&](MessageId id, Role role) {
        return Message{id, {{CellSet{cell}, role}, {DigitSet{subject.digit()}, role}}};
    };
    Frame frame;
    Figure& figure = frame.figure;
    figure.pattern = {cell};
    figure.revealed = figure.pattern & start.emptyCells();
    switch (kind) {
    case Kind::RuledOut:
    case Kind::Removed:
        figure.ringed = {subject};
        frame.messages = {about(kind == Kind::Removed ? MessageId::WasRemoved : MessageId::CannotBe,
                                Role::Contrast)};
        break;
    case Kind::Forced:
        figure.circled = {subject};
        frame.messages = {about(MessageId::HasToBe, Role::Pattern)};
        break;
    case Kind::Undecided:
        figure.ringed = {subject};
        frame.messages = {about(MessageId::IsUndecided, Role::Contrast)};
        break;
    case Kind::Filled:
        frame.messages = {
            {MessageId::AlreadyHolds,
             {{figure.pattern, Role::Pattern}, {start.digits().digitsIn({cell}), Role::Pattern}}}};
        break;
    case Kind::Blocked: {
        const Cell source = digit.value_or(subject).cell();
        const House house = housesHolding({cell, source}).first();
        figure.revealed = {};
        figure.blockers = {source};
        figure.rays = {{source, house, {cell}}};
        frame.messages = {about(MessageId::PeerHolds, Role::Pattern)};
        frame.messages[0].arguments.push_back({HouseSet{house}});
        frame.messages[0].arguments.push_back({CellSet{source}, Role::Contrast});
        break;
    }
    }
    return frame;
}

std::vector<Message> Why::closing() const
{
    if (steps.empty() || (steps.back().place | steps.back().remove).contains(subject)) {
        return {};
    }
    return {{MessageId::RulesOut, {{Entries{{subject}}, Role::Removal}}}};
}

} // namespace tokisuji
