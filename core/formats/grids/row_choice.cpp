#include "core/formats/grids/row_choice.h"

#include "core/formats/grids/row_cells.h"

#include <algorithm>

namespace tokisuji {
namespace {

class RowChooser {
public:
    RowChooser(const RowQueue& rows, std::ptrdiff_t first) : rows_(rows), first_(first) {}

    /// Passes over every row that is not certain, unless they are enough to be a grid themselves.
    void takeCertainRows(std::ptrdiff_t next)
    {
        for (int passed = 0; next < std::ssize(rows_) && passed < gridSide - 2; ++next) {
            if (rows_[next].role == GridRow::Role::Certain) {
                taken_.push_back(&rows_[next]);
            } else if (rows_[next].role != GridRow::Role::Filler) {
                ++passed;
            }
            if (taken_.size() == gridSide) {
                offer(next + 1);
                break;
            }
        }
        taken_.clear();
    }

    void search(std::ptrdiff_t next, int passed)
    {
        constexpr int mostPassed = 3;
        if (taken_.size() == gridSide) {
            offer(next);
            return;
        }
        if (next == std::ssize(rows_) || ++steps_ > mostSteps || tried_.size() > mostTried) {
            return;
        }
        const GridRow& row = rows_[next];
        const bool filler = row.role == GridRow::Role::Filler;
        taken_.push_back(&row);
        search(next + 1, passed);
        taken_.pop_back();
        if (row.role == GridRow::Role::Certain || taken_.size() % boxSide != 0 ||
            (!filler && passed == mostPassed)) {
            return;
        }
        // Of a long run of like fillers, only the last few can be the top of a band.
        std::ptrdiff_t after = next + 1;
        while (filler && after < std::ssize(rows_) && rows_[after].text == row.text &&
               !rows_[after].afterGap) {
            ++after;
        }
        for (std::ptrdiff_t resume = after; resume > next && resume + boxSide >= after; --resume) {
            search(resume, passed + (filler ? 0 : 1));
        }
    }

    std::vector<RowChoice> choices;

private:
    // Far beyond any real page; they keep a contrived one quick.
    static constexpr int mostSteps = 2000;
    static constexpr std::size_t mostTried = 24;

    /// Filler is a row of blanks only if the other rows use that blank too.
    bool usesFillersBlank() const
    {
        const auto isFiller = [](const GridRow* row) { return row->role == GridRow::Role::Filler; };
        return std::ranges::all_of(taken_, isFiller) ||
               std::ranges::all_of(taken_, [&](const GridRow* filler) {
                   const QString blank = withoutSeparators(filler->bare).left(1);
                   return !isFiller(filler) || std::ranges::any_of(taken_, [&](const GridRow* row) {
                       return !isFiller(row) && row->text.contains(blank);
                   });
               });
    }

    void offer(std::ptrdiff_t end)
    {
        QStringList texts;
        for (const GridRow* row : taken_) {
            texts << row->text;
        }
        if (std::ranges::find(tried_, texts) != tried_.end() || !usesFillersBlank()) {
            return;
        }
        tried_.push_back(texts);
        FoundGrid grid = readNineRows(taken_);
        // Eight rows and a line of column numbers, or a date, are no grid.
        const bool mostCertain =
            std::ranges::count(taken_, GridRow::Role::Certain, &GridRow::role) > gridSide - 3;
        for (const GridRow* edge : {taken_.front(), taken_.back()}) {
            const bool suspect = edge->role == GridRow::Role::ColumnLabels ||
                                 (edge->role == GridRow::Role::Doubtful && mostCertain &&
                                  edge->text.size() != gridSide);
            if (suspect && grid.board() != nullptr && !grid.isPlausible()) {
                grid = {edge->line,
                        Fault{Formats::tr("It is not clear whether this line is a row of the grid. "
                                          "If it is not, a row is missing.")}};
            }
        }
        // Where lines like it are borders, a filler may only stand in for a row that is missing.
        const auto fillersTaken = std::ranges::count(taken_, GridRow::Role::Filler, &GridRow::role);
        const bool touchesNext = end < std::ssize(rows_) && !rows_[end].afterGap;
        const auto fillersSeen =
            std::ranges::count(rows_.begin() + first_, rows_.begin() + end + (touchesNext ? 1 : 0),
                               GridRow::Role::Filler, &GridRow::role);
        if (fillersTaken > 0 && fillersSeen > fillersTaken && grid.board() != nullptr &&
            !grid.isProper()) {
            grid.reading = unclearFillers();
        }
        choices.push_back({std::move(grid), end});
    }

    const RowQueue& rows_;
    std::ptrdiff_t first_;
    RowList taken_;
    std::vector<QStringList> tried_;
    int steps_ = 0;
};

} // namespace

Fault unclearFillers()
{
    return {Formats::tr("It is not clear which of these lines are rows of blanks, and which are "
                        "borders. Write 0 or a full stop in the blank cells.")};
}

std::vector<RowChoice> rowChoices(const RowQueue& rows, std::ptrdiff_t first)
{
    RowChooser chooser(rows, first);
    chooser.takeCertainRows(first);
    chooser.search(first, 0);
    return std::move(chooser.choices);
}

} // namespace tokisuji
