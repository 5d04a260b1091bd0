#include "core/formats/programs/xml_saves.h"

#include "core/formats/encoding.h"
#include "core/formats/open_sudoku.h"
#include "core/formats/programs/ksudoku.h"

#include <QRegularExpression>

namespace tokisuji {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

std::optional<Record> nextGame(XmlStream& xml, Credits& credits)
{
    while (xml.nextTag()) {
        const QStringView name = xml.name();
        const QXmlStreamAttributes tag = xml.attributes();
        if (name == u"ksudoku") {
            Record record = recordAt(xml.firstLine(), [&] { return readKSudoku(xml); });
            while (xml.nextTag()) { // The rest of one that is refused.
            }
            return record;
        }
        if (name == u"game" && xml.isStartElement()) {
            return recordAt(xml.line(), [&] {
                const char* data = tag.hasAttribute("cells_data") ? "cells_data" : "data";
                Board board = readOpenSudokuData(tag.value(data).toString());
                board.elapsed = Milliseconds(tag.value("time").toDouble());
                return board.record(credits);
            });
        }
        if (name == (xml.isStartElement() ? u"folder" : u"name")) {
            credits.title = excerpt(xml.isStartElement() ? tag.value("name") : xml.textBefore());
        } else if (name == u"author") {
            credits.author = excerpt(xml.textBefore());
        } else if ((name == u"comment" || name == u"description") && credits.comment.isEmpty()) {
            credits.comment = excerpt(xml.textBefore());
        }
    }
    return std::nullopt;
}

} // namespace

bool startsXmlSave(QByteArrayView text)
{
    static const QRegularExpression start(QStringLiteral(
        R"((?s)^(?:<\?[^>]*>\s*|<!--.*?-->\s*)*+<(?:!DOCTYPE\s+|\w+:)?(?:opensudoku2?|ksudoku)\b)"));
    return text.startsWith('<') && QString::fromLatin1(text).contains(start);
}

std::function<std::optional<Record>()> streamXmlSave(TextSource& text)
{
    return [xml = std::make_shared<XmlStream>(text), credits = Credits(), first = true]() mutable {
        const bool needsGame = std::exchange(first, false);
        try {
            const std::optional<Record> game = nextGame(*xml, credits);
            return game || !needsGame ? game : throw Refusal::damaged("game");
        } catch (const Refusal& refusal) {
            return std::optional<Record>({xml->line(), refusal.fault()});
        }
    };
}

} // namespace tokisuji
