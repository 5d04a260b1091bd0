#include "core/formats/programs/solo.h"

#include "core/formats/cell_text.h"
#include "core/formats/design_text.h"
#include "core/formats/encoding.h"
#include "core/formats/programs/cages.h"

#include <QMap>
#include <QRegularExpression>

namespace tokisuji {
namespace {

/// Decimal numbers with `_` between them, and a letter for each run of 1 to 26 blanks, which are 0.
std::vector<int> soloNumbers(QStringView description, int most, int count)
{
    std::vector<int> numbers;
    for (QStringView rest = description.left(limits::line); !rest.isEmpty();) {
        qsizetype size = 1;
        if (rest[0] >= u'a' && rest[0] <= u'z') {
            numbers.insert(numbers.end(), rest[0].unicode() - u'a' + 1, 0);
        } else if (rest[0] != u'_') {
            // Up to 9 a number is one character, whether or not a `_` follows it.
            while (most > classicSide && size < rest.size() && rest[size].isDigit()) {
                ++size;
            }
            const int number = numberIn(rest.first(size), most, "DESC");
            numbers.push_back(number > 0 ? number : throw Refusal::damaged("DESC"));
        }
        rest = rest.sliced(size);
    }
    return std::ssize(numbers) == count ? numbers
                                        : throw Refusal::count(count, std::ssize(numbers));
}

Grid soloCells(QStringView description, const Rules& rules)
{
    Grid grid(rules);
    for (int cell = 0;
         const int value : soloNumbers(description, rules.side(), rules.cellCount())) {
        grid.setValue(rules.cellNumbered(cell++), value);
    }
    return grid;
}

/// Whether each inner edge is open: those between columns row by row, then those between rows
/// column by column. A letter is so many open edges and a wall, but `z` has no wall.
std::vector<bool> soloOpenEdges(const QString& code, int side)
{
    // Versions differ on how many edges a `z` is.
    for (const int longest : {25, 26}) {
        std::vector<bool> open;
        for (const QChar each : code.left(limits::kibibyte)) {
            requireOf("DESC", each == u'_' || (each >= u'a' && each <= u'z'));
            const int run = each == u'_' ? 0 : each.unicode() - u'a' + 1;
            open.insert(open.end(), each == u'z' ? longest : run, true);
            open.insert(open.end(), each == u'z' ? 0 : 1, false);
        }
        if (std::ssize(open) == 2 * side * (side - 1) + 1) {
            open.pop_back();
            return open;
        }
    }
    throw Refusal::damaged("DESC");
}

std::vector<CellSet> soloRegions(const QString& code, int side)
{
    Parts parts(side);
    for (int edge = 0; const bool isOpen : soloOpenEdges(code, side)) {
        const auto [line, along] = std::div(edge++, side - 1);
        const bool acrossRows = line >= side;
        const int first = acrossRows ? along * side + line - side : line * side + along;
        if (isOpen) {
            parts.join(first, first + (acrossRows ? side : 1));
        }
    }
    return parts.regions();
}

Grid soloGivens(const QString& parameters, const QString& description)
{
    // The boxes come first. Of the letters after them, j, x and k change the rules.
    static const QRegularExpression form(
        QStringLiteral(R"(^([0-9]{1,2})(?:x([0-9]{1,2}))?(\w*)$)"));
    const QRegularExpressionMatch match = form.match(parameters);
    requireOf("PARAMS", match.hasMatch());
    const QString letters = match.captured(3);
    const int height = match.captured(1).toInt();
    const int unstatedWidth = letters.contains(u'j') ? 1 : height;
    const int width = match.hasCaptured(2) ? match.captured(2).toInt() : unstatedWidth;
    Design design = plainRules(qint64{height} * width).design();
    const bool jigsaw = letters.contains(u'j') || width == 1;
    const bool killer = letters.contains(u'k');
    // The givens, and then a jigsaw's regions, and then a killer's cages and their sums.
    const QStringList parts = description.split(u',');
    requireOf("DESC", parts.size() == 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0));
    design.regions = jigsaw ? soloRegions(parts[1], design.side) : boxesOf({height, width});
    if (letters.contains(u'x')) {
        design.rules.emplace_back(Diagonals{});
    }
    if (killer) {
        constexpr int largestSum = 999;
        const std::vector<int> sums =
            soloNumbers(parts.back(), largestSum, design.side * design.side);
        design.rules.emplace_back(
            cagesOf(soloRegions(parts[parts.size() - 2], design.side), sums, design.side));
    }
    return soloCells(parts[0], rulesOf(design));
}

/// `R` writes a digit and `P` toggles a mark, both at x, y. `M` writes every mark, and `S` solves.
void replaySoloMove(const QString& move, Board& board)
{
    const Rules rules = board.givens.rules();
    const auto number = [&](int field, int most) {
        return numberIn(move.mid(1).section(u',', field, field), most, "MOVE");
    };
    if (move.startsWith(u'R') || move.startsWith(u'P')) {
        const Cell cell = Cell::at(number(1, rules.side() - 1), number(0, rules.side() - 1));
        const std::optional<Digit> digit = digitOrBlank(number(2, rules.side()), rules.side());
        if (move[0] == u'P' && digit) {
            board.marks[cell].set(*digit, !board.marks[cell].contains(*digit));
        } else {
            board.write(cell, digit);
            board.marks[cell] = {};
        }
    } else if (move == u"M") {
        board.marks.fill(rules.digits());
    } else if (move.startsWith(u'S')) {
        board.write(soloCells(move.mid(1).replace(u',', u'_'), rules));
    } else {
        requireOf("MOVE", move.isEmpty());
        board = Board(PuzzleState(board.givens));
    }
}

} // namespace

