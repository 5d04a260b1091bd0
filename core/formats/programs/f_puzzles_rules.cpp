#include "core/formats/programs/f_puzzles_rules.h"

#include "core/formats/clue_text.h"
#include "core/formats/design_text.h"
#include "core/formats/encoding.h"
#include "core/formats/f_puzzles_writer.h"
#include "core/formats/json_fields.h"
#include "core/model/notation.h"

#include <QJsonArray>

namespace tokisuji {
namespace {

/// Any cell that a grid can have, so that a clue which leaves this one can be named.
std::optional<Cell> fPuzzlesCell(const QJsonValue& name)
{
    return fromNotation<Cell>(name.toString().toLower().toStdString(), plainRules(largestSide));
}

CellSet setOfCells(const std::vector<Cell>& cells)
{
    return Clue{.cells = cells}.cellSet();
}

class ConstraintTaker {
public:
    ConstraintTaker(QJsonObject& puzzle, int side) : puzzle_(puzzle), side_(side) {}

    std::vector<Rule> rules()
    {
        takeCagesAndDots();
        takeLines();
        takeNegativeRules();
        checkClues(clues_, side_);
        takeExtraRegions();
        for (const char* key : {"line", "cage", "circle", "rectangle", "text"}) {
            dropDuplicates(key);
        }
        std::vector<Rule> rules{Diagonals{flag("diagonal-"), flag("diagonal+")},
                                Parity{markedCells("even"), markedCells("odd")}, extra_, clues_};
        for (const auto& [key, rule] :
             {std::pair<const char*, Rule>("disjointgroups", DisjointGroups{}),
              {"antiknight", AntiKnight{}},
              {"antiking", AntiKing{}}}) {
            if (flag(key)) {
                rules.push_back(rule);
            }
        }
        return rules;
    }

private:
    bool flag(const char* key) { return isSet(puzzle_.take(QLatin1StringView(key))); }

    QJsonArray list(const char* key)
    {
        const QJsonValue value = puzzle_.take(QLatin1StringView(key));
        return value.isArray() || !isSet(value) ? value.toArray() : throw Refusal::damaged(key);
    }

    static std::vector<Cell> cellsNamed(const QJsonValue& names, const char* key)
    {
        std::vector<Cell> cells;
        for (const QJsonValue name : names.toArray()) {
            const std::optional<Cell> cell = fPuzzlesCell(name);
            if (!cell) {
                throw Refusal::damaged(
                    excerpt(key + (u' ' + scalarText(name).left(limits::ruleName))));
            }
            cells.push_back(*cell);
        }
        return cells;
    }

    CellSet markedCells(const char* key)
    {
        CellSet cells;
        for (const QJsonValue mark : list(key)) {
            const std::optional<Cell> cell = fPuzzlesCell(mark["cell"]);
            requireOf(key, cell && plainRules(side_).cells().contains(*cell));
            cells.insert(*cell);
        }
        return cells;
    }

    void takeExtraRegions()
    {
        for (const QJsonValue entry : list("extraregion")) {
            const std::vector<Cell> cells = cellsNamed(entry["cells"], "extraregion");
            if (std::ssize(cells) < side_) {
                clues_.drawn.push_back({ClueKind::Cage, cells});
            } else {
                extra_.regions.push_back(setOfCells(cells));
            }
        }
    }

    void add(Clue clue, const QJsonValue& value)
    {
        const QString text = scalarText(value);
        bool valid = true;
        if (clue.kind == ClueKind::Xv) {
            const bool isX = text.toUpper() == u"X";
            valid = isX || text.toUpper() == u"V";
            clue.value = isX ? valueOfX : valueOfV;
        } else {
            clue.value = text.isEmpty() ? fPuzzlesDefault(clue.kind, side_) : text.toInt(&valid);
        }
        if (!valid) {
            throw wrongClue(
                clue,
                Formats::tr("“%1” cannot be its value.").arg(excerpt(text.left(limits::ruleName))));
        }
        clues_.drawn.push_back(std::move(clue));
    }

    /// A stray click beside real lines leaves one of a single cell. A renban's branches are one
    /// run.
    static std::vector<std::vector<Cell>> linesOf(const QJsonValue& entry, ClueKind kind)
    {
        std::vector<std::vector<Cell>> lines;
        std::vector<Cell> all;
        for (const QJsonValue names : entry["lines"].toArray()) {
            lines.push_back(cellsNamed(names, namesOf(kind).fPuzzlesKey));
            std::ranges::copy_if(lines.back(), std::back_inserter(all),
                                 [&](Cell cell) { return std::ranges::count(all, cell) == 0; });
        }
        if (kind == ClueKind::Renban) {
            return {all};
        }
        std::erase_if(lines, [](const std::vector<Cell>& line) { return line.size() < 2; });
        all.resize(std::min<std::size_t>(all.size(), 1));
        return lines.empty() ? std::vector<std::vector<Cell>>{all} : lines;
    }

