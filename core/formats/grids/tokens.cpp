#include "core/formats/grids/tokens.h"

#include "core/formats/encoding.h"
#include "core/formats/nine.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

using TokenKind = Token::Kind;

/// None for a space.
constexpr auto asciiKinds = [] {
    std::array<std::optional<TokenKind>, 128> kinds;
    kinds.fill(TokenKind::Text);
    const auto set = [&](std::string_view characters, std::optional<TokenKind> kind) {
        std::ranges::for_each(characters, [&](char each) { kinds.at(each) = kind; });
    };
    set(" \n\v\f\r", std::nullopt);
    set("<>", TokenKind::Word);
    set(",;\t&", TokenKind::Delimiter);
    set("|", TokenKind::Bar);
    set("!:/=\"'`[](){}", TokenKind::Mark);
    return kinds;
}();

std::optional<TokenKind> kindOf(QChar character)
{
    const char16_t code = character.unicode();
    if (code < asciiKinds.size()) {
        return asciiKinds[code];
    }
    if (character.isSpace()) {
        return std::nullopt;
    }
    const bool mark =
        (code >= u'─' && code <= u'╿') || Symbols(u"‘’“”「」『』").contains(character);
    return mark ? TokenKind::Mark : TokenKind::Text;
}

/// `Row`, `1行目` and `2nd` do, and `x53` does not.
bool beginsAsWord(QStringView text)
{
    const qsizetype digits =
        std::ranges::find_if_not(text, [](QChar each) { return each.isDigit(); }) - text.begin();
    return isWordChar(text[0]) ||
           (text.size() > 1 && text[0].toLower() == u'x' && isWordChar(text[1])) ||
           (digits > 0 && digits + 1 < text.size() && isWordChar(text[digits]) &&
            isWordChar(text[digits + 1]) && text[digits] != text[digits + 1]);
}

/// Takes off what spreadsheets and programs put around a value: `5.0`, `05`, `_5_`, `__`.
QStringView valueOf(QStringView cell)
{
    constexpr qsizetype longestValue = 5;
    if (cell.size() < 2 || cell.size() > longestValue) {
        return cell;
    }
    const auto consistsOf = [](QStringView text, Symbols characters) {
        return std::ranges::all_of(text, [&](QChar each) { return characters.contains(each); });
    };
    const qsizetype middle = cell.size() / 2;
    const bool decimal = cell[0].isDigit() && (cell[1] == u'.' || cell[1] == u',') &&
                         consistsOf(cell.sliced(2), u"0");
    if (decimal || consistsOf(cell, u"_") || cell == u"--") {
        return cell.first(1);
    }
    const bool dressed = cell.size() == 2 ? cell[0] == u'0'
                                          : consistsOf(cell.first(middle), u"_*") &&
                                                consistsOf(cell.sliced(middle + 1), u"_*");
    return dressed && cell[middle].isDigit() ? cell.sliced(middle, 1) : cell;
}

/// The texts between the tokens for which `parts` holds.
template <typename Parts>
Cells splitAt(Tokens tokens, const Parts& parts)
{
    Cells cells;
    cells.reserve(tokens.size() + 1);
    cells.emplace_back();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (parts(i)) {
            cells.emplace_back();
        } else if (const QStringView text = tokens[i].text; tokens[i].isText()) {
            cells.back() = {cells.back().isEmpty() ? text.begin() : cells.back().begin(),
                            text.end()};
        }
    }
    std::ranges::transform(cells, cells.begin(), valueOf);
    return cells;
}

Cells fieldsOf(Tokens tokens, int side)
{
    if (std::ranges::count(tokens, TokenKind::Delimiter, &Token::kind) < 2) {
        return {};
    }
    const QStringView line = spanOf(tokens);
    // The comma comes last, since it may be a decimal comma among the others.
    for (const int least : {side - 1, boxWidthOf(side)}) {
        for (const char16_t delimiter : {u'\t', u';', u'&', u','}) {
            if (line.count(delimiter) >= least) {
                // A whole row may be one quoted cell of a sheet.
                const bool whole = line.count(u'"') == 2 && line[0] == u'"' && line.back() == u'"';
                bool quoted = false;
                return splitAt(tokens, [&](std::size_t i) {
                    quoted = quoted != (!whole && tokens[i].first == u'"');
                    const QChar* next = tokens[i].text.end();
                    return tokens[i].first == delimiter &&
                           (!quoted || (next != line.end() && *next == u'"'));
                });
            }
        }
    }
    return {};
}

Cells betweenBars(Tokens tokens, int side)
{
    if (std::ranges::count_if(tokens, [](const Token& token) {
            return token.kind == TokenKind::Bar || token.first == u']' || token.first == u')';
        }) < side - 1) {
        return {};
    }
    // A double bar is a box's edge where the cells have width, and an empty cell where they do not.
    const bool wide = spanOf(tokens).contains(u"| ");
    Cells cells = splitAt(tokens, [&](std::size_t i) {
        const bool doubled = wide && i > 0 && tokens[i - 1].kind == TokenKind::Bar &&
                             tokens[i - 1].text.end() == tokens[i].text.begin();
        return (tokens[i].kind == TokenKind::Bar && !doubled) ||
               (i > 0 && tokens[i - 1].isAnyOf(u"])") && tokens[i].isAnyOf(u"[("));
    });
    const bool framed = std::ssize(cells) > side + 1 && tokens.front().kind == TokenKind::Bar &&
                        tokens.back().kind == TokenKind::Bar;
    return framed ? Cells(cells.begin() + 1, cells.end() - 1) : cells;
}

