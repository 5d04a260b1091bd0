#pragma once

#include <QStringList>

#include <array>
#include <cstdint>

/// The ways to cut a line into cells. One line seldom shows which is meant; nine lines do.
namespace tokisuji {

enum class Cut : std::uint8_t {
    Fields,     ///< at commas, semicolons, tabs or ampersands; a field may be empty
    Bars,       ///< at bars, as in a Markdown table; a cell may be empty
    Words,      ///< at spaces and bars
    Characters, ///< every character that is no separator
    Thirds,     ///< three boxes between bars, where a space is a blank
};
inline constexpr std::array allCuts{Cut::Fields, Cut::Bars, Cut::Words, Cut::Characters,
                                    Cut::Thirds};

/// Empty if the line cannot be cut that way.
QStringList cutInto(Cut cut, const QString& line);
/// Cut::Characters as one string.
QString withoutSeparators(QString line);

/// Without quoting or markup, and with one kind of bar and of comma.
QString withoutMarkup(QString line);
/// Without the label or the code before the cells, and the note after them.
QString withoutWordsAround(QString line);

} // namespace tokisuji
