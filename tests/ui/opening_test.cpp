#include "core/formats/qt_notation.h"
#include "core/formats/writers.h"
#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QProgressDialog>
#include <QTimer>

namespace tokisuji {
namespace {

using Opening = Window;

/// Returns whether the window took the drag.
bool dropOn(QWidget& window, const QMimeData& data)
{
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    const QPoint point = window.rect().center();
    QDragEnterEvent enter(point, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &enter);
    if (enter.isAccepted()) {
        QDropEvent drop(point, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(&window, &drop);
        EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
        QApplication::processEvents();
    }
    return enter.isAccepted();
}

TEST_F(Opening, AFileALinkOrATextCanBeDropped)
{
    const QString path = folder.filePath("問題 1.txt");
    writeFile(path, hiddenPairPosition);
    QMimeData data;
    EXPECT_FALSE(dropOn(ui->window, data));
    data.setUrls({QUrl::fromLocalFile(path)});
    EXPECT_TRUE(dropOn(ui->window, data));
    EXPECT_TRUE(ui->scene().sheet.state() == stateOf(hiddenPairPosition));

    data.setUrls({QUrl(QString("https://sudokuexchange.com/play/?s=") +
                       QString(pairGivens).replace(u'.', u'0'))});
    data.setText("Today's puzzle");
    dropOn(ui->window, data);
    EXPECT_EQ(ui->scene().sheet.digits, gridOf(pairGivens));

    data.clear();
    data.setText(pairPosition);
    dropOn(ui->window, data);
    EXPECT_TRUE(ui->scene().sheet.state() == stateOf(pairPosition));
}

TEST_F(Opening, EveryFormatIsCopiedAndExportedAndOpensAgain)
{
    press("Right Right 2");
    const PuzzleState state = ui->scene().sheet.state();
    for (const Writer& writer : allWriters()) {
        Driver::paste(QString(pairPosition).replace("x:61.", "x:61+2"));
        ui->choose(qPrintable(QString("copy-") + writer.id));
        const QString copied = QApplication::clipboard()->text();
        const QString path = folder.filePath(writer.id) + u'.' + writer.suffix;
        answering([&] { ui->choose(qPrintable(QString("export-") + writer.id)); },
                  {naming(folder.filePath(writer.id))});
        for (const bool byPaste : {true, false}) {
            Driver::paste(hiddenPairPosition);
            byPaste ? Driver::paste(copied) : ui->window.open(Source::file(path));
            const bool givensOnly = QStringList{"line", "csv"}.contains(writer.id);
            const Grid& wanted = givensOnly ? state.givens : state.digits;
            EXPECT_TRUE(wanted.entriesIn(Rules().cells())
                            .isSubsetOf(ui->scene().sheet.digits.entriesIn(Rules().cells())))
                << writer.id;
        }
    }
}

TEST_F(Opening, SeveralSolutionsArePlayedSavedAndResumed)
{
    Driver::paste(ambiguousGivens);
    EXPECT_THAT(ui->notice(), Mentions("several solutions"));
    EXPECT_THAT(ui->notice(), Mentions("any valid completion"));
    const Grid other = solve(gridOf(ambiguousGivens)).found.back();
    ASSERT_NE(other, ui->player.session().game().solution());
    for (const Candidate entry : other.entriesIn(ui->scene().sheet.emptyCells())) {
        if (entry.cell() == cellNamed("r5c1")) {
            restart();
            EXPECT_TRUE(ui->player.session().game().mistakes().empty());
        }
        ui->goTo(entry.cell());
        press(QString::number(entry.digit().value()));
    }
    EXPECT_TRUE(ui->player.session().isSolved());
    EXPECT_EQ(ui->scene().sheet.digits, other);
    EXPECT_EQ(ui->player.session().game().level(), std::nullopt);
}

TEST_F(Opening, APuzzleWithNoSolutionCanBeCorrected)
{
    Driver::paste(repeatedGivens);
    EXPECT_THAT(ui->notice(), Mentions("Type in a puzzle"));
    answering([] { press("Ctrl+T"); }, {[](QWidget&) { press("Right Right Delete Return"); }});
    EXPECT_EQ(ui->scene().sheet.digits, gridOf(pairGivens));
}

TEST_F(Opening, WhatIsSkippedIsCounted)
{
    const QString unsolvable = QString(unsolvableGivens) + u'\n';
    const QString cut = QString(pairGivens).left(80) + u'\n';
    Driver::paste(unsolvable.repeated(12) + cut.repeated(7) + hiddenPairPosition);
    EXPECT_TRUE(ui->scene().sheet.state() == stateOf(hiddenPairPosition));
    EXPECT_THAT(
        ui->notice(),
        Mentions("7 entries were skipped. Pasted text, line 13 and 6 more: Expected 81 cells"));
    EXPECT_THAT(ui->notice(), Mentions("12 puzzles with no solution were skipped"));
}

TEST_F(Opening, AnEndlessInputIsCancelled)
{
    /// A log that never ends.
    struct Endless : QIODevice {
        bool isSequential() const override { return true; }

    protected:
        qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
        qint64 readData(char* data, qint64 size) override
        {
            return std::ranges::copy(QByteArray("nothing happened\n").repeated(size).first(size),
                                     data)
                       .out -
                   data;
        }
    };
    Source source{"log", std::make_unique<Endless>(), {}};
    source.device->open(QIODevice::ReadOnly);
    const Sheet before = ui->scene().sheet;
    QString label;
    QTimer watch;
    watch.callOnTimeout([&] {
        if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
            label = dialog->labelText();
            QTest::keyClick(dialog, Qt::Key_Escape);
        }
    });
    watch.start(5);
    ui->window.open(source);
    EXPECT_EQ(label, "Reading puzzles…");
    EXPECT_TRUE(ui->scene().sheet == before);
}

TEST_F(Opening, ATitleStaysText)
{
    const QString title = "<h1>%1</h1>'); DROP TABLE games;--";
    Driver::paste("#D " + title + "\n#A <i>Aki\n" + pairGivens);
    EXPECT_EQ(ui->notice(), "The title is “" + title + "”. The author is <i>Aki.");
    for (const QLabel* label : ui->find<Banner>("notice").findChildren<QLabel*>()) {
        EXPECT_TRUE(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
    }
    Driver::paste("#D " + title + "\n" + pairGivens + "\n" + hiddenPairPosition);
    EXPECT_EQ(ui->player.library().collections().all().at(0).name, title);
    answering([] { press("Ctrl+L"); }, {[&](QWidget& dialog) {
                  EXPECT_EQ(Driver::findIn<QComboBox>(dialog).itemText(0), title + " (2 puzzles)");
                  press("Esc");
              }});
}

} // namespace
} // namespace tokisuji
