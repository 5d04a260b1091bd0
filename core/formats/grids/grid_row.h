#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace tokisuji {

/// A line that may be one row of a nine-line grid, though it may have the wrong length.
struct GridRow {
    enum class Role : std::uint8_t {
        Certain,
        /// `---------` or `,,,,,,,,`: a row of blanks in one file, a border or padding in the next.
        Filler,
        /// `123456789`
        ColumnLabels,
        /// A row only in the company of others: alone it is a date, a number or a title.
        Doubtful,
    };

    /// None if the line is nothing like a row. It has been through withoutMarkup().
    static std::optional<GridRow> in(const QString& line);

    QString text;
    /// The text withoutWordsAround().
    QString bare;
    Role role = Role::Certain;
    qint64 line = 0;
    /// An empty line precedes it.
    bool afterGap = false;
};

/// Only rules and corners, so no row of blanks.
bool isBorder(const QString& line);

} // namespace tokisuji
