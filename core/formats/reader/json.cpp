#include "core/formats/reader/json.h"

#include "core/formats/encoding.h"
#include "core/formats/grids/one_line.h"
#include "core/formats/grids/row.h"
#include "core/formats/json_fields.h"
#include "core/formats/nine.h"
#include "core/formats/other_sizes.h"
#include "core/formats/programs/json_saves.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

/// The first line, if it is a whole entry of a file with one object a line. One that is cut short
/// must not swallow the next.
std::optional<QByteArrayView> soleLineOf(QByteArrayView text)
{
    const QByteArrayView line = text.first(text.indexOf('\n') + 1);
    const QByteArrayView content = line.trimmed();
    return content.size() > 2 && content[0] == '{' && content.back() != '[' &&
                   text.sliced(line.size()).startsWith('{')
               ? std::optional(line)
               : std::nullopt;
}

/// So many values cannot be parsed in bounded memory, but not all may be one document's.
bool cutAtValueLimit(QByteArray& bytes)
{
    qsizetype values = 0;
    for (qsizetype i = 0; i < bytes.size() && bytes.size() > limits::values; ++i) {
        const char byte = bytes.at(i);
        values += byte == ',' || byte == '[' || byte == '{' ? 1 : 0;
        if (values > limits::values) {
            bytes.truncate(i);
        }
    }
    return values > limits::values;
}

/// Qt is shown ever more of the text, until it finds the document's end or a fault before it.
QJsonValue takeJson(TextSource& text)
{
    constexpr qsizetype longestLiteral = 16;
    for (qsizetype size = 4 * limits::kibibyte;; size = std::min(4 * size, limits::document + 1)) {
        const QByteArrayView ahead = text.peek(size);
        QByteArray bytes = soleLineOf(ahead).value_or(ahead).toByteArray();
        const bool isAll = bytes.size() < size;
        const bool tooMany = cutAtValueLimit(bytes);
        QJsonParseError error;
        QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (error.error == QJsonParseError::GarbageAtEnd) {
            bytes.truncate(error.offset);
            document = QJsonDocument::fromJson(bytes, &error);
        }
        const bool cutShort = error.offset + longestLiteral > bytes.size();
        if (error.error == QJsonParseError::NoError) {
            text.skip(std::max(bytes.lastIndexOf('}'), bytes.lastIndexOf(']')) + 1);
            return document.isObject() ? QJsonValue(document.object()) : document.array();
        }
        if (error.error == QJsonParseError::DeepNesting) {
            text.giveUp(Refusal::tooDeep());
        }
        if (cutShort && tooMany) {
            text.giveUp(Refusal(
                Formats::tr("The document holds more than %1 values.").arg(limits::values)));
        }
        if (cutShort && bytes.size() > limits::document) {
            text.giveUp(Refusal::tooLarge());
        }
        if (!cutShort || isAll) {
            // What is indented, or closes a bracket, after the fault still belongs to the document.
            const QByteArray sound = bytes.left(error.offset).trimmed();
            text.skip(sound.lastIndexOf('\n') + 1);
            do {
                text.skipLine();
            } while (!text.atEnd() && QByteArrayView(" \t\"]}").contains(text.peek(1)[0]));
            throw Refusal(
                Formats::tr("This is not valid JSON: it is damaged or cut short at its line %1.")
                    .arg(sound.count('\n') + 1));
        }
    }
}

/// The cells of a list of short values, or of a string of about nine. Empty for anything else.
QStringList cellsIn(const QJsonValue& value)
{
    if (const QString text = value.toString();
        std::abs(text.size() - gridSide) <= 1 && isMostlyCells(text)) {
        return text.split(QString(), Qt::SkipEmptyParts);
    }
    QStringList cells;
    for (const QJsonValue element : value.toArray()) {
        cells << scalarText(element);
        if (element.isArray() || element.isObject() || element.isBool() ||
            cells.back().size() > 2) {
            return {};
        }
    }
    return cells;
}

