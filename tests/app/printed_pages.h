#pragma once

#include "tests/app/process.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/page_preview.h"
#include "ui/print/page_layout.h"
#include "ui/print/plan.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

/// Reading a booklet back, from its PDF or its preview.
namespace tokisuji {

struct Word {
    QString text;
    QRectF box;
};

/// What pdftotext finds on each page, in the dots of a PageLayout.
inline std::vector<std::vector<Word>> wordsIn(const QString& pdf)
{
    const QRegularExpression word(
        R"re(xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">([^<]+)<)re");
    std::vector<std::vector<Word>> pages;
    for (const QString& page :
         run("pdftotext", {"-bbox", pdf, "-"}).output.split("<page ").mid(1)) {
        pages.emplace_back();
        for (const auto& match : word.globalMatch(page)) {
            const auto at = [&](int i) {
                return QPointF(match.captured(i).toDouble(), match.captured(i + 1).toDouble()) *
                       dotsPerInch / 72;
            };
            pages.back().push_back({match.captured(5), {at(1), at(3)}});
        }
    }
    return pages;
}

/// The digits in each grid of a page, by their position.
inline QStringList
gridsAmong(const std::vector<Word>& words, const std::vector<PageLayout::Slot>& places,
           BoardLayout::Coordinates coordinates = BoardLayout::Coordinates::Hidden)
{
    QStringList grids;
    for (const PageLayout::Slot& slot : places) {
        const BoardLayout board(classicSide, slot.grid, coordinates);
        QString cells(Rules().cellCount(), u'.');
        for (const auto& [text, box] : words) {
            if (const std::optional<Cell> cell = board.cellAt(box.center())) {
                cells[Rules().numberOf(*cell)] = text.size() == 1 ? text[0] : u'?';
            }
        }
        if (cells.count(u'.') < Rules().cellCount()) {
            grids << cells;
        }
    }
    return grids;
}

inline QStringList puzzlesOn(const QString& pdf, int page, const PrintOptions& options = {})
{
    return gridsAmong(wordsIn(pdf).at(page - 1), PageLayout(options).puzzles);
}

inline QStringList answersOn(const QString& pdf, int page)
{
    return gridsAmong(wordsIn(pdf).at(page - 1), PageLayout({}).answers);
}

/// A word's box is as tall as its font's line, which is more than its ink.
inline QRectF inkOf(const Word& word)
{
    const qreal spare = word.box.height() * 0.28;
    return word.box.adjusted(4, spare, -4, -spare);
}

inline void expectTidy(const std::vector<Word>& words, const QRectF& printable)
{
    for (auto word = words.begin(); word != words.end(); ++word) {
        const QRectF ink = inkOf(*word);
        EXPECT_TRUE(printable.contains(ink)) << word->text;
        const auto other = std::find_if(
            words.begin(), word, [&](const Word& each) { return inkOf(each).intersects(ink); });
        EXPECT_TRUE(other == word) << word->text << " overlaps " << other->text;
    }
}

inline void clickSavePdf(QWidget& dialog)
{
    QTest::mouseClick(&Driver::findIn<QPushButton>(dialog, "savePdf"), Qt::LeftButton);
}

inline QImage previewIn(const QWidget& dialog)
{
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return Driver::findIn<PagePreview>(dialog).isCurrent(); }, 60000));
    return Driver::findIn<QLabel>(dialog, "sheetPicture").pixmap().toImage();
}

/// The numbers of the pages on each side of the paper, from left to right, such as "8 1".
inline QStringList pageNumbersIn(const QString& pdf)
{
    QStringList sides = run("pdftotext", {"-raw", pdf, "-"}).output.split(u'\f');
    sides.removeLast();
    for (QString& side : sides) {
        QStringList numbers;
        for (const auto& match : QRegularExpression(R"(Page (\d+))").globalMatch(side)) {
            numbers << match.captured(1);
        }
        side = numbers.join(u' ');
    }
    return sides;
}

/// In the order in which it was drawn, on one line, with plain dashes.
inline QString allTextIn(const QString& pdf)
{
    return run("pdftotext", {"-raw", pdf, "-"})
        .output.normalized(QString::NormalizationForm_KC)
        .simplified()
        .replace(QRegularExpression(R"(\p{Pd})"), "-");
}

inline Booklet bookletOfNew(const PlannedSection& section)
{
    return Plan{{section}, 1}.gather({}).value().booklet;
}

} // namespace tokisuji
