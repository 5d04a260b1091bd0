#include "ui/session/tutor.h"

namespace tokisuji {
namespace {

/// The player's sheet, at another point of the same game.
Sheet sheetAt(Sheet sheet, const Position& position)
{
    sheet.digits = position.digits();
    for (const Cell cell : position.emptyCells()) {
        if (sheet.notes[cell].complete) {
            sheet.notes[cell].marks = {position.candidates(cell), {}};
        }
    }
    return sheet;
}

struct SceneMaker {
    const Sheet& sheet;
    Cell cursor;

    std::optional<Scene> operator()(const Tutor::Hint& hint) const
    {
        return sceneOf(sheet, hint.tour.position(), hint.tour.frame().figure);
    }

    std::optional<Scene> operator()(const Tutor::Nudge& nudge) const
    {
        if (nudge.about != Tutor::Nudge::About::Cell) {
            return std::nullopt;
        }
        return Scene{sheet, {.pattern = {nudge.advice.cellToWorkOn()}}};
    }

    std::optional<Scene> operator()(Tutor::Asking /*state*/) const
    {
        const CellSet asked{cursor};
        return sceneOf(sheet, Position(sheet.state()),
                       {.pattern = asked, .revealed = asked & sheet.emptyCells()});
    }

    std::optional<Scene> operator()(const Tutor::Answer& answer) const
    {
        const Position& position = answer.tour ? answer.tour->position() : answer.why.start;
        return sceneOf(sheetAt(sheet, position), position,
                       answer.tour ? answer.tour->frame().figure : answer.why.claim().figure);
    }

    std::optional<Scene> operator()(const Tutor::Walkthrough& walkthrough) const
    {
        const Tour& tour = walkthrough.tour;
        Sheet marked = markedSheetOf(sheet.givens, tour.position());
        if (tour.stepIndex() < walkthrough.firstRemoval) {
            marked.notes = {};
        }
        return sceneOf(marked, tour.position(), tour.frame().figure);
    }

    std::optional<Scene> operator()(const Mistakes& mistakes) const
    {
        return Scene{sheet, frameOf(mistakes).figure};
    }

    template <typename Other>
    std::optional<Scene> operator()(const Other& /*state*/) const
    {
        return std::nullopt;
    }
};

} // namespace

std::optional<Scene> Tutor::scene(Cell cursor) const
{
    return std::visit(SceneMaker{session_.game().sheet(), cursor}, state_);
}

} // namespace tokisuji
