#pragma once

#include "core/formats/cell_text.h"

#include <span>

/// A line as tokens, and the ways to cut them into cells. One line seldom shows which way is meant;
/// the lines of a whole grid do.
namespace tokisuji {

struct Token {
    enum class Kind : std::uint8_t {
        Text,
        /// A text that begins as a word does.
        Word,
        /// A comma, a semicolon, a tab or an ampersand.
        Delimiter,
        Bar,
        /// A bracket, a quote or other punctuation.
        Mark,
    };

    bool isText() const { return kind <= Kind::Word; }
    bool isAnyOf(Symbols marks) const { return !isText() && marks.contains(first); }

    Kind kind;
    QChar first;
    /// In the line, which must outlive it.
    QStringView text;
};
using Tokens = std::span<const Token>;

/// A line of free text, which is made into tokens once, and only if they are asked for.
class TypedLine {
public:
    TypedLine(qint64 line, QString text);

    /// Without the markup of mail, forums and LaTeX, and with plain digits and blanks for those of
    /// code.
    const QString& plain();
    /// Of plain().
    Tokens tokens();
    /// The charactersOf() those.
    const QString& characters();

    qint64 number;
    QString unfolded;
    /// As folded() makes it.
    QString whole;

private:
    std::optional<QString> plain_;
    std::vector<Token> tokens_;
    std::optional<QString> characters_;
};

std::vector<Token> tokensOf(QStringView line);
/// Without the label or the code before the cells, and the note after them.
Tokens withoutWordsAround(Tokens tokens);
/// From the first of them to the last.
QStringView spanOf(Tokens tokens);
/// The texts alone, run together.
QString charactersOf(Tokens tokens);

enum class Cut : std::uint8_t {
    Fields,     ///< at delimiters; a field may be empty
    Bars,       ///< at bars, as in a Markdown table; a cell may be empty
    Words,      ///< at everything but text
    Characters, ///< every character of the texts
    Boxes,      ///< boxes between bars, where a space is a blank
};
inline constexpr std::array allCuts{Cut::Fields, Cut::Bars, Cut::Words, Cut::Characters,
                                    Cut::Boxes};

/// Empty if that gives no row of a grid with this side.
Cells cutInto(Cut cut, Tokens tokens, int side);
/// In cells; boxes are at least as wide as they are high.
int boxWidthOf(int side);

} // namespace tokisuji
