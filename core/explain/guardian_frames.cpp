#include "core/explain/guardian_frames.h"

#include "core/explain/stages.h"

namespace tokisuji {
namespace {

/// One of the two ways to fill a house whose cells have two candidates, and digits two places.
CandidateSet oneFillOf(House house, const Position& position)
{
    CandidateSet fill;
    for (CellSet open = position.emptyCells(house); !open.empty();) {
        // The digit that one cell does not take goes to its other place, and so on round a cycle.
        Digit digit = position.candidates(open.first()).first();
        for (CellSet next{open.first()}; !next.empty(); next = position.places(digit) & open) {
            const Cell cell = next.first();
            fill.insert(Candidate::of(digit, cell));
            open.erase(cell);
            digit = (position.candidates(cell) - DigitSet{digit}).first();
        }
    }
    return fill;
}

/// The two digits in turn, all round the loop.
CandidateSet oneFillOf(const Rectangle& loop, const Rules& rules)
{
    CandidateSet fill;
    CellSet open = loop.cells;
    Digit digit = loop.digits.first();
    for (CellSet next{open.first()}; !next.empty();) {
        fill |= everyCandidate({digit}, next);
        open -= next;
        next = open & rules.cellsOf(rules.housesTouching(next));
        digit = (loop.digits - DigitSet{digit}).first();
    }
    return fill;
}

/// What follows once one of the extra candidates is known to be true. The roof is their cells.
struct GuardianEnding {
    const Step& step;
    const Position& position;
    CandidateSet extras;
    Figure figure;
    Frames& frames;
    CellSet roof = cellsOf(extras);
    Subjects subjects{step.premises};
    Argument cells{roof, Role::Second};
    Argument oneOfDigits{OneOfDigits{digitsOf(extras)}, Role::Second};

    void tellTuple()
    {
        const House house =
            position.rules().housesHolding(roof | subjects.cells | cellsOf(step.remove)).first();
        frames.push_back({figure, {{UniquenessWords::ExtrasCountAsOneCell, {cells, oneOfDigits}}}});
        frames.push_back(tupleWithExtrasFrame(figure, house, subjects.cells, extras, position));
        frames.push_back(concluding(frames.back().figure, {}, step));
    }

    void tellConfinedDigit()
    {
        const Argument digit{subjects.digits, Role::Pattern};
        figure.focus = subjects.houses;
        figure.circled = position.candidatesOf(subjects.digits, roof);
        frames.push_back(
            {figure, {{UniquenessWords::OneTakesConfined, {digit, {subjects.houses}, cells}}}});
        frames.push_back(concluding(figure, {{UniquenessWords::OtherTakesAnExtra, {digit}}}, step));
    }

    void tell()
    {
        if (!subjects.cells.empty()) {
            tellTuple();
        } else if (!subjects.houses.empty()) {
            tellConfinedDigit();
        } else if (roof.isSingle()) {
            frames.push_back(concluding(
                figure, {{UniquenessWords::CellTakesAnExtra, {cells, oneOfDigits}}}, step));
        } else if (digitsOf(extras | step.remove).isSingle()) {
            concludeFromEnds(frames, figure,
                             {UniquenessWords::ExtraIsNeeded,
                              {{digitsOf(extras), Role::Second}, {OneOf{roof}, Role::Second}}},
                             oneByOne(extras), step);
        } else {
            addSightLines(figure, oneByOne(extras), step.remove);
            frames.push_back(concluding(
                figure,
                {{UniquenessWords::EachExtraConflicts, {{Entries{step.remove}, Role::Removal}}}},
                step));
        }
    }
};

Figure figureOfExtras(const CandidateSet& extras)
{
    return {.parts = {{cellsOf(extras), Role::Second, PartName::Extra}}, .boxed = extras};
}

} // namespace

Frame tupleWithExtrasFrame(Figure figure, House house, const CellSet& others,
                           const CandidateSet& extras, const Position& position)
{
    const DigitSet digits = position.digitsFitting(others) | digitsOf(extras);
    figure.focus = {house};
    figure.parts.push_back({others, Role::Third});
    figure.boxed |= position.candidatesIn(others);
    return {figure,
            {{UniquenessWords::TupleWithExtras,
              {{house}, {others, Role::Third}, {Count{digits.size()}}, {digits, Role::Second}}}}};
}

Frame twinsFrame(Figure figure, House house, const CandidateSet& guardians,
                 const Position& position)
{
    Position grave = position;
    for (const Candidate guardian : guardians) {
        grave.remove(guardian);
    }
    figure.focus = {house};
    figure.circled = oneFillOf(house, grave);
    figure.boxed = grave.candidatesIn(position.rules().cellsOf(house)) - figure.circled;
    const Message twins{
        UniquenessWords::GraveHasTwins,
        {{house}, {Entries{figure.circled}, Role::Pattern}, {Entries{figure.boxed}, Role::Second}}};
    return {.figure = figure, .messages = {twins}, .marksLast = true};
}

Frames loopFrames(const Step& step, const Position& position)
{
    const auto& loop = std::get<Rectangle>(step.pattern);
    const CandidateSet extras = loop.guardians(position);
    const CandidateSet fill = oneFillOf(loop, position.rules());
    const Digit first = loop.digits.first();
    const CellSet withFirst = cellsOf(fill & everyCandidate({first}, loop.cells));
    Figure marked = figureOfExtras(extras);
    marked.pattern = loop.cells;
    marked.circled = position.candidatesOf(loop.digits, loop.cells);
    Frames frames{lookAt(loop.cells),
                  {{.pattern = loop.cells, .trial = fill},
                   {{UniquenessWords::Loop,
                     {{Count{loop.cells.size()}},
                      {first},
                      {withFirst},
                      {loop.digits.last()},
                      {loop.cells - withFirst}}}}},
                  {{.pattern = loop.cells, .trial = marked.circled - fill},
                   {{UniquenessWords::LoopCouldBeSwapped, {{loop.digits, Role::Pattern}}}}},
                  {marked, {{UniquenessWords::ExtrasOfLoop, {{Entries{extras}, Role::Second}}}}}};
    GuardianEnding{step, position, extras, marked, frames}.tell();
    return frames;
}

Frames graveFrames(const Step& step, const Position& position)
{
    const CandidateSet& extras = std::get<Grave>(step.pattern).guardians;
    const CellSet roof = cellsOf(extras);
    const Figure without{.pattern = roof, .ringed = extras};
    Frames frames{
        lookAt(roof),
        {without,
         {{UniquenessWords::GraveWithoutAll,
           {{Entries{extras}, Role::Contrast}, {Number{extras.size()}}}}}},
        twinsFrame(without, House::of(HouseKind::Row, roof.first().row()), extras, position),
        {figureOfExtras(extras), {{UniquenessWords::GraveNeedsAnExtra}}}};
    frames.front().messages.push_back({UniquenessWords::CellsHaveMore});
    GuardianEnding{step, position, extras, figureOfExtras(extras), frames}.tell();
    return frames;
}

} // namespace tokisuji
