#include "core/formats/programs/f_puzzles.h"

#include "core/formats/cell_text.h"
#include "core/formats/design_text.h"
#include "core/formats/encoding.h"
#include "core/formats/json_fields.h"
#include "core/formats/programs/f_puzzles_rules.h"
#include "core/formats/rules.h"
#include "core/formats/searches.h"
#include "core/model/notation.h"

#include <QJsonArray>

namespace tokisuji {
namespace {

/// The objects of the cells, in reading order.
std::vector<QJsonObject> fPuzzlesCells(const QJsonArray& rows)
{
    std::vector<QJsonObject> cells;
    for (const QJsonValue row : rows) {
        for (const QJsonValue cell : row.toArray()) {
            cells.push_back(cell.isObject() ? cell.toObject() : throw Refusal::damaged("grid"));
        }
        requireOf("grid", row.toArray().size() == rows.size());
    }
    return cells;
}

/// A cell that names no region is in its usual box, and one whose region is null is in none.
std::vector<CellSet> fPuzzlesRegions(const std::vector<QJsonObject>& cells, const Rules& plain)
{
    const auto isOutside = [](const QJsonObject& cell) { return cell["region"].isNull(); };
    if (std::ranges::all_of(cells, isOutside)) {
        return {};
    }

    std::vector<int> labels;
    for (const Cell cell : plain.cells()) {
        const QJsonValue region = cells[labels.size()]["region"];
        if (region.isNull()) {
            throw Refusal::variant("f-puzzles region");
        }
        labels.push_back(region.isUndefined()
                             ? regionNumberOf(cell, plain)
                             : numberIn(scalarText(region), plain.cellCount(), "region"));
    }
    return regionsLabelled(labels, plain.side());
}

/// The title and the like, which are fields of the puzzle or of its metadata, or else cages with no
/// cells and a value such as `title: Tea`. Anything else that is set counts as a constraint, since
/// new ones keep being added.
QJsonObject fPuzzlesMetadata(const QJsonObject& puzzle)
{
    static const QStringList harmless =
        QStringLiteral("size grid title author ruleset solution metadata disabledlogic "
                       "truecandidatesoptions highlightConflicts successMessage")
            .split(u' ');
    QJsonObject metadata = puzzle["metadata"].toObject();
    for (auto field = puzzle.begin(); field != puzzle.end(); ++field) {
        bool isRule = !harmless.contains(field.key()) && isSet(*field);
        if (field.key() == u"cage" && field->isArray()) {
            isRule = false;
            for (const QJsonValue cage : field->toArray()) {
                const QString text = cage["value"].toString();
                isRule = isRule || isSet(cage["cells"]) || !text.contains(u':');
                metadata[text.section(u':', 0, 0)] = text.section(u':', 1).trimmed();
            }
        } else if (isSet(*field)) {
            metadata[field.key() == u"ruleset" ? "rules" : field.key()] = *field;
        }
        if (isRule) {
            throw Refusal::variant("f-puzzles " + excerpt(field.key()));
        }
    }
    for (const QString& key : metadata.keys()) {
        if (namesRule(key) && isSet(metadata[key])) {
            throw Refusal::variant("f-puzzles " + excerpt(key));
        }
    }
    return metadata;
}

/// None unless it is whole.
std::optional<Grid> storedSolution(const QJsonValue& stored, const Rules& rules)
{
    QString cells = stored.isArray() ? QString() : scalarText(stored);
    for (const QJsonValue cell : stored.toArray()) {
        const int value = scalarText(cell).toInt();
        cells += QLatin1Char(cellSymbols[value >= 1 && value <= rules.side() ? value : 0]);
    }
    const std::optional<Grid> solution = fromNotation<Grid>(cells.toUpper().toStdString(), rules);
    return solution && solution->isFull() ? solution : std::nullopt;
}

} // namespace

Record readFPuzzles(const QJsonObject& puzzle)
{
    const QJsonArray rows = puzzle["grid"].toArray();
    const Rules plain = rows.isEmpty() ? throw Refusal::damaged("grid") : plainRules(rows.size());
    Design design{plain.side()};
    QJsonObject rest = puzzle;
    design.rules = takeFPuzzlesRules(rest, design.side);
    const QJsonObject metadata = fPuzzlesMetadata(rest);
    const std::vector<QJsonObject> cells = fPuzzlesCells(rows);
    design.regions = fPuzzlesRegions(cells, plain);

    const Rules rules = rulesOf(design);
    Board board(rules);
    for (const Cell cell : rules.cells()) {
        const QJsonObject& entry = cells[rules.numberOf(cell)];
        board.write(cell, digitInField(entry["value"], "value", rules.side()),
                    isSet(entry["given"]));
        // Those left under a given that is one of them say nothing.
        if (isSet(entry["givenPencilMarks"]) &&
            !digitsInField(entry, "givenPencilMarks", rules.side())
                 .intersects(board.givens.digitsIn({cell}))) {
            throw Refusal::variant("f-puzzles givenPencilMarks");
        }
        board.marks[cell] = digitsInField(entry, "centerPencilMarks", rules.side());
        board.cornerMarks[cell] = digitsInField(entry, "cornerPencilMarks", rules.side());
    }
    const auto field = [&](const char* name) { return metadata[name].toString(); };
    Record record =
        board.record({excerpt(field("title")), excerpt(field("author")), excerpt(field("rules"))});
    // Written rules often add something that the JSON lacks.
    if (const std::optional<Grid> solution = storedSolution(metadata["solution"], rules)) {
        requireSolution(*solution, record);
    }
    if (const std::optional<RuleSign> rule =
            ruleInWords(withoutNamesOf(rules, field("rules").left(limits::line)))) {
        applyRule(*rule, record);
    }
    return record;
}

} // namespace tokisuji
