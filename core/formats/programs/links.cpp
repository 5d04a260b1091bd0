#include "core/formats/programs/links.h"

#include "core/formats/cell_text.h"
#include "core/formats/design_text.h"
#include "core/formats/encoding.h"
#include "core/formats/library_line.h"
#include "core/formats/lz_string.h"
#include "core/formats/nine.h"
#include "core/formats/programs/f_puzzles.h"
#include "core/formats/programs/forum_killers.h"
#include "core/formats/programs/solo.h"
#include "core/formats/programs/sudoku_pad.h"
#include "core/formats/programs/sudoku_wiki.h"
#include "core/formats/rules.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tokisuji {
namespace {

/// Each character stands for a digit, or a blank, and up to five blanks after it. After the givens
/// of SudokuPad come a title (`t`), an author (`a`) and letters for more rules, parted by `*`.
Record readPacked(const QString& packed)
{
    constexpr QStringView alphabet =
        u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if (packed.size() > gridCells * 9 / 10 && std::ranges::all_of(packed, isCellChar) &&
        !packed.endsWith(u'x')) {
        return readRun(packed);
    }
    QString cells;
    qsizetype next = 0;
    for (; next < packed.size() && cells.size() < gridCells && packed[next] != u'*'; ++next) {
        const qsizetype number = alphabet.indexOf(packed[next]);
        cells += number < 0 ? QString(packed[next])
                            : QString::number(number % 10) + QString(number / 10, u'0');
    }
    Credits credits;
    QStringList rules{"9x9"};
    for (const QString& part : packed.sliced(next).split(u'*', Qt::SkipEmptyParts)) {
        if (part[0] == u't' || part[0] == u'a') {
            (part[0] == u't' ? credits.title : credits.author) =
                excerpt(part.mid(1).replace(u'+', u' '));
        } else if (part.count(u'x') + part.count(u'w') == part.size()) {
            for (const QChar letter : part) {
                rules << (letter == u'x' ? "diagonal" : "windoku");
            }
        } else if (part != u".") {
            throw Refusal::damaged(excerpt(part));
        }
    }
    return {0, PuzzleState(gridIn(cells, rulesInText(rules.join(u',')))), credits};
}

/// `GENRE/COLUMNS/ROWS/CELLS`, where a hex digit is a given and `g` to `z` are 1 to 20 blanks.
Record readPuzzLink(const QString& data)
{
    const QStringList parts = data.split(u'/');
    if (parts[0] != u"sudoku" && parts[0] != u"sudoku_edit") {
        throw Refusal::variant("puzz.link " + parts[0]);
    }
    if (const int side = parts[parts.size() - 2].toInt(); side != gridSide) {
        throw Refusal::size(side);
    }
    QString cells;
    for (const QChar each : parts.back()) {
        const bool isBlanks = each >= u'g' && each <= u'z';
        requireOf("sudoku", cells.size() <= limits::line && (isBlanks || isDigitChar(each)));
        cells += isBlanks ? QString(each.unicode() - u'g' + 1, u'.') : QString(each);
    }
    return {0, readCells(cells)};
}

Record readCompressed(const QString& data)
{
    return readFPuzzles(QJsonDocument::fromJson(lzStringDecompressed(data).toUtf8()).object());
}

struct LinkForm {
    /// Its one group is the data.
    const char* pattern;
    /// One of these reads it. `address` is what stands around the data.
    Record (*read)(const QString& data) = nullptr;
    Record (*readAt)(const QString& data, const QString& address) = nullptr;
};

constexpr std::array linkForms{
    LinkForm{R"(\b(rules=\d+x\d+[\w,=+-]*+:[\w.+]++(?::\d+r\d+c\d+(?:,\d+r\d+c\d+)*+)?))",
             [](const QString& line) { return Record{0, readLibraryLine(line)}; }},
    LinkForm{
        R"((?:[?&]load=|\bfpuz(?:zles)?|^)(N4(?:[A-Za-z0-9+/-]| (?!https?:|\S*\.|\d{81})){8,}+))",
        readCompressed},
    LinkForm{R"((?:[?&]bd=|^(?=[A-Z]9B\w{150}|[1-5]{81},\d{162}$)))"
             R"((\w{70,170}+,\w{100,}+|[\w.*-]{81}(?![\w.*-])|[\w.*-]*\w))",
             nullptr, readWiki},
    LinkForm{R"((?:sudokuexchange\S{0,80}[?&]s=|^\?s=)([\w.]{81}(?![\w.])|[\w.]*\w))", readPacked},
    LinkForm{R"((?:^|[/=])scf(?=\w{14})([^\s?&#"<>()\[\],;]+))", readPacked},
    LinkForm{
        R"((?:puzz\.link|pzv\.jp|pzprxs\.\S{1,20}|^)(?:/p(?:\.html)?)?\?(\w+(?:/\w)?/\d+/\d+/[\w.+-]*\w))",
        readPuzzLink},
    LinkForm{R"((?:^|[/=])(?:scl|ctc)((?:N4|[A-Za-z0-9+/]{38})[A-Za-z0-9+/-]{2,}+))",
             readSudokuPad},
    LinkForm{R"((?<![\w.])(\d\d?x\d\d?:\w{0,9}:k:[\d:]*+))", readLongKiller},
    // With arrows both across and up, it is no grid whose blank is one of them.
    LinkForm{
        R"((?<![^\s"=:;|(\[])(?=[\dA-Za-jv<>^`',.]{70,92}+(?![\w<>^`',./]))(?=[^<>]{0,80}+[<>]))"
        R"((?=[^^`]{0,80}+[\^`])(?=(?:[\w',.]*+[<>^`]){16})([\w<>^`',.]++))",
        readShortKiller},
    LinkForm{R"((?<![\w.])(\d\d?(?:x\d\d?|j)[a-z\d]{0,12})"
             R"((?::(?![\dx_]{4,90}\b)[\w,]{4,}+(?!\.\S)|#\d{4})))",
             readSoloId},
};

/// The page or the parameter of a link that names a rule, which the cells themselves do not show.
std::optional<RuleSign> ruleInLink(const QString& word, const Rules& known)
{
    static const QRegularExpression part(
        QStringLiteral(R"([/?&#]([\w.+-]{1,40}+)(?:=([\w,.+-]{0,40}+)|(?==))?(?![^/?&#=>")]))"));
    const qsizetype host = std::max(word.indexOf(u"://") + 3, word.indexOf(u"www."));
    for (const QRegularExpressionMatch& match : part.globalMatch(word, host)) {
        const QString value = match.captured(2);
        const bool off = value == u"0" || value == u"false";
        // A level may be called killer, and a symmetry diagonal.
        const bool other = QStringList{"level", "difficulty", "symmetry", "title"}.contains(
            match.captured(1), Qt::CaseInsensitive);
        if (!off && !other &&
            (namesRule(withoutNamesOf(known, match.captured(1))) ||
             namesRule(withoutNamesOf(known, value)))) {
            return RuleSign{match.captured().mid(1), true};
        }
    }
    return std::nullopt;
}

} // namespace

