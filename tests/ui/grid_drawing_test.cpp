#include "core/formats/library_line.h"
#include "core/generate/generator.h"
#include "tests/app/process.h"
#include "tests/support/drawn_clues.h"
#include "ui/print/contents.h"
#include "ui/print/output.h"
#include "ui/print/pagination.h"
#include "ui/print/picture.h"
#include "ui/print/qr_code.h"
#include "ui/render/board_painter.h"
#include "ui/render/clue_painter.h"
#include "ui/text/kinds.h"

#include <QPainter>
#include <QTemporaryDir>

namespace tokisuji {
namespace {

class GridDrawing : public testing::Test {
protected:
    static constexpr int pixels = 720;
    static inline const ProgressReport unwatched;

    static BoardLayout layoutOf(int side)
    {
        return {side, QRectF(0, 0, pixels, pixels), BoardLayout::Coordinates::Hidden};
    }

    static Scene emptyScene(const Rules& rules) { return {Sheet(PuzzleState(Grid(rules)))}; }

    static QImage imageOf(const Scene& scene, const Theme& theme = lightTheme())
    {
        QImage image(pixels, pixels, QImage::Format_RGB32);
        image.fill(theme.surface);
        QPainter painter(&image);
        paintBoard(painter, layoutOf(scene.sheet.rules().side()), scene, theme);
        return image;
    }

    /// Those whose insides differ between two pictures of a grid.
    static CellSet changedCells(const QImage& one, const QImage& other, const Rules& rules)
    {
        return rules.cells().where([&](Cell cell) {
            const QRect inside =
                layoutOf(rules.side()).cellRect(cell).toRect().adjusted(3, 3, -3, -3);
            return one.copy(inside) != other.copy(inside);
        });
    }

    static Grid easiest(const GridKind& kind)
    {
        return generate(Level::Beginner, Random(1), {}, kind).value();
    }

    static Booklet bookletOf(const std::vector<GridKind>& kinds)
    {
        std::vector<PuzzleState> puzzles;
        puzzles.reserve(kinds.size());
        for (const GridKind& kind : kinds) {
            puzzles.emplace_back(easiest(kind));
        }
        Booklet booklet{{}, {.perPage = PerPage::Six, .answers = AnswerPlace::None}};
        addSection(booklet, {}, puzzles, unwatched);
        return booklet;
    }

