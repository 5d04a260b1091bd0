#include "core/formats/reader/html.h"

#include "core/formats/grids/one_line.h"
#include "core/formats/nine.h"

#include <QHash>
#include <QRegularExpression>

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

#include <algorithm>

namespace tokisuji {
namespace {

QString fromXml(const xmlChar* text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), size);
}

/// The lines up to the end of the page, the table or the row that the first opens, if it does.
QByteArray takeMarkup(TextSource& text)
{
    QByteArray bytes;
    QByteArray outer;
    qsizetype open = 0;
    do {
        const std::optional<QByteArrayView> line = text.peekLine();
        const QByteArray piece = (line ? *line : text.peek(limits::line)).toByteArray();
        const QByteArray lower = piece.toLower();
        for (const QByteArray& name :
             {QByteArrayLiteral("html"), QByteArrayLiteral("table"), QByteArrayLiteral("tr")}) {
            const auto has = [&](char after) { return lower.contains('<' + name + after); };
            if (outer.isEmpty() && lower.contains(name) && (has('>') || has(' ') || has('\n'))) {
                outer = name;
            }
        }
        open += outer.isEmpty() ? 0 : lower.count('<' + outer) - lower.count("</" + outer);
        text.skip(piece.size());
        bytes += piece;
        if (bytes.size() > limits::document) {
            text.giveUp(Refusal::tooLarge());
        }
    } while ((open > 0 || !bytes.endsWith('\n')) && !text.atEnd());
    // HTML would take CDATA for a comment, and drop the spaces before a page's first tag.
    return (bytes.trimmed().startsWith('<') ? "" : "<body>") + bytes.replace("<![CDATA[", "");
}

/// Lays out as lines what libxml2 finds.
class Page {
public:
    struct Line {
        qint64 number;
        QString text{};
    };

    Page(TextSource& text, qint64 firstLine, const QByteArray& bytes)
        : shown{{firstLine}}, text_(text), firstLine_(firstLine)
    {
        parser_->_private = this;
        *parser_->sax = {};
        parser_->sax->startElement = [](void* context, const xmlChar* name,
                                        const xmlChar** fields) {
            pageOf(context).start(fromXml(name), fields);
        };
        parser_->sax->endElement = [](void* context, const xmlChar* name) {
            pageOf(context).end(fromXml(name));
        };
        parser_->sax->characters = [](void* context, const xmlChar* characters, int size) {
            pageOf(context).takeText(fromXml(characters, size));
        };
        parser_->sax->comment = [](void* context, const xmlChar* words) {
            pageOf(context).hide(fromXml(words).simplified());
        };
        parser_->sax->ignorableWhitespace = parser_->sax->cdataBlock = parser_->sax->characters;
        htmlCtxtReadMemory(
            parser_.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr, "UTF-8",
            HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC);
    }

    std::vector<Line> shown;
    /// Words of attributes and comments that may be a link, or a puzzle for a script to draw.
    std::vector<Line> hidden;
    bool tooDeep = false;

private:
    static Page& pageOf(void* context)
    {
        return *static_cast<Page*>(static_cast<htmlParserCtxt*>(context)->_private);
    }
    qint64 line() const { return firstLine_ + parser_->input->line - 1; }

    void hide(const QString& text)
    {
        constexpr qsizetype shortestLink = 30;
        for (const QStringView word : text.tokenize(u' ')) {
            if (word.size() >= shortestLink && !word.startsWith(u"data:")) {
                hidden.push_back({line(), "link " + word.toString()});
            }
        }
    }

    void start(const QString& name, const xmlChar** fields)
    {
        QHash<QString, QString> attributes;
        for (; fields != nullptr && *fields != nullptr; fields += 2) {
            hide(attributes[fromXml(fields[0])] = fromXml(fields[1]).trimmed());
        }
        const QString value = attributes.value("value");
        if (name == u"td" || name == u"th") {
            cell_ = QString();
        } else if (name == u"tr" || name == u"table") {
            // A cell with a table in it only lays out the page.
            write(std::exchange(cell_, std::nullopt).value_or(QString()));
            endLine();
            emptyFrom_ = name == u"table" ? shown.size() : emptyFrom_;
        } else if (name == u"input" && value.size() <= gridSide &&
                   QStringList{"", "text", "number", "tel"}.contains(
                       attributes.value("type").toLower())) {
            write(cell_ || !value.isEmpty() ? value + u' ' : ". ");
        } else if (name == u"br") {
            write("\n");
        } else if (htmlTagLookup(parser_->name) == nullptr &&
                   (namesRule(name) || name == u"solution")) {
            write(name == u"solution" ? " solution " : ", rule: " + name + u' ');
        }
        tooDeep = parser_->nameNr > limits::pageNesting;
        if (tooDeep || text_.isStopped()) {
            xmlStopParser(parser_.get());
        }
    }

