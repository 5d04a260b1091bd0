#include "core/formats/clue_text.h"

#include "core/formats/encoding.h"
#include "core/formats/qt_notation.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// In the order of ClueKind.
constexpr std::array<ClueNames, static_cast<int>(ClueKind::NoDot)> clueNames{{
    {"cage", "killercage", QT_TRANSLATE_NOOP("Formats", "cage"),
     QT_TRANSLATE_NOOP("Formats",
                       "Digits in a cage differ, and add up to its number if it has one.")},
    {"inequality", "thermometer", QT_TRANSLATE_NOOP("Formats", "inequality sign"),
     QT_TRANSLATE_NOOP("Formats", "Digits rise along a thermometer from its bulb.")},
    {"thermometer", "thermometer", QT_TRANSLATE_NOOP("Formats", "thermometer"),
     QT_TRANSLATE_NOOP("Formats", "Digits rise along a thermometer from its bulb.")},
    {"difference", "difference", QT_TRANSLATE_NOOP("Formats", "white dot"),
     QT_TRANSLATE_NOOP("Formats",
                       "Digits with a white dot between them differ by 1, or by its number.")},
    {"ratio", "ratio", QT_TRANSLATE_NOOP("Formats", "black dot"),
     QT_TRANSLATE_NOOP("Formats",
                       "Of two digits with a black dot between them, one is twice the other, "
                       "or as many times as its number.")},
    {"xv", "xv", QT_TRANSLATE_NOOP("Formats", "X or V"),
     QT_TRANSLATE_NOOP("Formats",
                       "Digits with an X between them add up to 10, and with a V to 5.")},
    {"arrow", "arrow", QT_TRANSLATE_NOOP("Formats", "arrow"),
     QT_TRANSLATE_NOOP("Formats", "Digits along an arrow add up to the number in its circle.")},
    {"renban", "renban", QT_TRANSLATE_NOOP("Formats", "renban line"),
     QT_TRANSLATE_NOOP("Formats", "A pink line holds a run of consecutive digits, in any order.")},
    {"whisper", "whispers", QT_TRANSLATE_NOOP("Formats", "whisper line"),
     QT_TRANSLATE_NOOP("Formats", "Neighbours on a green line differ by %1 or more.")},
    {"palindrome", "palindrome", QT_TRANSLATE_NOOP("Formats", "palindrome line"),
     QT_TRANSLATE_NOOP("Formats", "A grey line with no bulb reads the same from both ends.")},
}};

constexpr std::array<std::pair<QStringView, bool Clues::*>, 3> negativeTerms{{
    {u"non-consecutive", &Clues::marksEveryConsecutivePair},
    {u"non-double", &Clues::marksEveryDouble},
    {u"non-xv", &Clues::marksEveryXv},
}};

bool takesAValue(ClueKind kind)
{
    using enum ClueKind;
    return kind == Cage || kind == Difference || kind == Ratio || kind == Xv || kind == Whisper;
}

/// A letter for the row and a symbol for the column, so `b3` is r2c3.
QString shortNamesOf(const std::vector<Cell>& cells)
{
    QString names;
    for (const Cell cell : cells) {
        names += QChar(u'a' + cell.row());
        names += QLatin1Char(cellSymbols[cell.column() + 1]);
    }
    return names;
}

std::optional<std::vector<Cell>> cellsWithShortNames(QStringView names)
{
    std::vector<Cell> cells;
    for (; names.size() >= 2; names = names.sliced(2)) {
        const int row = names[0].unicode() - u'a';
        const std::size_t column = cellSymbols.substr(1).find(names[1].toLatin1());
        if (row < 0 || row >= largestSide || column == std::string_view::npos) {
            return std::nullopt;
        }
        cells.push_back(Cell::at(row, static_cast<int>(column)));
    }
    return names.isEmpty() ? std::optional(cells) : std::nullopt;
}

/// Its value, or a bulb of several cells and a dash, and then its cells.
QString textOfClue(const Clue& clue)
{
    return (clue.value > 0 ? QString::number(clue.value) : QString()) +
           (clue.bulb.size() > 1 ? shortNamesOf(clue.bulb) + u'-' : QString()) +
           shortNamesOf(clue.cells);
}