/// The cells of one list, or of a list of rows. Empty if it is some other list.
QStringList cellsInList(const QJsonArray& list)
{
    constexpr qsizetype widest = otherSides.back();
    if (QStringList cells = cellsIn(list); cells.size() > gridCells / 2) {
        return cells;
    }
    QList<QStringList> rows;
    for (const QJsonValue row : list) {
        rows << cellsIn(row);
        if (rows.back().size() <= boxSide || rows.back().size() > widest ||
            list.size() <= boxSide) {
            return {};
        }
    }
    const qsizetype side =
        !rows.isEmpty() && rows[0].size() == rows.size() ? rows.size() : gridSide;
    QStringList cells;
    for (const QStringList& row : std::as_const(rows)) {
        if (row.size() != side) {
            throw Refusal::count(side, row.size());
        }
        cells << row;
    }
    if (side != gridSide && !otherSizeIn(Cells(cells.begin(), cells.end()))) {
        throw unreadableSquare(side);
    }
    return cells;
}

/// Finds the puzzles and the rules anywhere in a document.
class JsonSearch {
public:
    explicit JsonSearch(TextSource& text) : text_(text) {}

    /// Returns a rule that it found with no puzzle beside it, which is then one for those above.
    std::optional<RuleSign> search(const QJsonValue& value, int depth)
    {
        try {
            if (depth > limits::nesting) {
                throw Refusal::tooDeep();
            }
            if (value.isObject()) {
                return searchObject(value.toObject(), depth);
            }
            if (value.isString()) {
                searchString(folded(value.toString().left(limits::line)).remove(u'\n') + u' ');
            } else if (const QStringList cells = cellsInList(value.toArray()); !cells.empty()) {
                records.push_back(readTable(Cells(cells.begin(), cells.end())));
                return std::nullopt;
            }
        } catch (const Refusal& refusal) {
            records.push_back({0, refusal.fault()});
            return std::nullopt;
        }
        std::optional<RuleSign> rule;
        for (const QJsonValue element : value.toArray()) {
            if (text_.isStopped()) {
                break;
            }
            const std::optional<RuleSign> found = search(element, depth + 1);
            rule = rule ? rule : found;
        }
        return rule;
    }

    std::deque<Record> records;

private:
    void searchString(QString text)
    {
        const std::vector<Record> found = takePuzzlesInLine(text);
        records.insert(records.end(), found.begin(), found.end());
        // Other numbers are often kept in a string too, so only a sound puzzle counts.
        const std::optional<Record> separated = text.size() > gridCells && found.empty()
                                                    ? separatedPuzzleIn(tokensOf(text))
                                                    : std::nullopt;
        if (separated && isSound(*separated)) {
            records.push_back(*separated);
        }
    }

    static bool isSound(const Record& record)
    {
        const auto* state = record.state();
        return state != nullptr && hasEnoughGivens(state->givens) && !isNoise(state->givens);
    }

    /// Another key may hold the object's puzzle again, as a link or in another form.
    void dropCopy(std::ptrdiff_t first, std::ptrdiff_t own)
    {
        if (own > first && own + 1 == std::ssize(records) && isSound(records[first]) &&
            isSound(records[own]) &&
            std::get<PuzzleState>(records[first].reading) ==
                std::get<PuzzleState>(records[own].reading)) {
            records.pop_back();
        }
    }

    static bool isAnswerKey(const QString& key)
    {
        const QString name = key.toLower().remove("unsolved").remove("unanswer");
        return name.contains(u"solution") || name.contains(u"solved") || name.contains(u"answer");
    }

    /// The puzzle comes first and its answers last, so that they can be told from other puzzles.
    static QStringList keysInOrder(const QJsonObject& object)
    {
        QStringList keys = object.keys();
        std::ranges::stable_partition(keys, std::not_fn(isAnswerKey));
        std::ranges::stable_partition(keys, [](const QString& key) { return key == u"puzzle"; });
        if (object.contains(u"puzzle") && object.contains(u"format")) {
            keys.removeOne(u"text"); // As `convert --json` writes it.
        }
        return keys;
    }