std::map<qsizetype, Record> takeLinks(QString& line)
{
    static const QRegularExpression anyForm = [] {
        QStringList patterns;
        for (const LinkForm& form : linkForms) {
            patterns << QStringLiteral("(?:%1)").arg(form.pattern);
        }
        // Last, any other link with plain cells.
        return QRegularExpression(patterns.join(u'|') +
                                  R"(|(?<!jigmap)[?/=#]([\d.]{81})(?![\d.]))");
    }();
    std::map<qsizetype, Record> puzzles;
    const QString text =
        line.contains(u'%') ? QUrl::fromPercentEncoding(line.toUtf8().replace("%20", "+")) : line;
    QString rest = text;
    for (auto match = anyForm.match(text); match.hasMatch();
         match = anyForm.match(text, match.capturedEnd())) {
        const auto form = static_cast<std::size_t>(match.lastCapturedIndex() - 1);
        const QString data = match.captured(match.lastCapturedIndex());
        const QString before =
            text.first(match.capturedStart() + 1).right(limits::credit).section(u' ', -1);
        const QString after = text.mid(match.capturedEnd(), limits::credit).section(u' ', 0, 0);
        const bool isKnown = form < linkForms.size();
        const Record record = recordAt(0, [&] {
            if (!isKnown) {
                return Record{};
            }
            const LinkForm& known = linkForms.at(form);
            return known.read != nullptr ? known.read(data) : known.readAt(data, before + after);
        });
        const auto* state = record.state();
        const std::optional<RuleSign> rule =
            state != nullptr && (before.contains(u"://") || before.contains(u"www.") || isKnown)
                ? ruleInLink(before + after, state->rules())
                : std::nullopt;
        if (!rule && !isKnown) {
            continue;
        }
        puzzles[match.capturedStart()] =
            rule ? Record{0, Refusal::variant(rule->name).fault()} : record;
        rest.replace(match.capturedStart(), match.capturedLength(),
                     QString(match.capturedLength(), u' '));
        line = rest;
    }
    return puzzles;
}

std::optional<Record> readGnomeClipboard(QStringView line)
{
    // Each character holds two numbers: two counts of givens, or else a given's row and column.
    constexpr qsizetype header = 6;
    const auto pairAt = [&](qsizetype at) { return std::div(line[at].unicode() - u'!', gridSide); };
    if (line.size() < header + gridSide || line[0] != u'#' ||
        !std::ranges::all_of(line, [](QChar each) { return each >= u'!' && each <= u'z'; })) {
        return std::nullopt;
    }
    Grid givens;
    qsizetype next = header;
    for (const Digit digit : allDigits) {
        const std::div_t counts = pairAt(1 + digit.index() / 2);
        for (int left = digit.index() % 2 == 0 ? counts.rem : counts.quot; left > 0; --left) {
            if (next == line.size() || pairAt(next).quot >= gridSide) {
                return std::nullopt;
            }
            givens.set(Cell::at(pairAt(next).rem, pairAt(next).quot), digit);
            ++next;
        }
    }
    // A comment may have just that length, but then it repeats a digit or a cell.
    const bool sound =
        givens.filledCells().size() == line.size() - header && givens.clashes().empty();
    return sound ? std::optional(Record{0, PuzzleState(givens)}) : std::nullopt;
}

bool isStoredLink(const QString& line)
{
    return line.contains(u'/') &&
           (line.contains(u"sudokupad.app/") || line.contains(u"f-puzzles.com/?id=") ||
            line.contains(u"crackingthecryptic.com/sudoku/")) &&
           !line.endsWith(u'/');
}

Fault onlyALink()
{
    return {Formats::tr("This link does not hold the puzzle itself, and Tokisuji never uses the "
                        "network. Open it in a browser, and copy the puzzle from there.")};
}

} // namespace tokisuji
