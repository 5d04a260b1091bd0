#include "ui/widgets/cell_speech.h"

#include "core/model/design.h"
#include "ui/text/clue_names.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"

#include <QCoreApplication>

#include <algorithm>

namespace tokisuji {
namespace {

class Speech {
    Q_DECLARE_TR_FUNCTIONS(Speech)
};

/// What the lines and shades of the grid show, and the cell's place does not tell.
QStringList speechOfRules(const Rules& rules, Cell cell)
{
    QStringList parts;
    for (const House house : rules.housesOf(cell) - rules.lines()) {
        if (!house.isBox() || rules.isJigsaw()) {
            parts << Speech::tr("In %1.").arg(nameOf(house, rules));
        }
    }
    if (const auto* parity = rules.design().find<Parity>();
        parity != nullptr && (parity->even | parity->odd).contains(cell)) {
        parts << (parity->even.contains(cell) ? Speech::tr("Even digits only.")
                                              : Speech::tr("Odd digits only."));
    }
    return parts;
}

QString speechOfSign(const Clue& sign, Cell cell)
{
    const QString other = nameOf(sign.cells[sign.cells[0] == cell ? 1 : 0]);
    switch (sign.kind) {
    case ClueKind::Inequality:
        return (sign.cells[0] == cell ? Speech::tr("Less than %1.")
                                      : Speech::tr("Greater than %1."))
            .arg(other);
    case ClueKind::Difference:
        return Speech::tr("White dot: differs from %1 by %2.").arg(other).arg(sign.value);
    case ClueKind::Ratio:
        return Speech::tr("Black dot: in a ratio of %2 with %1.").arg(other).arg(sign.value);
    case ClueKind::Xv:
        return Speech::tr("%1: adds up to %2 with %3.")
            .arg(QChar(sign.value == 5 ? u'V' : u'X'))
            .arg(sign.value)
            .arg(other);
    default:
        return {};
    }
}

/// Enough to follow the clue without seeing it.
QString speechOfClue(const Clue& clue, Cell cell)
{
    if (clue.isOnAnEdge()) {
        return speechOfSign(clue, cell);
    }
    if (clue.kind == ClueKind::Cage) {
        return clue.value > 0
                   ? Speech::tr("In a cage of %1: %2.").arg(clue.value).arg(listOf(clue.cellSet()))
                   : Speech::tr("In a cage with no sum: %1.").arg(listOf(clue.cellSet()));
    }
    if (std::ranges::count(clue.bulb, cell) > 0 ||
        (clue.kind == ClueKind::Thermometer && clue.cells[0] == cell)) {
        return Speech::tr("The bulb of %1, which goes on to %2.")
            .arg(nameOf(clue), nameOf(clue.cells[1]));
    }
    const auto line = std::span(clue.cells).subspan(clue.bulb.empty() ? 0 : 1);
    const auto place = std::ranges::find(line, cell);
    const QString pattern = place + 1 == line.end()
                                ? Speech::tr("Cell %1 of %2 on %3.")
                                : Speech::tr("Cell %1 of %2 on %3, which goes on to %4.")
                                      .replace("%4", nameOf(*(place + 1)));
    return pattern.arg(place - line.begin() + 1).arg(line.size()).arg(nameOf(clue));
}

QStringList speechOfClues(const Scene& scene, Cell cell)
{
    const Rules& rules = scene.sheet.rules();
    QStringList parts;
    for (const ClueId id : rules.cluesAt(cell)) {
        parts << speechOfClue(rules.clue(id), cell);
    }
    parts.removeAll(QString());
    for (const Clue& clue : scene.brokenClues) {
        if (clue.cellSet().contains(cell)) {
            parts << Speech::tr("Broken: %1.").arg(nameOf(clue));
        }
    }
    return parts;
}

} // namespace

QString speechOf(const Scene& scene, Cell cell)
{
    const Sheet& sheet = scene.sheet;
    const Notes& notes = sheet.notes[cell];
    QStringList parts{Speech::tr("Row %1, column %2.").arg(cell.row() + 1).arg(cell.column() + 1)};
    if (const std::optional<Digit> digit = sheet.digits.at(cell)) {
        parts << (sheet.givens.at(cell) ? Speech::tr("Given %1.") : Speech::tr("Your digit %1."))
                     .arg(digit->value());
    } else {
        parts << Speech::tr("Empty.");
    }
    parts << speechOfRules(sheet.rules(), cell);
    const auto sayDigits = [&](const QString& pattern, DigitSet digits) {
        if (!digits.empty()) {
            parts << pattern.arg(listOf(digits));
        }
    };
    sayDigits(Speech::tr("Marks: %1."), sheet.marks(cell));
    sayDigits(Speech::tr("Corner marks: %1."), sheet.cornerMarks(cell));
    parts << speechOfClues(scene, cell);
    sayDigits(Speech::tr("The hint circles %1."), digitsOf(within(scene.figure.circled, {cell})));
    sayDigits(Speech::tr("The hint erases %1."), digitsOf(within(scene.figure.struck, {cell})));
    sayDigits(Speech::tr("The hint tries %1."), digitsOf(within(scene.figure.trial, {cell})));
    for (const Part& part : scene.figure.parts) {
        if (part.cells.contains(cell) && part.name != PartName::None) {
            parts << Speech::tr("The hint labels it “%1”.").arg(nameOf(part));
        }
    }
    for (const Colour colour : notes.colours) {
        parts << Speech::tr("Colour %1.").arg(colour.index() + 1);
    }
    if (scene.supposed.contains(cell)) {
        parts << Speech::tr("Only supposed.");
    }
    for (const Arrow& arrow : scene.figure.arrows) {
        if (arrow.from.cell() == cell &&
            (arrow.stroke == Stroke::Strong || arrow.stroke == Stroke::Weak)) {
            parts << (arrow.stroke == Stroke::Strong ? Speech::tr("Strong link from %1 to %2.")
                                                     : Speech::tr("Weak link from %1 to %2."))
                         .arg(nameOf(arrow.from.digit()), listOf(Entries{{arrow.to}}));
        }
    }
    for (const Digit mark : sheet.marks(cell)) {
        if (const std::optional<Colour> colour = notes.markColours[mark]) {
            parts
                << Speech::tr("Mark %1 has colour %2.").arg(mark.value()).arg(colour->index() + 1);
        }
    }
    if (scene.errors.contains(cell) || scene.figure.mistakes.contains(cell)) {
        parts << Speech::tr("Flagged as a mistake.");
    }
    return joinSentences(parts);
}

} // namespace tokisuji
