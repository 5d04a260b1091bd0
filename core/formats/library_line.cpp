#include "core/formats/library_line.h"

#include "core/formats/cell_text.h"
#include "core/model/position.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace tokisuji {
namespace {

constexpr int gridField = 3;
constexpr int deletedField = 4;

/// Makes the digits that follow a `+` the player's. False if a `+` is followed by anything else.
bool separatePlacedDigits(QStringView grid, PuzzleState& state)
{
    int cell = 0;
    for (qsizetype i = 0; i < grid.size(); ++i) {
        if (grid[i] != u'+') {
            ++cell;
        } else if (i + 1 < grid.size() && isDigitChar(grid[i + 1])) {
            state.givens.set(Cell::fromIndex(cell), std::nullopt);
        } else {
            return false;
        }
    }
    return true;
}

} // namespace

bool isLibraryLine(const QString& line)
{
    static const QRegularExpression start(QStringLiteral(R"(^:[\w-]*:[\w ]*:[^:])"));
    return start.match(line).hasMatch();
}

Reading readLibraryLine(const QString& line)
{
    const QStringList fields = line.split(u':');
    const QString grid = fields.value(gridField).remove(u' ');
    Reading reading = readCells(QString(grid).remove(u'+'));
    auto* state = std::get_if<PuzzleState>(&reading);
    if (state == nullptr) {
        return reading;
    }
    if (!separatePlacedDigits(grid, *state)) {
        return Fault{Formats::tr("A “+” in a library line must be followed by a digit.")};
    }
    for (const QString& triple :
         fields.value(deletedField).simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (triple.size() != 3 || !std::ranges::all_of(triple, isDigitChar)) {
            return Fault{Formats::tr("The removed candidate “%1” is not a digit, a row and a "
                                     "column, as in 436.")
                             .arg(triple.left(20))};
        }
        const Cell cell = Cell::at(digitOf(triple[1]).index(), digitOf(triple[2]).index());
        state->removed.insert(Candidate::of(digitOf(triple[0]), cell));
    }
    return reading;
}

QString libraryLine(const PuzzleState& state)
{
    QString grid;
    for (const Cell cell : allCells) {
        if (const std::optional<Digit> digit = state.digits.at(cell)) {
            grid += (state.givens.at(cell) ? "" : "+") + QString::number(digit->value());
        } else {
            grid += u'.';
        }
    }
    // The format leaves out the candidates that a digit on the board rules out anyway.
    const CandidateSet open = Position(state.digits).candidatesOf(allDigits, allCells);
    QStringList deleted;
    for (const Candidate candidate : state.removed& open) {
        deleted << QStringLiteral("%1%2%3")
                       .arg(candidate.digit().value())
                       .arg(candidate.cell().row() + 1)
                       .arg(candidate.cell().column() + 1);
    }
    return QStringLiteral(":0000:x:%1:%2:::").arg(grid, deleted.join(u' '));
}

} // namespace tokisuji