    void takeCagesAndDots()
    {
        using enum ClueKind;
        for (const ClueKind kind : {Cage, Difference, Ratio, Xv}) {
            const char* key = namesOf(kind).fPuzzlesKey;
            for (const QJsonValue entry : list(key)) {
                add({kind, cellsNamed(entry["cells"], key)}, entry["value"]);
            }
        }
    }

    void takeLines()
    {
        using enum ClueKind;
        std::vector<std::pair<std::size_t, QJsonValue>> thermometers;
        for (const ClueKind kind : {Thermometer, Arrow, Renban, Whisper, Palindrome}) {
            const char* key = namesOf(kind).fPuzzlesKey;
            for (const QJsonValue entry : list(key)) {
                const std::vector<Cell> bulb =
                    cellsNamed(kind == Arrow ? entry["cells"] : QJsonValue(), key);
                for (const std::vector<Cell>& line : linesOf(entry, kind)) {
                    if (kind == Thermometer) {
                        thermometers.emplace_back(clues_.drawn.size(), entry["inequality"]);
                    }
                    add({kind, line, 0, bulb}, kind == Whisper ? entry["value"] : QJsonValue());
                }
            }
        }
        const bool areSigns = thermometersAreSigns(clues_);
        for (const auto& [index, isSign] : thermometers) {
            clues_.drawn[index].kind = isSign.toBool(areSigns) ? Inequality : Thermometer;
        }
    }

    void takeNegativeRules()
    {
        clues_.marksEveryConsecutivePair = flag("nonconsecutive");
        for (const QJsonValue rule : list("negative")) {
            const QString name = scalarText(rule);
            if (name != u"ratio" && name != u"xv") {
                throw Refusal::variant("f-puzzles negative " + excerpt(name));
            }
            (name == u"xv" ? clues_.marksEveryXv : clues_.marksEveryDouble) = true;
        }
    }

    /// A line or a cage repeats a clue of its sort with the same cells. A shape must also say so.
    bool isDuplicate(const QJsonValue& drawing, const char* key) const
    {
        const bool isLine = drawing["lines"].isArray();
        const bool isCage = qstrcmp(key, "cage") == 0;
        const QString value = scalarText(drawing["value"]);
        const auto repeatsAClue = [&](const QJsonValue& names) {
            CellSet cells;
            for (const QJsonValue name : names.toArray()) {
                const std::optional<Cell> cell = fPuzzlesCell(name);
                if (!cell) {
                    return false;
                }
                cells.insert(*cell);
            }
            const auto isRepeated = [&](const Clue& clue) {
                if (isCage) {
                    return clue.kind == ClueKind::Cage && cells == clue.cellSet() &&
                           (value.isEmpty() || value == QString::number(clue.value));
                }
                if (isLine && clue.kind != ClueKind::Renban) {
                    return clue.kind != ClueKind::Cage && cells == setOfCells(clue.cells);
                }
                return (isLine || isSet(drawing["fromConstraint"])) && !cells.empty() &&
                       cells.isSubsetOf(clue.cellSet());
            };
            return std::ranges::any_of(clues_.drawn, isRepeated) ||
                   (isCage && value.isEmpty() && std::ranges::count(extra_.regions, cells) > 0);
        };
        const QJsonArray parts = isLine ? drawing["lines"].toArray() : QJsonArray{drawing["cells"]};
        return std::ranges::all_of(std::vector<QJsonValue>(parts.begin(), parts.end()),
                                   repeatsAClue);
    }

    void dropDuplicates(const char* key)
    {
        QJsonArray others;
        for (const QJsonValue drawing : list(key)) {
            if (!isDuplicate(drawing, key)) {
                others.append(drawing);
            }
        }
        if (!others.isEmpty()) {
            puzzle_[QLatin1StringView(key)] = others;
        }
    }

    QJsonObject& puzzle_;
    int side_;
    Clues clues_;
    ExtraRegions extra_;
};

} // namespace

std::vector<Rule> takeFPuzzlesRules(QJsonObject& puzzle, int side)
{
    return ConstraintTaker(puzzle, side).rules();
}

} // namespace tokisuji
