#pragma once

#include "core/play/game.h"

#include <QString>

namespace tokisuji {

/// What the strip under the card says about the selection. Its size depends on the grid alone.
struct SumsNote {
    enum class Size : std::uint8_t { Hidden, OneLine, WithCombinations };
    struct Choice {
        ToggleCombination move;
        QString label;
        QString spoken;
        bool isStruckOut = false;

        bool operator==(const Choice&) const = default;
    };

    Size size = Size::Hidden;
    QString heading{};
    std::vector<Choice> choices{};

    bool operator==(const SumsNote&) const = default;
};

/// `cells` are those selected.
SumsNote sumsNoteOf(const Sheet& sheet, const CellSet& cells);

} // namespace tokisuji
