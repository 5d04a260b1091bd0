#include "core/techniques/sue_de_coq.h"

namespace tokisuji {
namespace {

/// Cells beside the core. They take `share` of the core's digits, after filling as many of
/// themselves as they can with other digits.
struct Wing {
    CellSet cells;
    DigitSet digits;
    int share;
};

std::vector<Wing> wingsAmong(const CellSet& cells, DigitSet coreDigits, const Position& position)
{
    std::vector<Wing> wings;
    cells.forEachSubset([&](const CellSet& subset) {
        const DigitSet digits = position.digitsFitting(subset);
        const int share = subset.size() - (digits - coreDigits).size();
        if (share > 0 && !coreDigits.isSubsetOf(digits)) {
            wings.push_back({subset, digits, share});
        }
    });
    return wings;
}

Step sueDeCoqStep(const SueDeCoq& pattern, const Position& position)
{
    const CellSet cells = pattern.core | pattern.lineCells | pattern.boxCells;
    return {
        .technique = Technique::SueDeCoq,
        .premises = cellPremises(cells),
        .remove =
            position.candidatesOf(lineDigitsOf(pattern, position), cellsOf(pattern.line) - cells) |
            position.candidatesOf(boxDigitsOf(pattern, position), cellsOf(pattern.box) - cells),
        .pattern = pattern};
}

void offerSueDeCoq(House line, House box, const CellSet& core, const Position& position,
                   StepSink& sink)
{
    const DigitSet digits = position.digitsFitting(core);
    const int surplus = digits.size() - core.size();
    if (core.size() < 2 || surplus < 2) {
        return;
    }
    const std::vector<Wing> inBox = wingsAmong(position.emptyCells(box) - core, digits, position);
    for (const Wing& first : wingsAmong(position.emptyCells(line) - core, digits, position)) {
        for (const Wing& second : inBox) {
            if (first.share + second.share == surplus && !first.cells.intersects(second.cells) &&
                !digits.intersects(first.digits & second.digits)) {
                sink.offer(sueDeCoqStep({line, box, core, first.cells, second.cells}, position));
            }
        }
    }
}

} // namespace

DigitSet lineDigitsOf(const SueDeCoq& pattern, const Position& position)
{
    return position.digitsFitting(pattern.lineCells) |
           (position.digitsFitting(pattern.core) - position.digitsFitting(pattern.boxCells));
}

DigitSet boxDigitsOf(const SueDeCoq& pattern, const Position& position)
{
    return position.digitsFitting(pattern.boxCells) |
           (position.digitsFitting(pattern.core) - position.digitsFitting(pattern.lineCells));
}

void findSueDeCoq(Technique /*technique*/, const Position& position, StepSink& sink)
{
    for (const House box : allBoxes) {
        for (const House line : housesTouching(position.emptyCells(box)) & allLines) {
            (position.emptyCells(box) & cellsOf(line)).forEachSubset([&](const CellSet& core) {
                offerSueDeCoq(line, box, core, position, sink);
            });
        }
    }
}

} // namespace tokisuji
