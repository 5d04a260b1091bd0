#include "core/formats/open_sudoku.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"
#include "core/formats/nine.h"
#include "core/formats/qt_notation.h"
#include "core/model/position.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

/// A list such as `1,2,5,` in version 1, and a mask after that.
DigitSet openSudokuNotes(const QString& field, int version)
{
    return version == 1 || field == u"-"
               ? digitsAmong(field)
               : digitsInMask(numberIn(field, (1 << gridSide) - 1, "data"));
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
        requireOf("version", !body.startsWith(u"version"));
        return Board(PuzzleState(gridIn(body)));
    }
    // Version 4 adds a second kind of note after the first, and version 5 a colour after that.
    const int version = match.captured(1).toInt();
    const qsizetype width = std::max(version, 3);
    const QStringList fields = body.split(u'|', Qt::SkipEmptyParts);
    requireOf("data", fields.size() == width * gridCells);
    Board board;
    for (const Cell cell : allCells) {
        const QStringList own = fields.sliced(width * Rules().numberOf(cell), width);
        requireOf("data", own[0].size() == 1 && isCellChar(own[0][0]) &&
                              (own.back() == u"0" || own.back() == u"1"));
        board.write(cell, digitOrBlank(own[0].toInt()), own.back() == u"0");
        board.marks[cell] = openSudokuNotes(own[1], version);
        if (version > 3) {
            board.cornerMarks[cell] = openSudokuNotes(own[2], version);
        }
    }
    return board;
}

QString openSudokuHead(const Credits& credits)
{
    // The app needs a name for the folder that it makes, and passes over the other elements.
    const QString name = credits.title.isEmpty() ? QStringLiteral("Tokisuji") : credits.title;
    QString head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n";
    for (const auto& [element, text] :
         {std::pair("name", name), std::pair("author", credits.author),
          std::pair("comment", credits.comment)}) {
        if (!text.isEmpty()) {
            head += QStringLiteral("  <%1>%2</%1>\n").arg(element, text.toHtmlEscaped());
        }
    }
    return head + "  <folder name=\"" + name.toHtmlEscaped() + "\" created=\"0\">\n";
}

QString openSudokuGame(const Record& record)
{
    const auto& state = std::get<PuzzleState>(record.reading);
    const qint64 time = record.progress ? record.progress->elapsed.count() : 0;
    const bool played = state != PuzzleState(state.givens) || time > 0;
    QString data =
        played ? "version: 3&#10;" : fromAscii(notation(state.givens)).replace(u'.', u'0');
    const Position position(state);
    if (played) {
        for (const Cell cell : allCells) {
            const int mask = state.removed.empty() ? 0 : position.candidates(cell).bits();
            data += QString::number(state.digits.valueAt(cell)) + u'|' + QString::number(mask) +
                    (state.givens.at(cell) ? "|0|" : "|1|");
        }
    }
    // State 0 is a game in play, and 1 is one not started.
    return QStringLiteral(
               R"(    <game created="0" state="%1" time="%2" last_played="0" data="%3" note=""/>)")
        .arg(QString::number(played ? 0 : 1), QString::number(time), data);
}

} // namespace tokisuji
