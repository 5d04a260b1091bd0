#include "ui/session/first_minute.h"

#include "ui/session/learner.h"
#include "ui/session/play_words.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"

namespace tokisuji {
namespace {

/// The guide shows a row, a column and a box, and then leaves the looking to the player.
constexpr std::array guidedKinds{HouseKind::Row, HouseKind::Column, HouseKind::Box};

int digitsWritten(const Game& game)
{
    return (game.sheet().digits.filledCells() - game.start().givens.filledCells()).size();
}

std::optional<House> houseToFinish(const Game& game)
{
    const HouseSet open = Position(game.sheet().state()).almostFullHouses();
    if (digitsWritten(game) >= std::ssize(guidedKinds) || open.empty()) {
        return std::nullopt;
    }
    const HouseSet wanted = open & housesOfKind(guidedKinds.at(digitsWritten(game)));
    return (wanted.empty() ? open : wanted).first();
}

} // namespace

Card welcomeCard(const Theme& theme)
{
    Card card =
        noteCard(Play::tr("Welcome"),
                 Play::tr("Fill the grid so that every row, every column and every box with "
                          "a thick border holds each digit from 1 to 9 once."),
                 theme);
    card.body +=
        paragraph(Play::tr("New to it? A small guided puzzle takes a minute. Or just play: "
                           "the clock waits until you begin."),
                  theme.ink);
    card.other = {Play::tr("Just play"), Card::Action::JustPlay};
    card.primary = {Play::tr("Show me how"), Card::Action::StartGuide};
    return card;
}

bool isGuided(const GameSession& session)
{
    const Chapter* chapter = chapterOf(session);
    return chapter != nullptr && chapter->isFirstMinute();
}

Card guideCard(const Game& game, const Theme& theme)
{
    const Rules& rules = game.rules();
    Card card = noteCard(Play::tr("Your first puzzle"),
                         Play::tr("Each row, each column and each box with a thick border holds 1, "
                                  "2, 3 and 4, once each."),
                         theme);
    card.counter = Play::tr("%1 to go").arg(game.sheet().emptyCells().size());
    if (const Mistakes mistakes = game.mistakes(); !mistakes.empty()) {
        const Entries wrong{mistakes.wrongDigits | mistakes.wrongRemovals};
        card.body += paragraph(Play::tr("Not quite: look again at %1. Select that cell and type "
                                        "another digit, or press Undo.")
                                   .arg(stressed(listOf(wrong), theme.mistake)),
                               theme.ink);
    } else if (const std::optional<House> house = houseToFinish(game)) {
        const DigitSet held = game.sheet().digits.digitsIn(rules.cellsOf(*house));
        card.body +=
            paragraph(Play::tr("Look at %1, which is tinted. It has %2, so one digit is "
                               "missing. Type that digit in its empty cell.")
                          .arg(stressed(nameOf(*house, rules), theme.accent), listOf(held)),
                      theme.ink);
    } else {
        card.body += paragraph(Play::tr("Good. Now finish it yourself: look for a row, a column or "
                                        "a box with one empty cell."),
                               theme.ink);
    }
    card.links = {{Play::tr("Leave the guide and play"), Card::Action::NewGame}};
    card.primary = {Play::tr("Hint (H)"), Card::Action::Advance};
    return card;
}

Figure guideFigure(const Game& game)
{
    if (const Mistakes mistakes = game.mistakes(); !mistakes.empty()) {
        return {.mistakes = mistakes.cells()};
    }
    const std::optional<House> house = houseToFinish(game);
    return {.focus = house ? HouseSet{*house} : HouseSet{}};
}

std::optional<Cell> guidedCell(const Game& game)
{
    const std::optional<House> house = game.mistakes().empty() ? houseToFinish(game) : std::nullopt;
    if (!house) {
        return std::nullopt;
    }
    return (game.rules().cellsOf(*house) & game.sheet().emptyCells()).first();
}

} // namespace tokisuji
