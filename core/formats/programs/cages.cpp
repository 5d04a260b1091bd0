#include "core/formats/programs/cages.h"

#include "core/formats/clue_text.h"
#include "core/formats/design_text.h"

#include <numeric>

namespace tokisuji {

Parts::Parts(int side) : side_(side), labels_(static_cast<std::size_t>(side) * side)
{
    std::iota(labels_.begin(), labels_.end(), 0);
}

void Parts::join(int first, int second)
{
    const int kept = labels_.at(first);
    const int joined = labels_.at(second);
    std::ranges::replace(labels_, joined, kept);
}

std::vector<CellSet> Parts::regions() const
{
    return regionsLabelled(labels_, side_);
}

Clues cagesOf(const std::vector<CellSet>& parts, std::span<const int> sums, int side)
{
    Clues clues;
    for (const CellSet& part : parts) {
        Clue cage{ClueKind::Cage, {part.begin(), part.end()}};
        for (const Cell cell : part) {
            const int sum = sums[cell.row() * side + cell.column()];
            if (sum != 0 && cage.value != 0) {
                throw wrongClue(cage, Formats::tr("It has two sums."));
            }
            cage.value += sum;
        }
        if (cage.value != 0 || cage.cells.size() > 1) {
            clues.drawn.push_back(std::move(cage));
        }
    }
    return clues;
}

} // namespace tokisuji