Record readSoloId(const QString& id)
{
    if (!id.contains(u':')) {
        throw Refusal(Formats::tr("This is only a random seed of Solo. Copy its game ID instead, "
                                  "which holds the puzzle."));
    }
    return {0, PuzzleState(soloGivens(id.section(u':', 0, 0), id.section(u':', 1)))};
}

bool startsSoloSave(QByteArrayView text)
{
    constexpr qsizetype deepestIndent = 24;
    constexpr QByteArrayView mark = "SAVEFILE:";
    const qsizetype found =
        text.first(std::min(text.size(), deepestIndent + mark.size())).indexOf(mark);
    return found >= 0 && !text.first(found).contains('\n');
}

Record readSoloSave(TextSource& text)
{
    static const QRegularExpression field(QStringLiteral(R"(^([A-Z]{1,8})\s*:\d+:(.*)$)"));
    QMap<QString, QString> fields;
    QStringList moves; // An empty one restarts.
    text.skipLine();
    for (qsizetype size = 0; !text.atEnd(); text.skipLine()) {
        const QByteArrayView bytes = text.peekLine().value_or("?");
        const QString line = folded(QString::fromUtf8(bytes)).trimmed();
        const QRegularExpressionMatch match = field.match(line);
        const QString key = match.captured(1);
        if (key == u"SAVEFILE" || (key.isEmpty() && !line.isEmpty())) {
            break;
        }
        size += bytes.size();
        if (size > limits::document) {
            text.giveUp(Refusal::tooLarge());
        }
        if (key == u"MOVE" || key == u"SOLVE" || key == u"RESTART") {
            moves << (key == u"RESTART" ? QString() : match.captured(2));
        } else if (QStringList{"GAME", "PARAMS", "CPARAMS", "DESC", "STATEPOS"}.contains(key)) {
            fields[key] = match.captured(2);
        }
    }
    if (fields["GAME"] != u"Solo") {
        throw Refusal(
            Formats::tr("This is a save of “%1”, and not of Solo.").arg(excerpt(fields["GAME"])));
    }
    Board board(PuzzleState(soloGivens(fields.value("CPARAMS", fields["PARAMS"]), fields["DESC"])));
    // The moves after this position have been undone.
    const qsizetype done =
        fields.contains("STATEPOS") ? fields["STATEPOS"].toInt() - 1L : moves.size();
    requireOf("STATEPOS", done >= 0 && done <= moves.size());
    for (const QString& move : moves.first(done)) {
        replaySoloMove(move, board);
    }
    return board.record();
}

} // namespace tokisuji
