#include "core/formats/json_fields.h"

#include "core/formats/cell_text.h"
#include "core/formats/qt_notation.h"

namespace tokisuji {
namespace {

template <typename Named>
Named parseName(const char* key, const QJsonValue& value)
{
    const std::optional<Named> named = fromNotation<Named>(value.toString().toStdString());
    if (!named) {
        throw BadField(key);
    }
    return *named;
}

template <typename Named>
BitSet<Named> parseNames(const char* key, const QJsonArray& names)
{
    BitSet<Named> set;
    for (const QJsonValue name : names) {
        set.insert(parseName<Named>(key, name));
    }
    return set;
}

} // namespace

void FieldWriter::operator()(const char* key, bool value) const
{
    object[key] = value;
}

void FieldWriter::operator()(const char* key, Digit digit) const
{
    object[key] = digit.value();
}

void FieldWriter::operator()(const char* key, Colour colour) const
{
    object[key] = colour.index() + 1;
}

void FieldWriter::operator()(const char* key, Candidate candidate) const
{
    object[key] = fromAscii(notation(candidate));
}

void FieldWriter::operator()(const char* key, const CellSet& cells) const
{
    object[key] = notationsOf(cells);
}

void FieldWriter::operator()(const char* key, const CandidateSet& candidates) const
{
    object[key] = notationsOf(candidates);
}

void FieldWriter::operator()(const char* key, const Grid& grid) const
{
    object[key] = fromAscii(notation(grid));
}

void FieldReader::operator()(const char* key, bool& value) const
{
    if (!object[key].isBool()) {
        throw BadField(key);
    }
    value = object[key].toBool();
}

void FieldReader::operator()(const char* key, Digit& digit) const
{
    digit = Digit::of(static_cast<int>(number(key, 1, Digit::count)));
}

void FieldReader::operator()(const char* key, Colour& colour) const
{
    colour = Colour::fromIndex(static_cast<int>(number(key, 1, Colour::count)) - 1);
}

void FieldReader::operator()(const char* key, Candidate& candidate) const
{
    candidate = parseName<Candidate>(key, object[key]);
}

void FieldReader::operator()(const char* key, CellSet& cells) const
{
    cells = parseNames<Cell>(key, array(key));
}

void FieldReader::operator()(const char* key, CandidateSet& candidates) const
{
    candidates = parseNames<Candidate>(key, array(key));
}

void FieldReader::operator()(const char* key, Grid& grid) const
{
    const Reading reading = readCells(object[key].toString());
    if (std::holds_alternative<Fault>(reading)) {
        throw BadField(key);
    }
    grid = std::get<PuzzleState>(reading).givens;
}

qint64 FieldReader::number(const char* key, qint64 least, qint64 most) const
{
    const qint64 value = object[key].toInteger(least - 1);
    if (value < least || value > most) {
        throw BadField(key);
    }
    return value;
}

QJsonArray FieldReader::array(const char* key) const
{
    if (!object[key].isArray()) {
        throw BadField(key);
    }
    return object[key].toArray();
}

} // namespace tokisuji
