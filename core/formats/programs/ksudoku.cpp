#include "core/formats/programs/ksudoku.h"

#include "core/formats/cell_text.h"
#include "core/formats/design_text.h"
#include "core/formats/encoding.h"
#include "core/formats/searches.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// KSudoku's cells run column by column.
Cell cellDownColumns(int index, int side)
{
    return Cell::at(index % side, index / side);
}

/// Says which of a list of houses are the lines, the diagonals and the regions. None unless all the
/// lines are among them.
std::optional<Design> designWithHouses(int side, std::vector<CellSet> houses)
{
    const auto take = [&](const CellSet& house) { return std::erase(houses, house) > 0; };
    const Rules crossed = rulesOf({side, {}, {Diagonals{}}});
    if (!std::ranges::all_of(crossed.lines(),
                             [&](House line) { return take(crossed.cellsOf(line)); })) {
        return std::nullopt;
    }
    const Diagonals diagonals{take(crossed.cellsOf(House::of(HouseKind::Diagonal, 0))),
                              take(crossed.cellsOf(House::of(HouseKind::Diagonal, 1)))};
    Design design = Design::plain(side);
    if (design.regions.empty() || !std::ranges::all_of(design.regions, [&](const CellSet& box) {
            return std::ranges::count(houses, box) > 0;
        })) {
        design.regions.clear();
        CellSet covered;
        for (const CellSet& house : houses) {
            if (!house.intersects(covered)) {
                covered |= design.regions.emplace_back(house);
            }
        }
        design.regions.resize(covered == crossed.cells() ? design.regions.size() : 0);
    }
    std::ranges::for_each(design.regions, take);
    design.rules = {diagonals, ExtraRegions{houses}};
    return design;
}

std::vector<Cell> kSudokuCells(const XmlStream& xml, int side, const char* field)
{
    std::vector<Cell> cells;
    for (const QString& index : xml.textBefore().simplified().split(u' ')) {
        cells.push_back(cellDownColumns(numberIn(index, side * side - 1, field), side));
    }
    return cells;
}

/// From the children of a custom graph. None if one of them is neither a house nor a sum.
std::optional<Design> customDesign(XmlStream& xml, int side)
{
    constexpr std::size_t mostHouses = 128;
    constexpr int largestSum = 999;
    std::vector<CellSet> houses;
    Clues clues;
    while (xml.nextTag() && xml.name() != u"graph") {
        const QXmlStreamAttributes tag = xml.attributes();
        if (houses.size() > mostHouses || std::ssize(clues.drawn) > Clues::most) {
            return std::nullopt;
        }
        if (xml.name() == u"sudokugroups" && xml.isStartElement()) {
            numberIn(tag.value("at"), 0, "at");
            const Rules grid =
                rulesOf(tag.value("withblocks") == u"0" ? Design{side} : Design::plain(side));
            for (const House house : grid.houses()) {
                houses.push_back(grid.cellsOf(house));
            }
        } else if (xml.name() == u"clique" && xml.nextTag()) {
            houses.push_back(Clue{.cells = kSudokuCells(xml, side, "clique")}.cellSet());
        } else if (xml.name() == u"cage" && xml.nextTag()) {
            clues.drawn.push_back({ClueKind::Cage, kSudokuCells(xml, side, "cage"),
                                   numberIn(tag.value("value"), largestSum, "cage")});
            // Operator 4 adds, and one cell has none.
            if (tag.value("operator") != u"4" && clues.drawn.back().cells.size() > 1) {
                return std::nullopt;
            }
        } else if (xml.name() != u"sudokugroups") {
            return std::nullopt;
        }
    }
    std::optional<Design> design = designWithHouses(side, houses);
    if (design) {
        design->rules.emplace_back(std::move(clues));
    }
    return design;
}