Cells wordsOf(Tokens tokens)
{
    Cells cells;
    cells.reserve(tokens.size());
    for (const Token& token : tokens) {
        if (token.isText()) {
            cells.push_back(valueOf(token.text));
        }
    }
    return cells;
}

Cells inBoxes(Tokens tokens, int side)
{
    const int width = boxWidthOf(side);
    Cells cells;
    const Token* left = nullptr;
    qsizetype size = 0;
    for (const Token& right : tokens) {
        if (right.kind != TokenKind::Bar) {
            continue;
        }
        const QStringView box(left != nullptr ? left->text.end() : right.text.begin(),
                              right.text.begin());
        left = &right;
        size = size > 0 ? size : box.size();
        if (!box.isEmpty() && (box.size() != size || size < width ||
                               box.count(u' ') + std::ranges::count_if(box, isDigitChar) < size)) {
            return {};
        }
        const auto edge = [&](int cell) { return box.begin() + (cell * size + width - 1) / width; };
        for (int cell = 0; cell < width && !box.isEmpty(); ++cell) {
            cells.push_back(QStringView(edge(cell), edge(cell + 1)).trimmed());
        }
    }
    return std::ssize(cells) == side ? cells : Cells();
}

/// Where the cells begin, after `1:`, `Row 1:`, `a = f(`, `A,` and the like; 0 with no label.
std::size_t afterLabel(Tokens tokens)
{
    const auto first =
        std::ranges::find_if(tokens, [](const Token& token) { return !token.isAnyOf(u"\"'("); });
    if (tokens.end() - first < 2 || !first->isText()) {
        return 0;
    }
    const bool number = first->text.size() <= 4 &&
                        std::ranges::all_of(first->text, [](QChar each) { return each.isDigit(); });
    if (number && tokens.size() > 2 && first[1].isAnyOf(u":") && tokens[2].text.size() == 2) {
        return 0; // A time of day.
    }
    if (first[1].isAnyOf(u"=") || (number && first == tokens.begin() && first[1].isAnyOf(u":)"))) {
        return first + 2 - tokens.begin();
    }
    auto next = number ? first + 1 : first;
    if (next->kind != TokenKind::Word) {
        return 0;
    }
    int texts = 0;
    for (auto each = next; each != tokens.end() && each->kind != TokenKind::Bar && texts < gridSide;
         ++each) {
        texts += each->isText() ? 1 : 0;
        if (each->isAnyOf(u":=")) {
            return each + 1 - tokens.begin();
        }
    }
    next = std::find_if(next, tokens.end(), [](const Token& token) {
        return token.kind != TokenKind::Word && !token.isAnyOf(u"\"");
    });
    const bool field = next != tokens.end() && next->kind == TokenKind::Delimiter &&
                       next->text.begin()[-1] != u' ';
    return next - tokens.begin() + (field ? 1 : 0);
}

QString withoutMarkup(QString line)
{
    static const QRegularExpression markup(
        QStringLiteral(R"(^(?: ?>)+ ?|\[/?(?i:code|b|i|u|size|colou?r)(?:=[^\[\]]{0,40})?\]|&nbsp;)"
                       R"(|\\(?:\\|[rn]|par\b|[a-z]+line\b(?:\{[^{}]{0,9}\})?|(?=[_*])))"
                       R"(|(?<=\d)(?<![\w.]\d)(?:(?:\.0*)?[eE]\+0+|\.0{3,6})(?![\w.]))"));
    static const QRegularExpression nothing(
        QStringLiteral(R"((?<!#)\b(?:None|null|NULL|nil|nan|NaN|NA|N/A|n/a)\b)"));
    // `5-3-0-0-7-0-0-0-0`: a symbol between every two cells is no blank.
    static const QRegularExpression joined(QStringLiteral(R"(^\s*\d([-._*+・])(?:\d\1){7}\d\s*$)"));
    // Few lines have any of it, and a look for a part is far quicker than a pattern.
    static constexpr std::array<QStringView, 6> partsOfMarkup{u">",  u"[",  u"&",
                                                              u"\\", u"+0", u".000"};
    static constexpr std::array<QStringView, 8> partsOfNothing{u"None", u"null", u"NULL", u"nil",
                                                               u"nan",  u"NA",   u"NaN",  u"/"};
    const auto has = [&](QStringView part) { return line.contains(part); };
    if (std::ranges::any_of(partsOfMarkup, has)) {
        line.remove(markup);
    }
    if (line.contains(u'n', Qt::CaseInsensitive) && std::ranges::any_of(partsOfNothing, has)) {
        line.replace(nothing, QStringLiteral("."));
    }
    if (const QStringView cells = QStringView(line).trimmed();
        cells.size() == 2 * gridSide - 1 && joined.match(line).hasMatch()) {
        line.replace(QChar(cells[1]), u' ');
    }
    if (isPrintableAscii(line)) {
        return line;
    }
    for (QChar& each : line.replace(u'、', u',')) {
        each = Symbols(u"│┃║┆┇┊┋╎╏¦‖∣").contains(each) ? u'|' : each;
    }
    // Kanji numerals, only on a line of nothing else, since titles have them too.
    constexpr QStringView numerals = u"一二三四五六七八九";
    if (line.size() >= gridSide && std::ranges::all_of(std::as_const(line), [&](QChar each) {
            return kindOf(each) != TokenKind::Text || isBlankChar(each) || numerals.contains(each);
        })) {
        for (const Digit digit : allDigits) {
            line.replace(numerals[digit.index()], QChar(u'0' + digit.value()));
        }
    }
    return line;
}

} // namespace

