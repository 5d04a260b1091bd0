#pragma once

#include "core/play/sheet.h"
#include "core/step/technique.h"
#include "ui/print/page_layout.h"

#include <QCoreApplication>
#include <QPageSize>

#include <vector>

namespace tokisuji {

/// The translation context of the printed page.
class Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

enum class Paper : std::uint8_t { A4, A5, B5, Letter };
inline constexpr std::array allPapers{Paper::A4, Paper::A5, Paper::B5, Paper::Letter};

QPageSize pageSizeOf(Paper paper);

struct PrintedPuzzle {
    /// `solution` is that of the state's givens.
    PrintedPuzzle(const PuzzleState& start, const Grid& answer);

    PuzzleState state;
    Grid solution;
    Level level;
};

struct PrintOptions {
    /// Empty for the default.
    QString title;
    Paper paper = Paper::A4;
    PerPage perPage = PerPage::One;
    bool answers = true;
    /// Print every candidate in the empty cells.
    bool marks = false;
};

struct Booklet {
    std::vector<PrintedPuzzle> puzzles;
    PrintOptions options;

    QString title() const;
    int puzzlePageCount() const;
    int pageCount() const;
};

/// Answers need no room to write in.
inline constexpr PerPage answersPerPage = PerPage::Six;

} // namespace tokisuji
