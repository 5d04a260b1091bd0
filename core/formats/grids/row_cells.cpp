#include "core/formats/grids/row_cells.h"

#include "core/formats/cell_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

bool isBoxDrawing(QChar character)
{
    return character >= u'─' && character <= u'╿';
}

/// Takes off what spreadsheets and programs put around a value: `"5"`, `5.0`, `[5]`, `_5_`.
QString bareValue(QString cell)
{
    cell.removeIf([](QChar character) {
        return character.isSpace() || QStringView(u"\"'‘’“”`=|[](){}").contains(character);
    });
    static const QRegularExpression dressed(
        QStringLiteral(R"(^(?|(\d)[.,]0*|0(\d)|[_*]+(\d)[_*]+|(_)_+|(-)-|\\([_*]))$)"));
    return cell.size() > 1 ? cell.replace(dressed, QStringLiteral("\\1")) : cell;
}

QStringList splitOutsideQuotes(QString line, QChar delimiter)
{
    const QString inner = line.trimmed();
    if (inner.count(u'"') == 2 && inner.startsWith(u'"') && inner.endsWith(u'"') &&
        inner.count(delimiter) >= gridSide - 1) {
        line = inner.sliced(1, inner.size() - 2); // A whole row in one cell of a sheet.
    }
    QStringList fields{QString()};
    bool quoted = false;
    for (const QChar character : std::as_const(line)) {
        quoted = quoted != (character == u'"');
        if (character == delimiter && !quoted) {
            fields.emplace_back();
        } else {
            fields.back() += character;
        }
    }
    return fields;
}

QStringList fieldsOf(const QString& line)
{
    // The comma comes last, since it may be a decimal comma among the others.
    for (const qsizetype least : {gridSide - 1, boxSide}) {
        for (const QChar delimiter : QStringView(u"\t;&,")) {
            if (line.count(delimiter) >= least) {
                return splitOutsideQuotes(line, delimiter);
            }
        }
    }
    return {};
}

QStringList betweenBars(const QString& line)
{
    static const QRegularExpression bar(QStringLiteral(R"(\|\|?|\] ?\[|\) ?\()"));
    // A double bar is a box's edge where the cells have width, and an empty cell where they do not.
    const QStringList cells = line.contains(u"| ") || !line.contains(u'|')
                                  ? line.trimmed().split(bar)
                                  : line.trimmed().split(u'|');
    if (cells.size() < gridSide) {
        return {};
    }
    const bool framed =
        cells.size() > gridSide + 1 && cells.front().isEmpty() && cells.back().isEmpty();
    return framed ? cells.sliced(1, cells.size() - 2) : cells;
}

QStringList wordsOf(const QString& line)
{
    static const QRegularExpression word(QStringLiteral(R"([^\s|!:,;\[\](){}]+)"));
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        words << match.captured();
    }
    return words;
}

QStringList thirdsOf(const QString& line)
{
    static const QRegularExpression boxes(
        QStringLiteral(R"(^[^|]*\|+([1-9 ]{3,})\|+([1-9 ]{3,})\|+([1-9 ]{3,})\|[^|]*\|?$)"));
    const QRegularExpressionMatch match = boxes.match(line);
    QStringList cells;
    for (int box = 1; box <= match.lastCapturedIndex(); ++box) {
        const QStringView text = match.capturedView(box);
        if (text.size() != match.capturedLength(1)) {
            return {};
        }
        cells.resize(cells.size() + boxSide);
        for (qsizetype i = 0; i < text.size(); ++i) {
            cells[cells.size() - boxSide + i * boxSide / text.size()] += text[i];
        }
    }
    return cells;
}

/// Only on a line of nothing else, since titles have numerals too.
QString withoutKanjiNumerals(QString line)
{
    constexpr QStringView numerals = u"〇一二三四五六七八九";
    const QString cells = withoutSeparators(line);
    if (cells.size() >= gridSide && std::ranges::all_of(cells, [&](QChar each) {
            return numerals.contains(each) || isBlankChar(each);
        })) {
        for (int value = 1; value <= Digit::count; ++value) {
            line.replace(numerals[value], QChar(u'0' + value));
        }
    }
    return line;
}

