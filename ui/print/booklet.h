#pragma once

#include "core/model/position.h"
#include "core/step/technique.h"

#include <QCoreApplication>
#include <QMarginsF>
#include <QPageSize>
#include <QThread>

#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <vector>

namespace tokisuji {

/// The translation context of the printed page.
class Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

/// Is told how far long work has come, and can stop it.
struct ProgressReport {
    std::function<void(int done, int total)> show = [](int, int) {};
    std::stop_token stop{};
    /// The threads that the work may search on.
    int jobs = QThread::idealThreadCount();

    /// False once the work is to stop.
    bool operator()(int done, int total) const
    {
        show(done, total);
        return !stop.stop_requested();
    }
};

enum class Paper : std::uint8_t { A4, A5, B5, Letter };
inline constexpr std::array allPapers{Paper::A4, Paper::A5, Paper::B5, Paper::Letter};

QPageSize pageSizeOf(Paper paper);

/// The paper in a printer.
struct PrinterPaper {
    QPageSize size;
    /// Of the upright sheet, in millimetres.
    QMarginsF unprintable{};

    bool operator==(const PrinterPaper&) const = default;
};

/// Where the answers go. Unless there are none, the worked solutions go with them.
enum class AnswerPlace : std::uint8_t { Back, None, Apart, NextIssue };

enum class PerPage : std::uint8_t { One = 1, Two = 2, Four = 4, Six = 6 };
inline constexpr std::array allPerPage{PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six};

/// Sorts puzzles from easy to hard.
struct Difficulty {
    Level level{};
    Rating rating{};
    /// The steps that are not singles.
    int removals = 0;
    int blanks = 0;

    auto operator<=>(const Difficulty&) const = default;
};

class PrintedPuzzle {
public:
    /// `answer` is the puzzle's one solution.
    PrintedPuzzle(const PuzzleState& start, Grid answer, const std::stop_token& stop = {});

    Grid givens() const;
    const Rules& rules() const { return solution.rules(); }
    PuzzleState state() const { return begun_ ? *begun_ : PuzzleState(givens()); }
    void setState(const PuzzleState& state);

    /// Where hints and worked solutions begin: what the page shows, less any mistakes.
    Position startOfSolution(bool marksShown) const;
    QString kindAndLevel() const;
    /// Empty for the classic rules, which go without saying.
    QString rulesToPrint() const;
    bool isLarge() const { return rules().side() > classicSide; }

    Grid solution;
    /// Only its candidates make it a puzzle, so they are always printed.
    bool needsMarks;
    Difficulty difficulty;
    /// It begins a page, and is named in the page's heading and on the cover.
    int section = 0;
    /// On a worksheet, the task is to find this technique's step and not to finish the grid.
    std::optional<Technique> exercise;

private:
    CellSet givenCells_;
    /// Null for the usual puzzle with only its givens, which saves most of a long booklet's memory.
    std::shared_ptr<const PuzzleState> begun_;
};

struct PrintOptions {
    /// Empty for the default.
    QString title;
    Paper paper = Paper::A4;
    PerPage perPage = PerPage::One;
    /// One bold grid fills each page, whatever `perPage` says, and all text is larger.
    bool largePrint = false;
    /// Two pages on each side of the paper, in the order for folding.
    bool folded = false;
    bool cover = false;
    /// Every candidate in the empty cells.
    bool marks = false;
    /// Lines to write a name, a date and times on.
    bool fields = false;
    bool codes = false;
    bool nudges = false;
    AnswerPlace answers = AnswerPlace::Back;
    bool worked = false;
    /// It takes the place of `paper` once a printer is chosen.
    std::optional<PrinterPaper> inPrinter{};

    QPageSize pageSize() const { return inPrinter ? inPrinter->size : pageSizeOf(paper); }
    bool operator==(const PrintOptions&) const = default;
};

struct Booklet {
    /// Those of a section stand together.
    std::vector<PrintedPuzzle> puzzles;
    PrintOptions options;
    /// By section. A section may have none.
    QStringList headings{};
    /// By section: the position that introduces each worksheet.
    std::map<int, PrintedPuzzle> examples{};
    int firstNumber = 1;
    /// From 1 if it was made from a recipe, and otherwise 0.
    int issue = 0;
    /// The issue that left its answers to this one.
    std::shared_ptr<const Booklet> previous{};
    /// It holds only the answers to its puzzles.
    bool isKey = false;

    QString title() const;
    int numberOf(int index) const { return firstNumber + index; }
    /// "No. 3" or "Nos. 3–8", for the puzzles from `index` on.
    QString numbersOf(int index, int count) const;
    /// Empty unless it is an issue.
    QString issueName() const;
    /// The answers that it keeps apart, on plain pages.
    Booklet key() const;
    /// Within each section, and then the sections by their middle puzzles.
    void sortByDifficulty();
};

} // namespace tokisuji
