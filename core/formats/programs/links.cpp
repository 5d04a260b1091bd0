#include "core/formats/programs/links.h"

#include "core/formats/cell_text.h"
#include "core/formats/programs/json_puzzles.h"
#include "core/formats/programs/lz_string.h"
#include "core/formats/refusal.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tokisuji {
namespace {

/// Each character stands for a digit, or a blank, and up to five blanks after it.
Record readPacked(const QString& packed)
{
    constexpr QStringView alphabet =
        u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if (packed.size() > Cell::count * 9 / 10 && std::ranges::all_of(packed, isCellChar)) {
        return readRun(packed);
    }
    QString cells;
    for (const QChar character : packed) {
        const qsizetype number = alphabet.indexOf(character);
        cells += number < 0 ? QString(character)
                            : QString::number(number % 10) + QString(number / 10, u'0');
    }
    return {0, PuzzleState(gridIn(cells))};
}

/// Two characters a cell.
Table<Cell, unsigned> numbersIn(QStringView pairs, int base)
{
    Table<Cell, unsigned> numbers;
    bool valid = pairs.size() == qsizetype{2} * Cell::count;
    for (const Cell cell : allCells) {
        numbers[cell] =
            valid ? pairs.sliced(qsizetype{2} * cell.index(), 2).toUInt(&valid, base) : 0;
    }
    if (!valid) {
        throw Refusal::damaged("bd");
    }
    return numbers;
}

Board wikiBase32(QStringView pairs)
{
    const Table<Cell, unsigned> numbers = numbersIn(pairs, 32);
    Board board;
    for (const Cell cell : allCells) {
        board.marks[cell] = digitsInMask(numbers[cell] >> 1U);
        if ((numbers[cell] & 1U) != 0) {
            if (!board.marks[cell].isSingle()) {
                throw Refusal::damaged("bd");
            }
            board.give(cell, board.marks[cell].first());
        }
    }
    for (const Candidate entry : board.loneDigits().entriesIn(allCells)) {
        board.place(entry.cell(), entry.digit());
    }
    return board;
}

Board wikiBase36(QStringView pairs)
{
    constexpr unsigned digits = Digit::count;
    const Table<Cell, unsigned> numbers = numbersIn(pairs, 36);
    Board board;
    for (const Cell cell : allCells) {
        const unsigned number = numbers[cell];
        if (number >= 2 * digits + (1U << digits)) {
            throw Refusal::damaged("bd");
        }
        if (number > 2 * digits) {
            board.marks[cell] = digitsInMask(number - 2 * digits);
        } else if (number > digits) {
            board.place(cell, Digit::of(static_cast<int>(number - digits)));
        } else if (number > 0) {
            board.give(cell, Digit::of(static_cast<int>(number)));
        }
    }
    return board;
}

Record readWiki(const QString& data)
{
    static const QRegularExpression header(QStringLiteral(R"(^[A-WYZ]\d+[A-Z]|^X\d+[A-WYZ])"));
    const QRegularExpressionMatch match = header.match(data);
    const bool pairs = data.size() == qsizetype{2} * Cell::count;
    if (match.hasMatch() && !pairs && match.captured() != u"S9B") {
        throw Refusal::variant("SudokuWiki " + match.captured().left(gridSide));
    }
    if (!match.hasMatch() && !pairs) {
        return isMostlyCells(data) ? readRun(data) : throw Refusal::damaged("bd");
    }
    Board board = data.startsWith(u"S9B") ? wikiBase36(data.mid(3)) : wikiBase32(data);
    board.complete = true;
    return board.record();
}

Record readCompressed(const QString& data)
{
    return readFPuzzles(parseJson(lzStringDecompressed(data).toUtf8()).toObject());
}

Record refuseSudokuPad(const QString& /*data*/)
{
    throw Refusal(
        Formats::tr("This link is in SudokuPad's own format, which Tokisuji does not read. "
                    "Use the puzzle's f-puzzles link or its 81 digits."));
}

Record refuseVariantPage(const QString& name)
{
    throw Refusal::variant(name);
}

struct LinkForm {
    /// Its first group is the data.
    const char* pattern;
    Record (*read)(const QString& data);
};

constexpr std::array linkForms{
    // Only the page's name tells that the givens after it have other rules.
    LinkForm{
        R"((?i)(?:://|www\.)[^\s/]{1,80}/[^\s?]{0,80}?)"
        R"((sudoku-?x(?![a-z])|x-sudoku|jigsaw|killer|windoku|diagonal|colou?r_?sudoku|str8ts))"
        R"([^\s?]{0,80}[?/](?=\S{81})\S*)",
        refuseVariantPage},
    LinkForm{R"((?:[?&]load=|\bfpuz(?:zles)?|^)(N4(?:[A-Za-z0-9+/-]| (?!https?:)){8,}+))",
             readCompressed},
    LinkForm{R"((?:[?&]bd=|^(?=[A-Z]9B\w{150}))([\w.*-]{81}(?![\w.*-])|[\w.*-]*\w))", readWiki},
    LinkForm{R"((?:sudokuexchange\S{0,80}[?&]s=|^\?s=|(?:^|[/=])scf(?=\w{14})))"
             R"(([\w.]{81}(?![\w.])|[\w.]*\w))",
             readPacked},
    LinkForm{R"([/=](?:scl|ctc)(N4Ig|[A-Za-z0-9+/]{40})\S*)", refuseSudokuPad},
};

} // namespace

std::vector<Record> puzzlesInLinks(const QString& line)
{
    static const QRegularExpression anyForm = [] {
        QStringList patterns;
        for (const LinkForm& form : linkForms) {
            patterns << QStringLiteral("(?:%1)").arg(form.pattern);
        }
        return QRegularExpression(patterns.join(u'|'));
    }();
    std::vector<Record> records;
    const QString text = line.contains(u'%') ? QUrl::fromPercentEncoding(line.toUtf8()) : line;
    for (const QRegularExpressionMatch& match : anyForm.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        records.push_back(
            recordAt(0, [&] { return linkForms.at(group - 1).read(match.captured(group)); }));
    }
    return records;
}

std::optional<Fault> linkWithoutPuzzle(const QString& line)
{
    static const QRegularExpression stored(QStringLiteral(
        R"((?:sudokupad\.app|crackingthecryptic\.com/sudoku)/\S|f-puzzles\.com/\?id=)"));
    return stored.match(line).hasMatch() ? std::optional(onlyALink()) : std::nullopt;
}

Fault onlyALink()
{
    return {Formats::tr("This link does not hold the puzzle itself, and Tokisuji never uses the "
                        "network. Open it in a browser, and copy the puzzle from there.")};
}

} // namespace tokisuji
