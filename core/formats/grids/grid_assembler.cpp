#include "core/formats/grids/grid_assembler.h"

#include "core/formats/grids/wrapped.h"
#include "core/formats/nine.h"
#include "core/formats/other_sizes.h"

#include <algorithm>
#include <utility>

namespace tokisuji {
namespace {

/// Enough to see a grid of one cell a line whole, and what follows it.
constexpr std::ptrdiff_t rowsAhead = std::ptrdiff_t{2} * gridCells;

bool isFiller(const Row& row)
{
    return row.role == RowRole::Filler;
}

Fault unclearFillers()
{
    return {Formats::tr("It is not clear which of these lines are rows of blanks, and which are "
                        "borders. Write 0 or a full stop in the blank cells.")};
}

std::optional<FoundGrids> likeliestChoice(const std::vector<FoundGrids>& choices)
{
    if (choices.empty()) {
        return std::nullopt;
    }
    const FoundGrids* meant = likeliestOf(choices);
    return meant != nullptr ? *meant
                            : FoundGrids{choices[0].line,
                                         {},
                                         unclearFillers(),
                                         std::ranges::max(choices, {}, &FoundGrids::end).end};
}

/// Rows that other_rows.h has not taken, or never saw, as those of a table in HTML.
std::optional<FoundGrids> squareOfOtherSize(std::span<const Row> rows)
{
    const auto side = static_cast<int>(rows.size());
    if (std::ranges::count(otherSides, side) == 0) {
        return std::nullopt;
    }
    for (const Cut cut : allCuts) {
        Cells cells;
        if (std::ranges::all_of(rows, [&](const Row& row) {
                const Cells own = cutInto(cut, row.tokens, side);
                cells.insert(cells.end(), own.begin(), own.end());
                return own.size() == rows.size();
            })) {
            return foundAs(otherSizeIn(cells).value_or(Record{0, unreadableSquare(side).fault()}),
                           rows[0].line, side);
        }
    }
    return std::nullopt;
}

} // namespace

struct GridAssembler::Search {
    Index first;
    std::size_t most;
    /// Far beyond any real page; it keeps a contrived one quick.
    std::size_t stepsLeft = most * 50;
    RowList taken{};
    std::vector<RowList> tried{};
    std::vector<FoundGrids> choices{};
};

void GridAssembler::add(Row row)
{
    if (row.role == RowRole::Piece && size() > 0 && rows_.back().role != RowRole::Piece) {
        finish();
    }
    row.afterGap = std::exchange(afterGap_, false);
    rows_.push_back(std::move(row));
    if (size() > rowsAhead) {
        takeFront();
    }
}

void GridAssembler::border(const QString& text)
{
    // A Markdown table must have a header above its rule, so people leave it empty.
    if (size() > 0 && isFiller(rows_.back()) && (size() == 1 || rows_.back().afterGap) &&
        text.count(u'|') > side_ && text.contains(u'-') && !text.contains(u'+')) {
        afterGap_ = rows_.back().afterGap;
        rows_.pop_back();
    }
}

void GridAssembler::finish()
{
    while (size() > 0) {
        takeFront();
    }
}

int GridAssembler::rowsSinceGap(int most) const
{
    int count = 0;
    bool atGap = afterGap_;
    for (auto row = rows_.rbegin(); row != rows_.rend() && !atGap && count < most; ++row) {
        count += isFiller(*row) ? 0 : 1;
        atGap = row->afterGap;
    }
    return count;
}

GridAssembler::Index GridAssembler::nextGap(Index from) const
{
    return std::ranges::find(rows_.begin() + from, rows_.end(), true, &Row::afterGap) -
           rows_.begin();
}

GridAssembler::Index GridAssembler::certainRows(Index from, Index to) const
{
    return std::ranges::count(rows_.begin() + from, rows_.begin() + to, RowRole::Certain,
                              &Row::role);
}

/// A row that is certain is never passed over. Others are, if all are, or else before the grid and
/// between its bands.
std::vector<FoundGrids> GridAssembler::choicesFrom(Index first, std::size_t most) const
{
    Search search{first, most};
    Index next = first;
    for (int passed = 0; next < size() && passed < side_ - 2 && std::ssize(search.taken) < side_;
         ++next) {
        if (rows_[next].role == RowRole::Certain) {
            search.taken.push_back(&rows_[next]);
        } else if (!isFiller(rows_[next])) {
            ++passed;
        }
    }
    if (std::ssize(search.taken) == side_) {
        offer(search, next);
    }
    search.taken.clear();
    choose(search, first, 0);
    return std::move(search.choices);
}

void GridAssembler::choose(Search& search, Index next, int passed) const
{
    constexpr int mostPassed = 3;
    if (std::ssize(search.taken) == side_) {
        offer(search, next);
        return;
    }
    if (size() - next < side_ - std::ssize(search.taken) || search.stepsLeft == 0 ||
        search.tried.size() >= search.most) {
        return;
    }
    --search.stepsLeft;
    const Row& row = rows_[next];
    search.taken.push_back(&row);
    choose(search, next + 1, passed);
    search.taken.pop_back();
    if (row.role == RowRole::Certain || search.taken.size() % band_ != 0 ||
        (!isFiller(row) && passed == mostPassed)) {
        return;
    }
    // Of a long run of like fillers, only the last few can be the top of a band.
    Index after = next + 1;
    while (isFiller(row) && after < size() && rows_[after].text == row.text &&
           !rows_[after].afterGap) {
        ++after;
    }
    for (Index resume = after; resume > next && resume + band_ >= after; --resume) {
        choose(search, resume, passed + (isFiller(row) ? 0 : 1));
    }
}

void GridAssembler::offer(Search& search, Index end) const
{
    const RowList& rows = search.taken;
    const auto fillers = std::ranges::count(rows, RowRole::Filler, &Row::role);
    // Filler is a row of blanks only if the other rows use that blank too.
    const auto isStrange = [&](const Row* filler) {
        return isFiller(*filler) && std::ranges::none_of(rows, [&](const Row* row) {
                   return !isFiller(*row) && row->text.contains(filler->characters.left(1));
               });
    };
    const auto isSame = [&](const RowList& other) {
        return std::ranges::equal(other, rows, {}, &Row::text, &Row::text);
    };
    if ((fillers < side_ && std::ranges::any_of(rows, isStrange)) ||
        std::ranges::any_of(search.tried, isSame)) {
        return;
    }
    search.tried.push_back(rows);
    FoundGrids found = readRows(rows);
    // A line of column numbers, or a date, does not make up for a row that is missing.
    const bool mostCertain = std::ranges::count(rows, RowRole::Certain, &Row::role) > side_ - 3;
    for (const Row* edge : {rows.front(), rows.back()}) {
        const bool suspect = edge->role == RowRole::ColumnLabels ||
                             (edge->role != RowRole::Certain && !isFiller(*edge) && mostCertain &&
                              edge->text.size() != side_);
        if (suspect && found.fits(Fit::Readable) && !found.fits(Fit::Plausible)) {
            found = {edge->line,
                     {},
                     {Formats::tr("It is not clear whether this line is a row of the grid. "
                                  "If it is not, a row is missing.")}};
        }
    }
    // Nor does a filler, where lines like it are borders.
    const Index touched = end < size() && !rows_[end].afterGap ? end + 1 : end;
    if (fillers > 0 &&
        std::count_if(rows_.begin() + search.first, rows_.begin() + touched, isFiller) > fillers &&
        found.fits(Fit::Readable) && !found.fits(Fit::Proper)) {
        found = {found.line, {}, unclearFillers()};
    }
    found.end = end;
    search.choices.push_back(std::move(found));
}

bool GridAssembler::startsProperPuzzle(Index first) const
{
    constexpr std::size_t mostChoices = 3;
    return std::ranges::any_of(choicesFrom(first, mostChoices),
                               [](const FoundGrids& found) { return found.fits(Fit::Proper); });
}

GridAssembler::Index GridAssembler::nextProperStart() const
{
    // Whole bands of two copies of a puzzle make a proper one too, so a start from which the rest
    // comes out even is preferred.
    Index found = size();
    for (Index first = 1; first + side_ <= size() && first < 2L * side_; ++first) {
        const bool even = certainRows(first, size()) % side_ == 0;
        // The last row of one grid can complete the next by chance.
        const Index gap = nextGap(first + 1);
        const bool last = gap < std::min(first + band_, size()) && nextGap(gap + 1) >= gap + band_;
        if ((even || found == size()) && !last && !isFiller(rows_[first]) &&
            startsProperPuzzle(first)) {
            if (even) {
                return first - found >= side_ ? found : first;
            }
            found = first;
        }
    }
    return found;
}

std::optional<FoundGrids> GridAssembler::plainFront() const
{
    if (std::optional<FoundGrids> wrapped = readWrapped(rows_, size() >= rowsAhead)) {
        return wrapped;
    }
    const auto block = std::span(rows_).first(nextGap(1));
    const Index side = std::ssize(block);
    if (std::optional<FoundGrids> square = squareOfOtherSize(block)) {
        return square;
    }
    // Fillers on their own are the empty grid, and no padding of the next.
    if (side == side_ && std::ranges::all_of(block, isFiller)) {
        return FoundGrids{rows_[0].line, {Board()}, {}, side};
    }
    return std::nullopt;
}

void GridAssembler::takeFront()
{
    if (std::optional<FoundGrids> plain = plainFront()) {
        accept(std::move(*plain));
        return;
    }
    constexpr std::size_t mostChoices = 24;
    std::vector<FoundGrids> choices = choicesFrom(0, mostChoices);
    const std::optional<FoundGrids> any = likeliestChoice(choices);
    // A grid's end is marked if only rows that are not certain lie before the next gap.
    std::erase_if(choices, [&](const FoundGrids& each) {
        return certainRows(each.end, nextGap(each.end)) > 0;
    });
    const std::optional<FoundGrids> marked = likeliestChoice(choices);
    // Rows joined across a gap, or not followed by one, may belong to two grids.
    if (marked && marked->fits(nextGap(1) >= marked->end ? Fit::Plausible : Fit::Proper)) {
        accept(*marked);
        return;
    }
    const bool proper = any && any->fits(Fit::Proper) && nextGap(any->end - band_ + 1) >= any->end;
    // Unless both are proper, this puzzle or the next is mistyped, or rows are astray.
    const Index restart = proper && startsProperPuzzle(any->end) ? any->end : nextProperStart();
    const Index block = std::min(nextGap(1), restart);
    const bool inStep = certainRows(0, block) % side_ == 0 || block > rowsAhead;
    if (marked && marked->end <= restart && (!proper || restart != any->end)) {
        accept(*marked);
    } else if (any && (proper ? any->end <= restart : any->end <= block && inStep)) {
        accept(*any);
    } else {
        Index end = nextGap(1);
        while (end < restart && nextGap(end + 1) < side_) {
            end = nextGap(end + 1);
        }
        reject(restart < side_ ? restart : std::min(end, restart));
    }
}

void GridAssembler::accept(FoundGrids found)
{
    const auto rows = std::span(rows_).first(found.end);
    const auto ruled =
        std::ranges::find_if(rows, [](const Row& row) { return row.rule.has_value(); });
    if (std::ranges::any_of(found.boards, isNoise, &Board::digits)) {
        found = {found.line, {}, Refusal::noise().fault()};
    } else if (ruled != rows.end() && !found.boards.empty() &&
               (ruled->rule->certain || !found.fits(Fit::Proper))) {
        found = {found.line, {}, Refusal::variant(ruled->rule->name).fault()};
    }
    rows_.erase(rows_.begin(), rows_.begin() + std::ssize(rows));
    out_.add(std::move(found));
}

void GridAssembler::reject(Index count)
{
    const auto astray = std::span(rows_).first(count);
    const auto rows = count - std::ranges::count_if(astray, isFiller);
    // A few lines that merely resemble rows are a heading or a footer.
    constexpr Index longestHeading = 5;
    if (rows > longestHeading || certainRows(0, count) > 0) {
        const qint64 first = std::ranges::find_if_not(astray, isFiller)->line;
        const qint64 last =
            std::ranges::find_if_not(astray.rbegin(), astray.rend(), isFiller)->line;
        const auto* side = std::ranges::find_if(otherSides, [&](int width) {
            return 2 * std::ranges::count_if(
                           astray, [&](const Row& row) { return row.characters.size() == width; }) >
                   count;
        });
        const QString cause =
            side != otherSides.end() && rows <= *side + 1 && rows != side_
                ? Formats::tr("Most of these rows have %1 cells, but they do not make a %1×%1 "
                              "grid (up to line %2).")
                      .arg(*side)
                : Formats::tr("Expected a grid of 9 rows, but found %1 (up to line %2).").arg(rows);
        out_.add(FoundGrids{first, {}, {cause.arg(last)}});
    }
    rows_.erase(rows_.begin(), rows_.begin() + count);
}

} // namespace tokisuji