    void end(const QString& name)
    {
        static const QStringList blocks =
            QString("tr table p pre li h1 h2 h3 h4 title").split(u' ');
        const htmlElemDesc* element = htmlTagLookup(parser_->name);
        if (cell_ && (name == u"td" || name == u"th")) {
            const QString text = *std::exchange(cell_, std::nullopt);
            const QString value = text.simplified();
            emptyFrom_ = value.isEmpty() ? emptyFrom_ : 0;
            write(value.size() > 3L * gridSide && text.trimmed().contains(u'\n')
                      ? u'\n' + text + u'\n'
                      : (shown.back().text.isEmpty() ? "| " : "") + value + " | ");
        } else if (name == u"table" && emptyFrom_ > 0) {
            // One with no text is for a script to fill in, and is not the empty grid.
            shown.resize(std::exchange(emptyFrom_, 0), {0});
            shown.back().text.clear();
        } else if (blocks.contains(name)) {
            cell_ ? write("\n") : endLine();
        } else if (element == nullptr || element->isinline == 0 ||
                   (shown.back().text.size() >= gridCells &&
                    isRun(QStringView(shown.back().text).last(gridCells)))) {
            write(shown.back().text.isEmpty() ? "" : " ");
        }
    }

    void takeText(const QString& text)
    {
        static const QStringList frames{"table", "thead", "tbody", "tfoot", "tr"};
        const QString parent = fromXml(parser_->name);
        if (parent != u"style" && !(frames.contains(parent) && text.trimmed().isEmpty())) {
            write(text);
        }
    }

    void write(const QString& text)
    {
        if (cell_) {
            *cell_ += text;
            return;
        }
        const QStringList lines = text.split(u'\n');
        shown.back().text += lines[0];
        for (qsizetype i = 1; i < lines.size(); ++i) {
            shown.push_back({std::max(line() - (lines.size() - 1 - i), firstLine_), lines[i]});
        }
    }

    void endLine()
    {
        if (shown.back().text.trimmed().isEmpty()) {
            shown.pop_back();
        }
        shown.push_back({line()});
    }

    std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser_{htmlNewParserCtxt(),
                                                                           htmlFreeParserCtxt};
    TextSource& text_;
    qint64 firstLine_;
    /// The text so far of the cell that is open.
    std::optional<QString> cell_;
    /// How many lines there were at the start of the open table; 0 once it has shown some text.
    std::size_t emptyFrom_ = 0;
};

} // namespace

bool startsHtml(QByteArrayView text)
{
    // A killer in the short form of forums may hold `<C>`, so that is passed over.
    static const QRegularExpression tag(QStringLiteral(
        R"((?<![\w<>^`',.])(?=[\w<>',.]{0,80}+[\^`])[\w<>^`',.]{70,92}+(?![\w<>/])(*SKIP)(*F)|)"
        R"((?i)<(?:/?[a-z][a-z\d]*(?:\s+(?:[a-z][^<>]*)?)?/?>|table\b))"));
    const QByteArrayView line = text.contains('\n') ? text.first(text.indexOf('\n')) : text;
    return line.contains('<') && !line.startsWith('#') &&
           tag.match(QString::fromLatin1(line)).hasMatch();
}

void readHtml(TextSource& text, FreeText& out)
{
    out.readWaiting(); // Markup ends the rows above it, even if it shows nothing.
    const qint64 firstLine = text.line();
    Page page(text, firstLine, takeMarkup(text));
    // The ends of a line of markup are no gap between the rows of a grid.
    while (!page.shown.empty() &&
           page.shown.back().text.count(u' ') == page.shown.back().text.size()) {
        page.shown.pop_back();
    }
    std::ranges::move(page.hidden, std::back_inserter(page.shown));
    for (auto each = page.shown.begin(); each != page.shown.end() && !text.isStopped(); ++each) {
        each->text.size() > limits::line ? out.add({each->number, Refusal::tooLong().fault()})
                                         : out.take(each->number, each->text);
    }
    if (page.tooDeep) {
        throw Refusal::tooDeep(limits::pageNesting);
    }
}

} // namespace tokisuji
