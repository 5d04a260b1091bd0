#include "ui/session/sums_note.h"

#include "core/play/sums.h"
#include "ui/session/play_words.h"
#include "ui/text/lists.h"

namespace tokisuji {
namespace {

std::vector<SumsNote::Choice> choicesFor(ClueId cage, const Sheet& sheet)
{
    const CellSet& cells = sheet.rules().bond(cage).cells;
    // Up to 9, long ones go without plus signs, so that a dozen are in view at once.
    const bool isTight = sheet.rules().side() <= classicSide && cells.size() > 3;
    const QString between = isTight ? QString() : QStringLiteral("+");
    std::vector<SumsNote::Choice> choices;
    for (const DigitSet digits : combinationsLeftIn(cage, sheet.digits)) {
        QStringList figures;
        for (const Digit digit : digits) {
            figures << QString::number(digit.value());
        }
        const bool isStruckOut = sheet.struckOut.contains({cells, digits});
        choices.push_back(
            {{cells, digits},
             figures.join(between),
             isStruckOut ? Play::tr("%1, struck out").arg(listOf(digits)) : listOf(digits),
             isStruckOut});
    }
    return choices;
}

} // namespace

SumsNote sumsNoteOf(const Sheet& sheet, const CellSet& cells)
{
    const Rules& rules = sheet.rules();
    if (!hasSums(rules)) {
        return {};
    }
    const bool hasCages = hasCagesWithSums(rules);
    SumsNote note{hasCages ? SumsNote::Size::WithCombinations : SumsNote::Size::OneLine};
    QStringList sentences;
    if (const std::optional<ClueId> cage =
            cells.empty() ? std::nullopt : cageHolding(rules, cells)) {
        note.choices = choicesFor(*cage, sheet);
        //: The cage's sum; the number of its cells.
        sentences << Play::tr("%1 in %2 cells.")
                         .arg(rules.clue(*cage).value)
                         .arg(rules.clue(*cage).cells.size());
        if (rules.clue(*cage).cells.size() == 1) {
            sentences = QStringList{Play::tr("%1 in one cell.").arg(rules.clue(*cage).value)};
        }
        if (note.choices.empty()) {
            sentences << Play::tr("The digits written cannot make that sum.");
        }
    }
    if (cells.size() > 1) {
        if (const std::optional<int> sum = knownSumOf(cells, sheet.digits)) {
            sentences
                << Play::tr("The %1 selected cells add up to %2.").arg(cells.size()).arg(*sum);
        } else if (sentences.empty()) {
            sentences << Play::tr("The sum of these cells is not known yet.");
        }
    }
    if (sentences.empty()) {
        sentences << (hasCages ? Play::tr("Select a cage, or several cells to add them up.")
                               : Play::tr("Select several cells to add them up."));
    } else if (sentences.size() == 1 && note.choices.size() > 1) {
        sentences << Play::tr("Strike one out by a click, or X and Space.");
    }
    note.heading = joinSentences(sentences);
    return note;
}

} // namespace tokisuji