/// `5-3-0-0-7-0-0-0-0`: a symbol between every two cells is no blank.
QString withSpacedCells(QString line)
{
    static const QRegularExpression joined(QStringLiteral(R"(^\s*\d([-._*+・])(?:\d\1){7}\d\s*$)"));
    const QRegularExpressionMatch match = joined.match(line);
    return match.hasMatch() ? line.replace(match.captured(1), QStringLiteral(" ")) : line;
}

} // namespace

QString withoutSeparators(QString line)
{
    return line.removeIf([](QChar character) {
        return character.isSpace() || isBoxDrawing(character) ||
               QStringView(u"|!,;:/&\"'‘’“”`[](){}").contains(character);
    });
}

QStringList cutInto(Cut cut, const QString& line)
{
    QStringList cells;
    switch (cut) {
    case Cut::Fields:
        cells = fieldsOf(line);
        break;
    case Cut::Bars:
        cells = betweenBars(line);
        break;
    case Cut::Words:
        cells = wordsOf(line);
        break;
    case Cut::Thirds:
        cells = thirdsOf(line);
        break;
    case Cut::Characters:
        for (const QChar character : withoutSeparators(line)) {
            cells << character;
        }
        return cells;
    }
    std::ranges::transform(cells, cells.begin(), bareValue);
    return cells;
}

QString withoutMarkup(QString line)
{
    static const QRegularExpression bar(
        QStringLiteral(R"([│┃║┆┇┊┋╎╏¦‖∣]|</t[dh]>|<tr\b[^<>]*>(?=\s*<t))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression markup(
        QStringLiteral(
            R"(^(?: ?>)+ ?|</?[a-z][^<>]*>|\[/?(?:code|b|i|u|size|colou?r)(?:=[^\[\]]*)?\])"
            R"(|\\\\|\\(?:[rn]|par\b)|\\[a-z]+line\b(?:\{[^{}]*\})?)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression nothing(
        QStringLiteral(R"((?<!#)\b(?:None|null|NULL|nil|nan|NaN|NA|N/A|n/a)\b)"));
    static const QRegularExpression floating(
        QStringLiteral(R"((?<![\w.])(\d)(?:(?:\.0*)?[eE]\+0+|\.0{3,6})(?![\w.]))"));
    line = withSpacedCells(withoutKanjiNumerals(line.replace(floating, QStringLiteral("\\1"))));
    return line.replace(bar, QStringLiteral("|"))
        .remove(markup)
        .replace(nothing, QStringLiteral("."))
        .replace(QStringLiteral("&nbsp;"), QStringLiteral(" "))
        .replace(u'、', u',');
}

QString withoutWordsAround(QString line)
{
    // A letter that is no blank: not x, nor the long vowel mark that stands in for a dash.
    static const QString letter = QStringLiteral(R"([^\P{L}xXー])");
    static const QRegularExpression label(
        QStringLiteral(
            R"(^\s*\d+ ?[:)])"                         // `1:`, `1)`
            R"(|^(?=[\s"'(]*\d{0,4} ?%1)(?:)"          // or a word first:
            R"([^=:|#]*+[=:]\s*+(?:%1[\w.]*+(?=\())?)" // `Row 1:`, `a = f(`
            R"(|[^|,;\t\d]{0,60}%1[\w.]{0,30}+(?=\())" // `array(`
            R"(|[^|,;\t\d._*#-]{0,60}\d*%1{1,20}\d*"?(?:[,;\t]|(?=[\s|\[]))))") // `A`, `1行目`
            .arg(letter));
    static const QRegularExpression note(
        QStringLiteral(R"((?:[,;\t] *"?| +\(?|(?<=[|\])}]))(?:[xX]?%1|#|//|/\*|<-|←|※).*$)")
            .arg(letter));
    static const QRegularExpression afterBracket(QStringLiteral(R"((?<=[\])}])[\s,;\\]+$)"));
    return line.remove(label).remove(label).remove(note).remove(afterBracket);
}

} // namespace tokisuji