std::optional<Clue> clueInText(ClueKind kind, QStringView text)
{
    constexpr qsizetype longestValue = 3;
    const qsizetype digits =
        std::ranges::find_if(text, [](QChar each) { return each < u'0' || each > u'9'; }) -
        text.begin();
    const qsizetype dash = kind == ClueKind::Arrow ? text.indexOf(u'-') : -1;
    const auto cells = cellsWithShortNames(text.sliced(std::max(digits, dash + 1)));
    const auto bulb = cellsWithShortNames(kind == ClueKind::Arrow ? text.left(dash > 0 ? dash : 2)
                                                                  : QStringView());
    if (!cells || !bulb || digits > (takesAValue(kind) ? longestValue : 0)) {
        return std::nullopt;
    }
    return Clue{kind, *cells, text.first(digits).toInt(), *bulb};
}

QString causeOf(ClueFlaw flaw)
{
    switch (flaw) {
    case ClueFlaw::OffTheGrid:
        return Formats::tr("It has a cell outside the grid.");
    case ClueFlaw::TooFewCells:
        return Formats::tr("It has too few cells.");
    case ClueFlaw::TooManyCells:
        return Formats::tr("It has too many cells.");
    case ClueFlaw::RepeatsACell:
        return Formats::tr("It has the same cell twice.");
    case ClueFlaw::NotNeighbours:
        return Formats::tr("Its cells do not share a side.");
    case ClueFlaw::NoBulb:
        return Formats::tr("It does not start in its circle.");
    case ClueFlaw::Impossible:
        break;
    }
    return Formats::tr("No digits of this grid can satisfy it.");
}

} // namespace

const ClueNames& namesOf(ClueKind kind)
{
    return clueNames.at(static_cast<int>(kind));
}

QStringList termsOfClues(const Clues& clues)
{
    QStringList terms;
    std::optional<ClueKind> kind;
    for (const Clue& clue : clues.drawn) {
        if (std::exchange(kind, clue.kind) == clue.kind) {
            terms.back() += u'+' + textOfClue(clue);
        } else {
            terms << fromAscii(namesOf(clue.kind).term) + u'=' + textOfClue(clue);
        }
    }
    for (const auto& [term, rule] : negativeTerms) {
        if (clues.*rule) {
            terms << term.toString();
        }
    }
    return terms;
}

bool addClueTerm(QStringView name, QStringView value, Clues& clues)
{
    for (const auto& [term, rule] : negativeTerms) {
        if (name == term && value.isEmpty()) {
            clues.*rule = true;
            return true;
        }
    }
    const auto* names = std::ranges::find_if(
        clueNames, [&](const ClueNames& each) { return name == QLatin1StringView(each.term); });
    if (names == clueNames.end()) {
        return false;
    }
    for (const QStringView text : value.tokenize(u'+')) {
        const auto clue = clueInText(static_cast<ClueKind>(names - clueNames.begin()), text);
        if (!clue || text.isEmpty()) {
            throw Refusal::damaged(name.toString() + u'=' + excerpt(text.left(limits::ruleName)));
        }
        clues.drawn.push_back(*clue);
    }
    return true;
}

Refusal wrongClue(const Clue& clue, const QString& cause)
{
    const std::vector<Cell>& cells = clue.cells.empty() ? clue.bulb : clue.cells;
    QStringList names;
    for (const Cell cell : cells) {
        if (names.size() == largestSide + 1) {
            names << QStringLiteral("…");
            break;
        }
        names << fromAscii(notation(cell));
    }
    const bool showsValue = clue.value != 0 && clue.kind != ClueKind::Xv;
    const QString label = Formats::tr(namesOf(clue.kind).label) +
                          (showsValue ? u' ' + QString::number(clue.value) : QString());
    return Refusal(
        Formats::tr("This clue is wrong: %1 (%2). %3").arg(label, names.join(u' '), cause));
}

void checkClues(const Clues& clues, int side)
{
    qsizetype cells = 0;
    for (const Clue& clue : clues.drawn) {
        if (const std::optional<ClueFlaw> flaw = flawIn(clue, side)) {
            throw wrongClue(clue, causeOf(*flaw));
        }
        cells += std::ssize(clue.cells);
    }
    if (std::ssize(clues.drawn) > Clues::most || cells > limits::clueCells) {
        throw Refusal(Formats::tr("A puzzle may have up to %1 clues, with %2 cells in all.")
                          .arg(Clues::most)
                          .arg(limits::clueCells));
    }
}

} // namespace tokisuji
