#include "core/generate/cages.h"

#include "core/cells/combinations.h"

#include <algorithm>

namespace tokisuji {
namespace {

constexpr int triesAtACut = 30;

struct Sides {
    explicit Sides(const Rules& rules)
    {
        const int last = rules.side() - 1;
        for (const Cell cell : rules.cells()) {
            for (const Cell next : {Cell::at(std::min(cell.row() + 1, last), cell.column()),
                                    Cell::at(cell.row(), std::min(cell.column() + 1, last))}) {
                neighbours[cell].insert(next);
                neighbours[next].insert(cell);
            }
        }
    }

    Table<Cell, CellSet> neighbours;
};

} // namespace

CageLayout::CageLayout(const Grid& solution, int largest, Random& random)
    : solution_(solution), random_(random)
{
    for (CellSet free = solution.rules().cells(); !free.empty(); free -= cages_.back()) {
        // A cell that is nearly walled in goes first, or it would be left on its own.
        const Cell start = std::ranges::min(
            random.shuffled(free), {}, [&](Cell cell) { return (around({cell}) & free).size(); });
        const int size = 2 + std::min(random.below(largest - 1), random.below(largest));
        cages_.push_back(grown(start, size, free));
    }
    for (const CellSet& cage : std::vector(cages_)) {
        if (!cageOf(cage.first()).isSingle()) {
            continue;
        }
        for (const Cell next : around(cage)) {
            if (const CellSet both = cage | cageOf(next); isCage(both)) {
                replace(both, {both});
                break;
            }
        }
    }
}

std::vector<Clue> CageLayout::clues() const
{
    std::vector<Clue> clues;
    clues.reserve(cages_.size());
    for (const CellSet& cage : cages_) {
        clues.push_back(
            {ClueKind::Cage, {cage.begin(), cage.end()}, sumOf(solution_.digitsIn(cage))});
    }
    return clues;
}

bool CageLayout::hasCageOfOneCell() const
{
    return std::ranges::any_of(cages_, &CellSet::isSingle);
}

void CageLayout::recutAt(Cell cell)
{
    const CellSet cage = cageOf(cell);
    for (int tries = 0; tries < triesAtACut; ++tries) {
        const bool alone = cage.size() >= 4 && tries < triesAtACut / 2;
        const CellSet cells = alone ? cage : cage | cageOf(random_.oneOf(around(cage)));
        const CellSet part = grown(random_.oneOf(cells), std::max(2, cells.size() / 2), cells);
        const CellSet rest = cells - part;
        if (part != cage && rest != cage && part.size() > 1 && rest.size() > 1 && isCage(rest)) {
            replace(cells, {part, rest});
            return;
        }
    }
}

void CageLayout::mergeSome(int largest)
{
    for (int tries = 0; tries < triesAtACut; ++tries) {
        const CellSet cage = random_.oneOf(cages_);
        if (const CellSet both = cage | cageOf(random_.oneOf(around(cage)));
            both.size() <= largest && isCage(both)) {
            replace(both, {both});
            return;
        }
    }
}

CellSet CageLayout::around(const CellSet& cells) const
{
    const auto& sides = solution_.rules().derived<Sides>();
    CellSet near;
    std::ranges::for_each(cells, [&](Cell cell) { near |= sides.neighbours[cell]; });
    return near - cells;
}

bool CageLayout::isCage(const CellSet& cells) const
{
    CellSet piece{cells.first()};
    for (CellSet edge = piece; !edge.empty(); piece |= edge) {
        edge = around(piece) & cells;
    }
    return piece == cells && solution_.digitsIn(cells).size() == cells.size();
}

CellSet CageLayout::grown(Cell start, int size, const CellSet& room) const
{
    CellSet cage{start};
    while (cage.size() < size) {
        const DigitSet used = solution_.digitsIn(cage);
        const CellSet next = (around(cage) & room).where([&](Cell cell) {
            return !used.contains(Digit::of(solution_.valueAt(cell)));
        });
        if (next.empty()) {
            break;
        }
        cage.insert(random_.oneOf(next));
    }
    return cage;
}

CellSet CageLayout::cageOf(Cell cell) const
{
    return *std::ranges::find_if(cages_, [&](const CellSet& cage) { return cage.contains(cell); });
}

void CageLayout::replace(const CellSet& cells, std::initializer_list<CellSet> parts)
{
    std::erase_if(cages_, [&](const CellSet& cage) { return cage.intersects(cells); });
    cages_.insert(cages_.end(), parts);
}

} // namespace tokisuji
