#pragma once

#include "core/formats/grids/tokens.h"
#include "core/formats/rules.h"

namespace tokisuji {

/// The sides of the grids whose rows are taken together, even if they are no puzzle.
inline constexpr std::array otherSides{4, 6, 8, 12, 16, 25};

enum class RowRole : std::uint8_t {
    /// Words, or too many cells.
    None,
    /// Only rules and corners.
    Border,
    /// A date or a time. A row may look like one, but not the rows around it too.
    Date,
    /// `---------` or `,,,,,,,,`: a row of blanks in one file, a border or padding in the next.
    Filler,
    /// `123456789`
    ColumnLabels,
    /// A row only in the company of others: alone it is a number or a title.
    Doubtful,
    Certain,
    /// Too long for a row and too short for a puzzle, or a ninth of a sukaku.
    Piece,
};

/// A line that may be one row of a grid, though it may have the wrong length.
struct Row {
    Row(TypedLine& source, int side);
    Row(qint64 number, QString piece)
        : line(number), characters(std::move(piece)), role(RowRole::Piece)
    {
    }

    /// Each of allCuts, and then each again without the words around the cells. Most lines never
    /// come to be tried in a grid, so a cut is made only when it is asked for.
    const Cells& cut(std::size_t index) const;

    qint64 line;
    QString text;
    /// Its cells run together, without the words around them.
    QString characters;
    /// Of `text`, unless its role is None or Border.
    std::vector<Token> tokens;
    RowRole role = RowRole::None;
    bool hasNote = false;
    /// Named in its note, or in a comment below it.
    std::optional<RuleSign> rule{};
    /// An empty line precedes it.
    bool afterGap = false;

private:
    int side_ = 0;
    mutable std::vector<std::optional<Cells>> cuts_;
};

} // namespace tokisuji
