#include "core/formats/library_line.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"
#include "core/formats/refusal.h"
#include "core/model/position.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace tokisuji {
namespace {

constexpr int gridField = 3;
constexpr int deletedField = 4;

PuzzleState positionInFields(const QStringList& fields)
{
    PuzzleState state = positionIn(fields.value(gridField).remove(u' '));
    for (const QString& triple :
         fields.value(deletedField).simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (triple.size() != 3 || !std::ranges::all_of(triple, isDigitChar)) {
            throw Refusal(Formats::tr("The removed candidate “%1” is not a digit, a row and a "
                                      "column, as in 436.")
                              .arg(excerpt(triple.left(20))));
        }
        const Cell cell = Cell::at(digitOf(triple[1]).index(), digitOf(triple[2]).index());
        state.removed.insert(Candidate::of(digitOf(triple[0]), cell));
    }
    return state;
}

} // namespace

bool isLibraryLine(const QString& line)
{
    static const QRegularExpression start(QStringLiteral(R"(^:[\w-]*:[\w ]*:[^:]{20})"));
    return start.match(line).hasMatch();
}

Reading readLibraryLine(const QString& line)
{
    return recordAt(0, [&] { return Record{0, positionInFields(line.split(u':'))}; }).reading;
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