    static QString firstPageOf(const Booklet& booklet)
    {
        const QTemporaryDir folder;
        EXPECT_EQ(savePdf(booklet, folder.filePath("grids.pdf")), "");
        return pagesOf(folder.filePath("grids.pdf")).value(0);
    }
};

TEST_F(GridDrawing, EveryMarkOfEverySizeIsHitWhereItIsDrawn)
{
    for (int side = smallestSide; side <= largestSide; ++side) {
        const Rules rules(Design::plain(side));
        const Sheet sheet = emptyScene(rules).sheet;
        const BoardLayout layout = layoutOf(side);
        for (const Candidate mark : everyCandidate(rules.digits(), rules.cells())) {
            ASSERT_EQ(layout.markAt(layout.markRect(mark, sheet).center(), sheet), mark) << side;
        }
        const std::optional<Candidate> last = layout.markAt(layout.gridRect().bottomRight(), sheet);
        EXPECT_TRUE(!last || last->digit().value() == side) << side;
    }
}

TEST_F(GridDrawing, EachClueLooksUnlikeTheOthersWithoutColourAndChangesWhenBroken)
{
    using enum ClueKind;
    std::vector<Clue> clues{clueNamed(Inequality, "r5c5 r5c4"), clueNamed(Xv, "r5c4 r5c5", 10),
                            clueNamed(Difference, "r5c4 r5c5", 1),
                            clueNamed(Ratio, "r5c4 r5c5", 2)};
    for (const ClueKind kind : {Cage, Difference, Ratio, Xv, Whisper}) {
        clues.push_back(clueNamed(kind, "r5c4 r5c5", 5));
    }
    for (const ClueKind kind : {Cage, Inequality, Thermometer, Arrow, Renban, Palindrome}) {
        clues.push_back(clueNamed(kind, "r5c4 r5c5"));
    }
    for (const Theme* theme : {&lightTheme(), &darkTheme(), &highContrastTheme(), &paperTheme()}) {
        const QImage bare = imageOf(emptyScene(Rules()), *theme);
        std::vector<QImage> seen;
        for (const Clue& clue : clues) {
            Scene scene = emptyScene(emptyGridWith({{clue}}).rules());
            const QImage image = imageOf(scene, *theme);
            EXPECT_EQ(changedCells(bare, image, Rules()), clue.cellSet());
            seen.push_back(image.convertToFormat(QImage::Format_Grayscale8));
            EXPECT_EQ(std::ranges::count(seen, seen.back()), 1);
            scene.brokenClues = {clue};
            EXPECT_NE(imageOf(scene, *theme), image);
        }
    }
}

TEST_F(GridDrawing, NoSumOrSignReachesThePlaceOfAMarkAtAnySize)
{
    for (const int side : offeredSides) {
        const Clues clues{{clueNamed(ClueKind::Cage, "r2c2 r2c3 r3c2 r3c3", 10),
                           clueNamed(ClueKind::Ratio, "r2c2 r2c3", 3),
                           clueNamed(ClueKind::Inequality, "r2c2 r3c2")}};
        const Scene scene = emptyScene(emptyGridWith(clues, side).rules());
        const BoardLayout layout = layoutOf(side);
        QImage image(pixels, pixels, QImage::Format_RGB32);
        QPainter painter(&image);
        const std::vector<QRectF> labels =
            placesOfClueLabels({painter, layout, scene, lightTheme()});
        ASSERT_EQ(labels.size(), 3);
        const Rules& rules = scene.sheet.rules();
        for (const Candidate mark : everyCandidate(rules.digits(), rules.cells())) {
            const QRectF place = layout.markRect(mark, scene.sheet);
            ASSERT_EQ(layout.markAt(place.center(), scene.sheet), mark);
            for (const QRectF& label : labels) {
                // Type is set in whole pixels.
                ASSERT_FALSE(place.adjusted(1, 1, -1, -1).intersects(label)) << side;
            }
        }
    }
}

TEST_F(GridDrawing, CagesGetFewerToAPageAndTheirRulesAndSumsArePrinted)
{
    Booklet booklet{{}, {.perPage = PerPage::Six, .answers = AnswerPlace::None}};
    addSection(booklet, {}, std::vector(6, PuzzleState(pairGivensWithClues())), unwatched);
    EXPECT_EQ(paginate(booklet, unwatched).value().front().count, 4);
    const QString page = firstPageOf(booklet).simplified();
    EXPECT_EQ(page.count("dashed cage"), 1);
    EXPECT_EQ(page.count("17"), 4);
    booklet.options.paper = Paper::A5;
    EXPECT_LT(paginate(booklet, unwatched).value().front().count, 4);
    EXPECT_EQ(stateOf(QString::fromStdString(qrTextOf(pairGivensWithClues()))).givens,
              pairGivensWithClues());
}

TEST_F(GridDrawing, ThickLinesFollowTheRegions)
{
    for (const GridKind& kind : {GridKind{6}, GridKind{7, {Variant::Jigsaw}}}) {
        const Rules rules = easiest(kind).rules();
        const QImage image = imageOf(emptyScene(rules));
        for (const Cell cell : rules.cells()) {
            for (const Cell next : {Cell::at(cell.row(), cell.column() + 1),
                                    Cell::at(cell.row() + 1, cell.column())}) {
                if (rules.cells().contains(next)) {
                    const QPoint between =
                        layoutOf(kind.side).rectOf({cell, next}).center().toPoint();
                    EXPECT_EQ(image.pixelColor(between) == lightTheme().ink,
                              !rules.housesHolding({cell, next}).intersects(rules.boxes()));
                }
            }
        }
    }
}

TEST_F(GridDrawing, ARuleMarksItsOwnCellsInEveryThemeEvenUnderATint)
{
    const CellSet even{Cell::at(0, 0)};
    const CellSet odd{Cell::at(4, 7)};
    for (const Rule& rule : {Rule(Diagonals{true, false}), Rule(ExtraRegions::windows({3, 3})),
                             Rule(DisjointGroups{}), Rule(Parity{even, odd})}) {
        Design design = Design::plain(classicSide);
        design.rules = {rule};
        const Rules rules(design);
        const CellSet inNewHouses = rules.cellsOf(rules.houses() - Rules().houses());
        for (const Theme& theme : {lightTheme(), darkTheme(), paperTheme()}) {
            Scene plain;
            Scene ruled = emptyScene(rules);
            plain.figure.focus = ruled.figure.focus = rules.houses(HouseKind::Row);
            EXPECT_EQ(changedCells(imageOf(plain, theme), imageOf(ruled, theme), rules),
                      inNewHouses.empty() ? even | odd : inNewHouses);
        }
    }
}

TEST_F(GridDrawing, ARayFollowsItsDiagonalOrItsLeap)
{
    const Rules rules(GridKind{9, {Variant::Diagonal, Variant::AntiKnight}}.commonDesign());
    const auto cellsUnder = [&](const Ray& ray) {
        Scene scene = emptyScene(rules);
        scene.figure.rays = {ray};
        return changedCells(imageOf(scene), imageOf(emptyScene(rules)), rules);
    };
    const CellSet leap{Cell::at(2, 3), Cell::at(3, 3), Cell::at(4, 3), Cell::at(4, 2)};
    EXPECT_EQ(cellsUnder({Cell::at(2, 3), std::nullopt, {Cell::at(4, 2)}}), leap);
    const CellSet rising =
        cellsUnder({Cell::at(8, 0), House::of(HouseKind::Diagonal, 1), {Cell::at(4, 4)}});
    EXPECT_TRUE(rising.contains(Cell::at(7, 1)) && rising.contains(Cell::at(5, 3)));
    EXPECT_FALSE(rising.intersects({Cell::at(4, 0), Cell::at(8, 4), Cell::at(3, 5)}));
}

TEST_F(GridDrawing, APictureSaysARuleThatItCannotShow)
{
    const Picture picture{emptyScene(Rules(GridKind{9, {Variant::AntiKnight}}.commonDesign()))};
    EXPECT_TRUE(picture.encoded(PictureFormat::Svg).contains("knight"));
}

TEST_F(GridDrawing, APageStatesSharedRulesOnceAndOthersUnderEachGrid)
{
    EXPECT_EQ(firstPageOf(bookletOf({{}, {}})).count("Put 1 to"), 0);
    EXPECT_EQ(firstPageOf(bookletOf({{4}, {4}, {4}})).count("Put 1 to 4"), 1);
    const QString mixed = firstPageOf(bookletOf({{4}, {}, {6}}));
    EXPECT_THAT(mixed,
                testing::AllOf(Mentions("Put 1 to 4"), Mentions("Put 1 to 6"), Mentions("6×6")));
    EXPECT_EQ(mixed.count("Put 1 to"), 2);
}

TEST_F(GridDrawing, LargeGridsGetPagesOfTheirOwnWithRoomToWrite)
{
    const std::vector<Page> pages =
        paginate(bookletOf({{6}, {6}, {12}, {12}, {4}}), unwatched).value();
    std::vector<int> counts(pages.size());
    std::ranges::transform(pages, counts.begin(), &Page::count);
    EXPECT_THAT(counts, testing::ElementsAre(2, 1, 1, 1));
}

TEST_F(GridDrawing, TwoFiguresArePrintedAsOneNumber)
{
    EXPECT_THAT(firstPageOf(bookletOf({{16}})).simplified(),
                testing::AllOf(Mentions(" 13 "), Mentions(" 15 ")));
}

TEST_F(GridDrawing, AQrCodeKeepsTheRulesOrIsLeftOut)
{
    const Grid jigsaw = easiest({9, {Variant::Jigsaw}});
    EXPECT_EQ(QString::fromStdString(qrTextOf(jigsaw)), libraryLine(PuzzleState(jigsaw)));
    EXPECT_NE(qrTextOf(jigsaw).find("rules="), std::string::npos);
    QImage image(10, 10, QImage::Format_RGB32);
    QPainter painter(&image);
    const QRectF square(0, 0, 20 * millimetre, 20 * millimetre);
    EXPECT_TRUE(paintQrCode(painter, square, qrTextOf(jigsaw)));
    EXPECT_FALSE(paintQrCode(painter, square, std::string(1000, 'x')));
    EXPECT_FALSE(paintQrCode(painter, square, std::string(9000, 'x')));
}

} // namespace
} // namespace tokisuji
