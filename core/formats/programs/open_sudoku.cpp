#include "core/formats/programs/open_sudoku.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"
#include "core/formats/qt_notation.h"
#include "core/formats/refusal.h"
#include "core/model/position.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

/// A list such as `1,2,5,` in version 1, and a mask after that.
DigitSet openSudokuNotes(const QString& field, int version)
{
    if (version == 1 || field == u"-") {
        return digitsAmong(field);
    }
    bool valid = false;
    const unsigned mask = field.toUInt(&valid);
    return valid && mask < 1U << Digit::count ? digitsInMask(mask) : throw Refusal::damaged("data");
}

} // namespace

Board readOpenSudokuData(const QString& data)
{
    static const QRegularExpression versioned(
        QStringLiteral(R"(^\s*version: *([1-5])(?:\s|\\n)+)"));
    const QString text = folded(data);
    const QRegularExpressionMatch match = versioned.match(text);
    const QString body = text.mid(match.capturedLength()).simplified().remove(u' ');
    if (!match.hasMatch()) {
        return body.startsWith(u"version") ? throw Refusal::damaged("version")
                                           : Board(PuzzleState(gridIn(body)));
    }
    // Version 4 adds a second kind of note after the first, and version 5 a colour after that.
    const int version = match.captured(1).toInt();
    const qsizetype width = std::max(version, 3);
    const QStringList fields = body.split(u'|', Qt::SkipEmptyParts);
    if (fields.size() != width * Cell::count) {
        throw Refusal::damaged("data");
    }
    Board board;
    for (const Cell cell : allCells) {
        const QStringList own = fields.sliced(width * cell.index(), width);
        if (own[0].size() != 1 || !isCellChar(own[0][0]) ||
            (own.back() != u"0" && own.back() != u"1")) {
            throw Refusal::damaged("data");
        }
        for (const Digit digit : digitsAmong(own[0])) {
            own.back() == u"0" ? board.give(cell, digit) : board.place(cell, digit);
        }
        board.marks[cell] = openSudokuNotes(own[1], version);
        if (version > 3) {
            board.cornerMarks[cell] = openSudokuNotes(own[2], version);
        }
    }
    return board;
}

QString openSudokuHead(const Credits& credits)
{
    QString head = QStringLiteral("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n");
    // The program needs a name for the folder that it makes.
    for (const auto& [element, text] :
         {std::pair("name", credits.title.isEmpty() ? QStringLiteral("Tokisuji") : credits.title),
          std::pair("author", credits.author), std::pair("comment", credits.comment)}) {
        if (!text.isEmpty()) {
            head += QStringLiteral("  <%1>%2</%1>\n").arg(element, text.toHtmlEscaped());
        }
    }
    return head;
}

QString openSudokuGame(const PuzzleState& state)
{
    QString data = fromAscii(notation(state.givens)).replace(u'.', u'0');
    if (state != PuzzleState(state.givens)) {
        const Position position(state);
        data = QStringLiteral("version: 3&#10;");
        for (const Cell cell : allCells) {
            unsigned mask = 0;
            for (const Digit digit :
                 state.removed.empty() ? DigitSet{} : position.candidates(cell)) {
                mask |= 1U << digit.index();
            }
            const std::optional<Digit> digit = state.digits.at(cell);
            data += QStringLiteral("%1|%2|%3|")
                        .arg(digit ? digit->value() : 0)
                        .arg(mask)
                        .arg(state.givens.at(cell) ? 0 : 1);
        }
    }
    return QStringLiteral("  <game data=\"%1\"/>").arg(data);
}

} // namespace tokisuji