    static std::optional<RuleSign> ruleAt(const QString& key, const QJsonValue& value)
    {
        static const QRegularExpression about(
            QStringLiteral("(?i)^(?:(variant)|(.*type$|mode$|rule)|comment|note|description)"));
        static const QRegularExpression classic(QStringLiteral(
            "(?i)^(?:\\d*|none|sudoku)$|classic|standard|normal|regular|default|9.9"));
        if (namesRule(key) && isSet(value)) {
            return RuleSign{excerpt(key), true};
        }
        const QRegularExpressionMatch match = about.match(key);
        if (!match.hasMatch() || value.isBool()) {
            return std::nullopt;
        }
        const QString text = value.toVariant().toStringList().join(u',').left(limits::line);
        const bool named = match.lastCapturedIndex() > 0 && !text.contains(u' ') && namesRule(text);
        return named || (match.hasCaptured(1) && !text.contains(classic))
                   ? RuleSign{excerpt(text), true}
                   : ruleInWords(text);
    }

    std::optional<RuleSign> searchObject(const QJsonObject& object, int depth)
    {
        if (const std::vector<Record> saves = savesIn(object); !saves.empty()) {
            records.insert(records.end(), saves.begin(), saves.end());
            return std::nullopt;
        }
        const QStringList keys = keysInOrder(object);
        const auto first = std::ssize(records);
        std::optional<RuleSign> rule;
        for (const QString& key : keys) {
            const auto own = std::ssize(records);
            const QJsonValue value = object[key];
            const std::optional<RuleSign> below =
                text_.isStopped() ? std::nullopt : search(value, depth + 1);
            const bool besidePuzzle = own > first && keys[0] == u"puzzle";
            std::optional<RuleSign> named = ruleAt(key, value);
            if (own < std::ssize(records) && (besidePuzzle || named || isAnswerKey(key))) {
                const auto isPart = [&](const Record& record) {
                    return isPartOf(own > first ? &records[first] : nullptr, record,
                                    named || isAnswerKey(key), value);
                };
                records.erase(std::remove_if(records.begin() + own, records.end(), isPart),
                              records.end());
            }
            dropCopy(first, own);
            // A key such as `killer` that holds puzzles says nothing of the others.
            if (own < std::ssize(records)) {
                refuseFrom(own, std::exchange(named, std::nullopt));
            }
            for (const std::optional<RuleSign>& found : {named, below}) {
                rule = found && !(rule && rule->certain) ? found : rule;
            }
        }
        refuseFrom(first, rule);
        return first == std::ssize(records) ? rule : std::nullopt;
    }

    void refuseFrom(std::ptrdiff_t first, const std::optional<RuleSign>& rule)
    {
        for (auto each = records.begin() + first;
             rule && each != records.end() && !text_.isStopped(); ++each) {
            applyRule(*rule, *each);
        }
    }

    /// Whether a record is only the solution, the progress, the notes or the regions of a puzzle.
    static bool isPartOf(const Record* puzzle, const Record& record, bool keySaysSo,
                         const QJsonValue& value)
    {
        const auto* state = record.state();
        if (state == nullptr) {
            return keySaysSo ? !value[0].isObject() : value[0].isDouble();
        }
        const auto* givens = puzzle != nullptr ? puzzle->state() : nullptr;
        return state->givens.isFull() || !isSound(record) ||
               (givens != nullptr && isSound(*puzzle) && !value[0].isString() &&
                givens->rules() == state->rules() && keepsDigitsOf(state->digits, givens->givens));
    }

    TextSource& text_;
};

} // namespace

bool startsJson(QByteArrayView text)
{
    static const QRegularExpression start(QStringLiteral(
        R"(^(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|(?:\[\s*){1,3}(?:\d|null|".?"),\s*\n|\[{3}[\d"n][^\n]{200}))"));
    return (text.startsWith('{') || text.startsWith('[')) &&
           start.match(QString::fromLatin1(text)).hasMatch();
}

void readJson(TextSource& text, FreeText& out)
{
    const qint64 line = text.line();
    JsonSearch json(text);
    if (const std::optional<RuleSign> rule = json.search(takeJson(text), 1)) {
        json.records.push_back({0, Refusal::variant(rule->name).fault()});
    } else if (json.records.empty()) {
        json.records.push_back({0, Fault{Formats::tr("This JSON holds no puzzle.")}});
    }
    for (; !json.records.empty() && !text.isStopped(); json.records.pop_front()) {
        json.records.front().line = line;
        out.add(json.records.front());
    }
}

} // namespace tokisuji
