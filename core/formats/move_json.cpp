#include "core/formats/move_json.h"

#include "core/formats/json_fields.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace tokisuji {
namespace {

struct MoveType {
    const char* name;
    Move blank;
};

// These names, and those of the fields below, are in players' files and must never change.
const std::array<MoveType, std::variant_size_v<Move>> moveTypes{{
    {"digit", ToggleDigit{}},
    {"mark", ToggleMark{}},
    {"corner-mark", ToggleCornerMark{}},
    {"cell-colour", ToggleCellColour{}},
    {"mark-colour", ToggleMarkColour{}},
    {"erase", Erase{}},
    {"erase-colours", EraseColours{}},
    {"fill-marks", FillMarks{}},
    {"declare-complete", DeclareMarksComplete{}},
    {"hint", ApplyHint{}},
    {"correct", Correct{}},
    {"restart", Restart{}},
    {"combination", ToggleCombination{}},
    {"colour", ToggleColour{}},
    {"links", SetLinks{}},
    {"chain", ApplyChain{}},
    {"position", SetPosition{}},
    {"suppose", Suppose{}},
    {"keep", KeepTrial{}},
    {"drop", DropTrial{}},
}};

void visitLinks(const FieldWriter& writer, const char* key, const DrawnLinks& links)
{
    writer.object[key] = jsonArrayOf(links, [](const DrawnLink& link) {
        QJsonObject object;
        const FieldWriter field{object};
        field("from", link.from.candidates());
        field("to", link.to.candidates());
        field("strong", link.isStrong);
        return object;
    });
}

void visitLinks(const FieldReader& reader, const char* key, DrawnLinks& links)
{
    for (const QJsonValue each : reader.array(key)) {
        const QJsonObject object = each.toObject();
        const FieldReader field{object, reader.rules};
        const auto node = [&field](const char* end) {
            CandidateSet candidates;
            field(end, candidates);
            return digitsOf(candidates).isSingle()
                       ? Node{candidates.first().digit(), cellsOf(candidates)}
                       : throw badField(end);
        };
        links.push_back({node("from"), node("to")});
        field("strong", links.back().isStrong);
    }
    if (std::ssize(links) > mostDrawnLinks) {
        throw badField(key);
    }
}

/// Hands each field that the move has to a FieldWriter or a FieldReader.
template <typename Field>
void visitFields(Move& anyMove, const Field& field)
{
    std::visit(
        [&]<typename Type>(Type& move) {
            if constexpr (requires { move.cells; }) {
                field("cells", move.cells);
            }
            if constexpr (requires { move.digit; }) {
                field("digit", move.digit);
            }
            if constexpr (requires { move.colour; }) {
                field("colour", move.colour);
            }
            if constexpr (requires { move.mark; }) {
                field("mark", move.mark);
            } else if constexpr (requires { move.place; }) {
                field("place", move.place);
                field("remove", move.remove);
            } else if constexpr (std::is_same_v<Type, Correct>) {
                field("eraseDigits", move.eraseDigits);
                field("restoreMarks", move.restoreMarks);
            } else if constexpr (std::is_same_v<Type, Restart>) {
                field("withMarks", move.withMarks);
            } else if constexpr (std::is_same_v<Type, ToggleCombination>) {
                field("digits", move.digits);
            } else if constexpr (std::is_same_v<Type, SetLinks>) {
                visitLinks(field, "links", move.links);
            } else if constexpr (std::is_same_v<Type, DropTrial>) {
                field("refuted", move.refuted);
            }
        },
        anyMove);
}

} // namespace

QJsonObject toJson(Move move)
{
    const auto* type = std::ranges::find(moveTypes, move.index(),
                                         [](const MoveType& each) { return each.blank.index(); });
    QJsonObject object{{"type", type->name}};
    visitFields(move, FieldWriter{object});
    return object;
}

Move moveFromJson(const QJsonObject& object, const Rules& rules)
{
    const auto* type = std::ranges::find_if(
        moveTypes, [&](const MoveType& each) { return object["type"].toString() == each.name; });
    if (type == moveTypes.end()) {
        throw badField("type");
    }
    Move move = type->blank;
    visitFields(move, FieldReader{object, rules});
    return move;
}

} // namespace tokisuji