/// From the start of a `graph`.
Rules kSudokuRules(XmlStream& xml)
{
    constexpr int largestOrder = 100;
    const QXmlStreamAttributes graph = xml.attributes();
    const QStringView type = graph.value("type");
    const QStringView shape = graph.value("specific-type");
    const bool plain = shape.isEmpty() || shape == u"Plain";
    const auto refusal = [&] {
        return Refusal::variant("KSudoku " + excerpt(plain ? type : shape));
    };
    if (type == u"sudoku" ? !plain : type != u"custom" || shape == u"Mathdoku") {
        throw refusal();
    }
    const Rules& usual = plainRules(numberIn(graph.value("order"), largestOrder, "order"));
    if (type == u"sudoku") {
        return usual;
    }
    const bool isOneGrid = graph.value("sizeX").toInt() == usual.side() &&
                           graph.value("sizeY").toInt() == usual.side() &&
                           graph.value("sizeZ").toInt() <= 1;
    const auto custom = isOneGrid ? customDesign(xml, usual.side()) : std::nullopt;
    const Rules rules = custom ? rulesOf(*custom) : throw refusal();
    return shape == u"KillerSudoku" && !rules.hasClues() ? throw Refusal::damaged("cage") : rules;
}

/// `_` is a blank, and `b` is 1.
Grid kSudokuGivens(const QString& text, const Rules& rules)
{
    const QString values = folded(text).simplified().remove(u' ');
    if (values.size() != rules.cellCount()) {
        throw Refusal::count(rules.cellCount(), values.size());
    }
    const QStringView symbols = QStringView(u"_bcdefghijklmnopq").first(rules.side() + 1);
    Grid givens(rules);
    for (int index = 0; index < rules.cellCount(); ++index) {
        const auto value = static_cast<int>(symbols.indexOf(values[index]));
        requireOf("values", value >= 0);
        givens.setValue(cellDownColumns(index, rules.side()), value);
    }
    return givens;
}

/// Hint and Solve flag their digits as given too, so that counts only in a grid that is typed in.
void replayKSudokuEvent(const QXmlStreamAttributes& event, bool typedIn, Board& board)
{
    const Rules& rules = board.givens.rules();
    const Cell cell = cellDownColumns(
        numberIn(event.value("index"), rules.cellCount() - 1, "index"), rules.side());
    const QStringView marks = event.value("markers").trimmed();
    const QStringView value = event.hasAttribute("markers") ? u"0" : event.value("value");
    board.marks[cell] = rules.digits().where(
        [&](Digit digit) { return digit.index() < marks.size() && marks[digit.index()] != u'0'; });
    board.write(cell, digitOrBlank(numberIn(value, rules.side(), "value"), rules.side()),
                typedIn && event.value("given") == u"true");
}

} // namespace

Record readKSudoku(XmlStream& xml)
{
    Rules rules;
    std::optional<Board> board;
    std::optional<Grid> solution;
    bool typedIn = false;
    std::chrono::duration<double, std::milli> elapsed{};
    while (xml.nextTag()) {
        if (xml.isEndElement()) {
            if (xml.name() == u"values") {
                board.emplace(PuzzleState(kSudokuGivens(xml.textBefore(), rules)));
                typedIn = board->givens.filledCells().empty() && !rules.hasClues();
            } else if (xml.name() == u"solution" && rules.hasClues()) {
                solution = kSudokuGivens(xml.textBefore(), rules);
            }
        } else if (xml.name() == u"game") {
            elapsed = decltype(elapsed)(xml.attributes().value("msecs-elapsed").toDouble());
        } else if (xml.name() == u"graph") {
            rules = kSudokuRules(xml);
        } else if (xml.name() == u"simple-event" && board) {
            replayKSudokuEvent(xml.attributes(), typedIn, *board);
        }
    }
    requireOf("values", board && board->givens.rules() == rules);
    board->elapsed = elapsed;
    Record record = board->record();
    if (solution && solution->isFull() && solution->rules() == rules) {
        requireSolution(*solution, record);
    }
    return record;
}

} // namespace tokisuji
