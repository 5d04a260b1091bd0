#pragma once

#include "core/formats/board.h"
#include "core/formats/refusal.h"

#include <span>
#include <vector>

/// Cells as people write them. What cannot be read throws a Refusal.
namespace tokisuji {

/// The text of each cell.
using Cells = std::vector<QStringView>;

/// A set of characters that is made when compiling, and is quick to ask about ASCII.
class Symbols {
public:
    consteval Symbols(const char16_t* symbols) : all_(symbols)
    {
        for (const char16_t code : all_) {
            (code < 64 ? low_ : high_) |= code < 128 ? std::uint64_t{1} << code % 64 : 0;
        }
    }

    bool contains(QChar character) const
    {
        const char16_t code = character.unicode();
        return code < 128 ? ((code < 64 ? low_ : high_) >> code % 64 & 1U) != 0
                          : QStringView(all_).contains(character);
    }

private:
    std::u16string_view all_;
    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

/// 1 to 9
inline bool isDigitChar(QChar character)
{
    return character.unicode() >= u'1' && character.unicode() <= u'9';
}

inline bool isBlankChar(QChar character)
{
    static constexpr Symbols blanks = u".0_*-Xx□・·•○〇◯×■☐ー−‐–—―";
    return blanks.contains(character);
}

inline bool isCellChar(QChar character)
{
    return isDigitChar(character) || isBlankChar(character);
}

/// A letter that is no blank.
inline bool isWordChar(QChar character)
{
    return character.isLetter() && !isBlankChar(character);
}

/// The digit that an isDigitChar() stands for.
inline Digit digitOf(QChar character)
{
    return Digit::of(character.unicode() - u'0');
}

/// None for 0.
std::optional<Digit> digitOrBlank(int value, int side = classicSide);
/// From 0 to `most`. `field` is the format's name for it.
int numberIn(QStringView text, int most, const char* field);
/// The digits among any characters.
DigitSet digitsAmong(QStringView text);
QString textOf(DigitSet digits);

/// A symbol that is no usual blank, but is the only thing beside the digits, `least` times or more.
std::optional<QChar> ownBlankOf(QStringView cells, qsizetype least);
/// Digits and blanks, but for a slip in every nine, and for so many `signs` among them.
bool isMostlyCells(QStringView text, qsizetype signs = 0);
/// Groups of nine slots, where slot k holds the digit k or a blank.
bool isSlotted(QStringView text);

/// One character for each cell, with `A` to `G` for 10 to 16. They are never padded or cut.
Reading readCells(QStringView cells, const Rules& rules = {});
/// The same, but it throws the fault.
Grid gridIn(QStringView cells, const Rules& rules = {});
/// The cells of a grid, where `+` may mark a digit as the player's.
PuzzleState positionIn(QStringView cells, const Rules& rules = {});
/// From its 729 slots.
Board sukakuIn(QStringView slotted);
/// 81 cells, or a sukaku.
Record readRun(QStringView cells);

/// Candidates as in `124`, with any of the signs that programs put around them.
bool isDigitGroup(QStringView cell);

/// From 81 cells that are each a digit or a blank, or else each a group of candidates. Returns the
/// number of the first cell that is none of these, from 0.
std::optional<int> fillIn(Board& board, std::span<const QStringView> cells);

Fault strayCell(int number, QStringView text);

} // namespace tokisuji
