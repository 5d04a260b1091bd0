#include "core/formats/library_line.h"

#include "core/formats/cell_text.h"
#include "core/formats/design_text.h"
#include "core/formats/encoding.h"
#include "core/formats/qt_notation.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

constexpr QStringView rulesPrefix = u"rules=";

PuzzleState readFieldsWithRules(const QString& line)
{
    const Rules rules = rulesInText(line.section(u':', 0, 0).mid(rulesPrefix.size()));
    PuzzleState state = positionIn(line.section(u':', 1, 1), rules);
    for (const QString& name : line.section(u':', 2).split(u',', Qt::SkipEmptyParts)) {
        const auto candidate = fromNotation<Candidate>(name.toStdString(), rules);
        state.removed.insert(candidate ? *candidate
                                       : throw Refusal::damaged(excerpt(name.left(20))));
    }
    return state;
}

PuzzleState readFields(const QString& line)
{
    if (line.startsWith(rulesPrefix)) {
        return readFieldsWithRules(line);
    }
    const int grid = line.startsWith(u':') ? 3 : 0;
    PuzzleState state = positionIn(line.section(u':', grid, grid).remove(u' '));
    const QString deleted = line.section(u':', grid + 1, grid + 1);
    for (const QString& triple : deleted.simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (triple.size() != 3 || !std::ranges::all_of(triple, isDigitChar)) {
            throw Refusal(Formats::tr("The removed candidate “%1” is not a digit, a row and a "
                                      "column, as in 436.")
                              .arg(excerpt(triple.left(20))));
        }
        const Cell cell = Cell::at(digitOf(triple[1]).index(), digitOf(triple[2]).index());
        state.removed.insert(Candidate::of(digitOf(triple[0]), cell));
    }
    return state;
}

} // namespace

bool isLibraryLine(const QString& line)
{
    static const QRegularExpression start(QStringLiteral(
        R"(^rules=\d+x\d+[,:]\S*+$|^:[\w-]*:[\w ]*:[^:]{20}|^(?:\+?[\d.]){81}:(?: *[1-9]{3}\b)*+ *(?::[\d ]*)*$)"));
    return line.contains(u':') && start.match(line).hasMatch();
}

Reading readLibraryLine(const QString& line)
{
    return recordAt(0, [&] { return Record{0, readFields(line)}; }).reading;
}

QString libraryLine(const PuzzleState& state)
{
    const Rules& rules = state.rules();
    QString grid;
    grid.reserve(rules.cellCount());
    for (const Cell cell : rules.cells()) {
        if (state.digits.at(cell) && !state.givens.at(cell)) {
            grid += u'+';
        }
        grid += QLatin1Char(cellSymbols[state.digits.valueAt(cell)]);
    }
    QStringList deleted;
    for (const Candidate candidate : removalsToWrite(state)) {
        deleted << fromAscii(notation(candidate));
    }
    if (rules.isClassic()) {
        return QStringLiteral(":0000:x:%1:%2:::")
            .arg(grid, deleted.join(u' ').remove(u'r').remove(u'c'));
    }
    return rulesPrefix.toString() + designText(rules) + u':' + grid +
           (deleted.isEmpty() ? QString() : u':' + deleted.join(u','));
}

bool isPlain(const Rules& rules)
{
    return rules.isClassic() || (hasUsualBoxes(rules) && rules.design().rules.empty());
}

QString puzzleLine(const Grid& givens)
{
    return isPlain(givens.rules()) ? fromAscii(notation(givens)) : libraryLine(PuzzleState(givens));
}

} // namespace tokisuji