TypedLine::TypedLine(qint64 line, QString text)
    : number(line), unfolded(std::move(text)), whole(folded(unfolded))
{
}

const QString& TypedLine::plain()
{
    return plain_ ? *plain_ : plain_.emplace(withoutMarkup(whole));
}

Tokens TypedLine::tokens()
{
    return tokens_.empty() ? tokens_ = tokensOf(plain()) : tokens_;
}

const QString& TypedLine::characters()
{
    return characters_ ? *characters_ : characters_.emplace(charactersOf(tokens()));
}

std::vector<Token> tokensOf(QStringView line)
{
    std::vector<Token> tokens;
    constexpr qsizetype usualTokens = 32;
    tokens.reserve(std::min(line.size(), usualTokens));
    const QChar* const last = line.end();
    for (const QChar *start = line.begin(), *end = start; start != last; start = end) {
        const std::optional<TokenKind> kind = kindOf(*end++);
        while (kind == TokenKind::Text && end != last && kindOf(*end) == TokenKind::Text) {
            ++end;
        }
        if (const QStringView text(start, end); kind) {
            tokens.push_back(
                {kind == TokenKind::Text && beginsAsWord(text) ? TokenKind::Word : *kind, *start,
                 text});
        }
    }
    return tokens;
}

Tokens withoutWordsAround(Tokens tokens)
{
    tokens = tokens.subspan(afterLabel(tokens));
    tokens = tokens.subspan(afterLabel(tokens));
    std::size_t end = 0;
    const auto startsNote = [&](std::size_t i) {
        const QChar first = tokens[i].first;
        return tokens[i].kind == TokenKind::Word || first == u'#' || first == u'←' ||
               first == u'※' ||
               (first == u'/' && i + 1 < tokens.size() &&
                Symbols(u"/*").contains(tokens[i + 1].first));
    };
    while (end < tokens.size() && (end == 0 || !startsNote(end))) {
        ++end;
    }
    if (end < tokens.size()) {
        // The note may be bracketed, as in `(3 stars)`, or a field of its own.
        const bool field = tokens[end].first.isLetter() || tokens[end].text.begin()[-1] != u' ';
        end -= end > 2 && tokens[end - 2].isAnyOf(u"[(") && tokens[end - 1].isText() ? 1 : 0;
        end -= end > 1 && tokens[end - 1].isAnyOf(u"\"") ? 1 : 0;
        const Token& before = tokens[end - 1];
        end -= before.isAnyOf(u"[(") || (field && before.kind == TokenKind::Delimiter) ? 1 : 0;
    }
    if (end > 1 && tokens[end - 1].kind == TokenKind::Delimiter &&
        tokens[end - 2].isAnyOf(u"])}")) {
        --end;
    }
    return tokens.first(end);
}

QStringView spanOf(Tokens tokens)
{
    return tokens.empty() ? QStringView()
                          : QStringView(tokens.front().text.begin(), tokens.back().text.end());
}

QString charactersOf(Tokens tokens)
{
    QString characters;
    characters.reserve(spanOf(tokens).size());
    for (const Token& token : tokens) {
        if (token.isText()) {
            characters += token.text;
        }
    }
    return characters;
}

Cells cutInto(Cut cut, Tokens tokens, int side)
{
    switch (cut) {
    case Cut::Fields:
        return fieldsOf(tokens, side);
    case Cut::Bars:
        return betweenBars(tokens, side);
    case Cut::Boxes:
        return inBoxes(tokens, side);
    case Cut::Words:
        return wordsOf(tokens);
    case Cut::Characters:
        break;
    }
    Cells cells;
    cells.reserve(spanOf(tokens).size());
    for (const Token& token : tokens) {
        if (!token.isText()) {
            continue;
        }
        for (const QChar& each : token.text) {
            cells.emplace_back(&each, 1);
        }
    }
    return cells;
}

int boxWidthOf(int side)
{
    return usualBoxOf(side).value_or(BoxShape{1, side}).width;
}

} // namespace tokisuji
