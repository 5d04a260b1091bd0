#include "core/formats/programs/xml_puzzles.h"

#include "core/formats/encoding.h"
#include "core/formats/limits.h"
#include "core/formats/programs/open_sudoku.h"
#include "core/formats/refusal.h"

#include <QRegularExpression>

namespace tokisuji {

bool XmlPuzzles::startsAt(QByteArrayView text)
{
    static const QRegularExpression start(
        QStringLiteral(
            R"(^[ \t]*(?:<\?[^>]*>\s*|<!--.*?-->\s*)*+<(?:!DOCTYPE\s+|\w+:)?(?:opensudoku|ksudoku)\b)"),
        QRegularExpression::DotMatchesEverythingOption);
    return text.trimmed().startsWith('<') && start.match(QString::fromLatin1(text)).hasMatch();
}

std::optional<Record> XmlPuzzles::next()
{
    try {
        while (!ended_) {
            if (std::optional<Record> record = takeToken()) {
                return record;
            }
        }
    } catch (const Refusal& refusal) {
        ended_ = true;
        return Record{text_.line(), refusal.fault()};
    }
    return std::nullopt;
}

/// One tag at a time, so that the lines are known and nothing after the document is taken.
void XmlPuzzles::feed()
{
    const std::optional<QByteArrayView> tag = text_.peekThrough('>');
    if (!tag || pending_ + tag->size() > limits::line) {
        text_.abandon();
        throw Refusal(
            Formats::tr("A tag or a text in the XML is longer than %1 bytes.").arg(limits::line));
    }
    if (tag->isEmpty()) {
        throw Refusal(Formats::tr("The XML is cut short."));
    }
    const QString text = decoded(*tag);
    // Neither format declares any, and a few can expand to fill the memory.
    if (text.contains(u"<!ENTITY")) {
        text_.abandon();
        throw Refusal(Formats::tr("XML that declares entities is not read."));
    }
    // The declaration names an encoding that the text no longer has.
    if (!text.trimmed().startsWith(u"<?xml ")) {
        xml_.addData(text);
    }
    pending_ += tag->size();
    text_.skip(tag->size());
}

std::optional<Record> XmlPuzzles::takeToken()
{
    const QXmlStreamReader::TokenType token = xml_.readNext();
    if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        feed();
        return std::nullopt;
    }
    if (xml_.hasError()) {
        throw Refusal(Formats::tr("The XML is damaged: %1").arg(excerpt(xml_.errorString())));
    }
    pending_ = 0;
    if (token == QXmlStreamReader::Characters && characters_.size() < limits::line) {
        characters_ += xml_.text();
    }
    if (token != QXmlStreamReader::StartElement && token != QXmlStreamReader::EndElement) {
        return std::nullopt;
    }
    const bool starts = token == QXmlStreamReader::StartElement;
    depth_ += starts ? 1 : -1;
    if (depth_ > limits::nesting) {
        text_.abandon();
        throw Refusal::tooDeep();
    }
    ended_ = depth_ == 0;
    try {
        return starts ? takeStart() : takeEnd();
    } catch (const Refusal& refusal) {
        Record fault{text_.line(), refusal.fault()};
        if (!ksudoku_ || ended_) {
            return fault;
        }
        refusal_ = refusal_.value_or(fault);
        return std::nullopt;
    }
}

std::optional<Record> XmlPuzzles::takeStart()
{
    characters_.clear();
    const QXmlStreamAttributes attributes = xml_.attributes();
    if (depth_ == 1 && xml_.name() == u"ksudoku") {
        ksudoku_.emplace();
    } else if (ksudoku_) {
        ksudoku_->start(xml_.name(), attributes);
    } else if (xml_.name() == u"folder") {
        credits_.title = excerpt(attributes.value("name").toString());
    } else if (xml_.name() == u"game") {
        Board board = readOpenSudokuData(attributes.value("data").toString());
        board.elapsed =
            std::chrono::duration<double, std::milli>(attributes.value("time").toDouble());
        Record record = board.record(credits_);
        record.line = text_.line();
        return record;
    }
    return std::nullopt;
}

std::optional<Record> XmlPuzzles::takeEnd()
{
    if (ksudoku_ && ended_) {
        return refusal_ ? *refusal_ : recordAt(firstLine_, [this] { return ksudoku_->record(); });
    }
    if (ksudoku_) {
        ksudoku_->end(xml_.name(), characters_);
    } else if (xml_.name() == u"name") {
        credits_.title = excerpt(characters_);
    } else if (xml_.name() == u"author") {
        credits_.author = excerpt(characters_);
    } else if ((xml_.name() == u"comment" || xml_.name() == u"description") &&
               credits_.comment.isEmpty()) {
        credits_.comment = excerpt(characters_);
    }
    return std::nullopt;
}

} // namespace tokisuji
