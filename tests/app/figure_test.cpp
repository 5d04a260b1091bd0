#include "tests/app/process.h"
#include "tests/ui/window_fixture.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace tokisuji {
namespace {

/// The text of an SVG file's text elements, run together.
QString writingIn(const QByteArray& svg)
{
    QString writing;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            writing += xml.readElementText();
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString();
    EXPECT_TRUE(QSvgRenderer(svg).isValid());
    return writing;
}

bool showsRemovals(const QByteArray& svg)
{
    return svg.contains(lightTheme().removal.name().toLatin1());
}

class FigureCommand : public testing::Test {
protected:
    QTemporaryDir folder;
    QString svg = folder.filePath("figure.svg");
    QString png = folder.filePath("figure.PNG");
};

TEST_F(FigureCommand, DrawsThePositionAndThenItsHint)
{
    ASSERT_EQ(cli({"figure", "--output", svg, pairGivens}).status, 0);
    EXPECT_EQ(writingIn(contentOf(svg)), QString(pairGivens).remove(u'.'));
    EXPECT_FALSE(showsRemovals(contentOf(svg)));

    ASSERT_EQ(cli({"figure", "--output", svg, "--hint", "--caption", "--lang", "ja", pairPosition})
                  .status,
              0);
    EXPECT_TRUE(showsRemovals(contentOf(svg)));
    EXPECT_THAT(writingIn(contentOf(svg)), Mentions("1行目に注目しましょう。"));

    ASSERT_EQ(cli({"figure", "--output", png, "--size", "400"}, pairPosition).status, 0);
    const QImage plain(png, "PNG");
    EXPECT_EQ(plain.size(), QSize(400, 400));
    ASSERT_EQ(cli({"figure", "--output", png, "--size", "400", "--hint"}, pairPosition).status, 0);
    EXPECT_NE(QImage(png, "PNG"), plain);
}

TEST_F(FigureCommand, ReportsBadInputAndKeepsTheOldFile)
{
    writeFile(svg, "as it was");
    EXPECT_EQ(cli({"figure", "--output", svg}, "no puzzle here").status, 1);
    EXPECT_EQ(contentOf(svg), "as it was");
    EXPECT_EQ(cli({"figure", "--output", folder.filePath("a.gif"), pairGivens}).status, 2);
    EXPECT_EQ(cli({"figure", "--output", folder.filePath("no/such.png"), pairGivens}).status, 1);

    const Outcome two = cli({"figure", "--output", svg, "--hint", repeatedGivens, pairGivens});
    EXPECT_EQ(two.status, 1);
    EXPECT_THAT(two.errors, Mentions("only the first"));
    EXPECT_EQ(writingIn(contentOf(svg)), QString(repeatedGivens).remove(u'.'));
}

using PictureFromWindow = Window;

TEST_F(PictureFromWindow, ShowsTheOpenHint)
{
    press("H H H Ctrl+Alt+C");
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    EXPECT_TRUE(copied->hasImage());
    EXPECT_TRUE(showsRemovals(copied->data("image/svg+xml")));

    press("Esc");
    const QString path = folder.filePath("board.svg");
    answering([&] { ui->choose("savePicture"); }, {naming(path)});
    EXPECT_EQ(writingIn(contentOf(path)),
              QString::fromStdString(notation(stateOf(pairPosition).digits)).remove(u'.'));
}

} // namespace
} // namespace tokisuji
