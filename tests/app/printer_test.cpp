#include "core/formats/library_line.h"
#include "tests/app/cups_server.h"
#include "tests/app/printed_pages.h"
#include "ui/print/passes.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRadioButton>
#include <QSpinBox>

namespace tokisuji {
namespace {

using testing::ElementsAre;

class Printer : public Window {
protected:
    using Answer = std::function<void(QWidget&)>;
    using Attributes = QMap<QString, QString>;

    /// A collection of that many, one on a page, with no answers. `keys` then set the choices.
    Answer composing(int puzzles, const QString& keys = {}) const
    {
        ui->player.library().collections().add(
            "Club", QStringList(puzzles, libraryLine(stateOf(pairGivens))));
        return [keys](QWidget& dialog) {
            Driver::findIn<QAction>(dialog, "fromCollection").trigger();
            press(("Alt+A Home Down " + keys).trimmed());
            previewIn(dialog);
            picking("print")(dialog);
        };
    }

    Answer folding(int puzzles) const
    {
        return [compose = composing(puzzles)](QWidget& dialog) {
            Driver::findIn<QCheckBox>(dialog, "booklet").setChecked(true);
            compose(dialog);
        };
    }

    /// An answer to the system's dialog.
    static Answer choosing(const QString& printer, const Answer& more = {})
    {
        return [=](QWidget& dialog) {
            auto& list = Driver::findIn<QComboBox>(dialog, "printers");
            list.setCurrentText(printer);
            EXPECT_EQ(list.currentText(), printer);
            if (more) {
                more(dialog);
            }
            dynamic_cast<QDialog&>(dialog).accept();
        };
    }

    static Answer clicking(const char* button)
    {
        return
            [button](QWidget& dialog) { Driver::findIn<QAbstractButton>(dialog, button).click(); };
    }

    static Answer pickingPaper(const QString& shown, const QString& picked)
    {
        return [=](QWidget& properties) {
            auto& list = Driver::findIn<QComboBox>(properties, "pageSizeCombo");
            EXPECT_EQ(list.currentText(), shown);
            list.setCurrentText(picked);
            dynamic_cast<QDialog&>(properties).accept();
        };
    }

    static Answer reading(const char* words, const char* button = nullptr)
    {
        return [=](QWidget& box) {
            EXPECT_THAT(dynamic_cast<QMessageBox&>(box).text(), Mentions(words));
            if (button != nullptr) {
                picking(button)(box);
            }
        };
    }

    static void print(std::vector<Answer> answers)
    {
        answering([] { press("Ctrl+P"); }, std::move(answers));
    }

    /// The attributes of each job include those.
    std::vector<CupsServer::Job> expectJobs(const std::vector<Attributes>& expected) const
    {
        std::vector<CupsServer::Job> jobs = server.jobs();
        EXPECT_EQ(jobs.size(), expected.size());
        jobs.resize(expected.size());
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            for (const QString& name : expected[i].keys()) {
                EXPECT_EQ(jobs[i].attributes.value(name), expected[i][name]) << name << " of " << i;
            }
        }
        return jobs;
    }

    static QString sizeOf(const QString& pdf) { return run("pdfinfo", {pdf}).output; }

    /// The box round all that is drawn on the first page, in millimetres from each edge.
    QMargins blankEdgesOf(const QString& pdf) const
    {
        const QString picture = folder.filePath("page");
        run("pdftoppm", {"-r", "127", "-gray", "-singlefile", pdf, picture});
        const QImage page(picture + ".pgm");
        QRect ink;
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 0; x < page.width(); ++x) {
                ink |= qGray(page.pixel(x, y)) < 200 ? QRect(x, y, 1, 1) : QRect();
            }
        }
        EXPECT_FALSE(ink.isEmpty());
        constexpr int pixelsInMillimetre = 5;
        return QMargins(ink.left(), ink.top(), page.width() - ink.right(),
                        page.height() - ink.bottom()) /
               pixelsInMillimetre;
    }

    CupsServer server;
};

TEST_F(Printer, GetsTheBookletsPaperAndKeepsClearOfItsMargins)
{
    print({composing(2, "Alt+R Down Down"), choosing("inkjet")});
    const QString pdf = expectJobs({{{"printer", "inkjet"},
                                     {"media", "B5"},
                                     {"orientation-requested", "portrait"},
                                     {"sides", "one-sided"},
                                     {"print-scaling", "none"},
                                     {"job-name", "Number Place"}}})[0]
                            .pdf;
    EXPECT_THAT(sizeOf(pdf), Mentions("516 x 729"));
    EXPECT_THAT(pageNumbersIn(pdf), ElementsAre("1", "2"));
    EXPECT_GE(blankEdgesOf(pdf).bottom(), 20);
    // It is laid out anew, and so is as wide as ever.
    EXPECT_LE(blankEdgesOf(pdf).left(), 13);
    EXPECT_THAT(ui->notice(), Mentions("sent to “inkjet” as job 1"));
}

TEST_F(Printer, APaperPickedInTheSystemsDialogIsLaidOut)
{
    print({composing(1, "Alt+R Down Down"), choosing("inkjet", clicking("properties")),
           pickingPaper("B5", "A5")});
    const QString pdf = expectJobs({{{"media", "A5"}}})[0].pdf;
    EXPECT_THAT(sizeOf(pdf), Mentions("420 x 595"));
    const PrintOptions options{.inPrinter =
                                   PrinterPaper{QPageSize(QPageSize::A5), {3.2, 3.2, 3.2, 20.1}}};
    EXPECT_THAT(puzzlesOn(pdf, 1, options), ElementsAre(pairGivens));
}

TEST_F(Printer, PaperThatItLacksOrThatIsTooSmallIsNotUsedUnasked)
{
    print({composing(1, "Alt+R Down Down"), choosing("laser"), reading("does not take")});
    print({composing(1), choosing("inkjet", clicking("properties")), pickingPaper("B5", "A7"),
           reading("cannot be laid out on A7")});
    expectJobs({});
    print({picking("print"), choosing("laser"), reading("for A4 instead", "confirm")});
    EXPECT_THAT(sizeOf(expectJobs({{{"media", "A4"}}})[0].pdf), Mentions("595 x 842"));
}

TEST_F(Printer, AFoldedBookletIsTwoSidedOnTheChosenPrinterThoughTheDefaultIsNot)
{
    print({folding(8), choosing("laser")});
    const QString pdf = expectJobs({{{"printer", "laser"},
                                     {"media", "A4"},
                                     {"orientation-requested", "landscape"},
                                     {"sides", "two-sided-short-edge"}}})[0]
                            .pdf;
    EXPECT_THAT(sizeOf(pdf), Mentions("842 x 595"));
    EXPECT_THAT(pageNumbersIn(pdf), ElementsAre("8 1", "2 7", "6 3", "4 5"));
}

TEST_F(Printer, BacksAreTurnedRoundIfThePaperFlipsOnItsLongEdge)
{
    print({folding(4), choosing("laser", clicking("duplexLong"))});
    const QString pdf = expectJobs({{{"sides", "two-sided-long-edge"}}})[0].pdf;
    const qreal middle = sheetSizeOf({.folded = true}).height() / 2;
    std::vector<bool> upright;
    for (const std::vector<Word>& side : wordsIn(pdf)) {
        const auto footer = std::ranges::find(side, QString("Page"), &Word::text);
        ASSERT_NE(footer, side.end());
        upright.push_back(footer->box.top() > middle);
    }
    EXPECT_THAT(upright, ElementsAre(true, false));
}

TEST_F(Printer, AOneSidedPrinterGetsTheFrontsAndThenTheBacks)
{
    const auto turning = [this](std::size_t jobsSoFar, const char* pick) {
        return [=, this](QWidget& guide) {
            EXPECT_EQ(server.jobs().size(), jobsSoFar);
            reading("blank sides", pick)(guide);
        };
    };
    print({folding(8), choosing("inkjet"), turning(1, "firstPick")});
    print({folding(8), choosing("inkjet"), turning(3, "secondPick")});
    print({folding(8), choosing("inkjet"), turning(5, nullptr)});
    EXPECT_THAT(ui->notice(), testing::Not(Mentions("job 5")));
    const auto jobs = expectJobs(
        std::vector(5, Attributes{{"sides", "one-sided"}, {"orientation-requested", "landscape"}}));
    EXPECT_THAT(pageNumbersIn(jobs[0].pdf), ElementsAre("8 1", "6 3"));
    EXPECT_THAT(pageNumbersIn(jobs[1].pdf), ElementsAre("2 7", "4 5"));
    EXPECT_THAT(pageNumbersIn(jobs[3].pdf), ElementsAre("4 5", "2 7"));
    // Either end of the wide sheet may be the one that the printer cannot reach.
    const QMargins edges = blankEdgesOf(jobs[0].pdf);
    EXPECT_GE(std::min(edges.left(), edges.right()), 20);
}

TEST_F(Printer, TakesTheOrderThePagesTheCopiesAndTheTray)
{
    const auto options = [](QWidget& dialog) {
        for (const char* button : {"reverse", "pagesRadioButton", "properties"}) {
            clicking(button)(dialog);
        }
        Driver::findIn<QLineEdit>(dialog, "pagesLineEdit").setText("2-3,5");
        Driver::findIn<QSpinBox>(dialog, "copies").setValue(30);
    };
    const auto lowerTray = [](QWidget& properties) {
        for (QComboBox* list : properties.findChildren<QComboBox*>()) {
            list->setCurrentText("Lower");
        }
        dynamic_cast<QDialog&>(properties).accept();
    };
    print({composing(6, "Down"), choosing("laser", options), lowerTray});
    const auto jobs = expectJobs(
        {{{"copies", "30"}, {"InputSlot", "Lower"}, {"page-ranges", ""}}, {{"copies", "1"}}});
    EXPECT_THAT(pageNumbersIn(jobs[0].pdf), ElementsAre("5", "3", "2"));
    EXPECT_THAT(answersOn(jobs[1].pdf, 1),
                testing::AllOf(testing::SizeIs(6), testing::Each(pairSolution)));
    EXPECT_THAT(ui->notice(), Mentions("answer key was sent"));
}

TEST_F(Printer, PrintToFileTakesTheRangeAndTheOrder)
{
    const QString pdf = folder.filePath("some.pdf");
    const auto toFile = [&](int from, int to) {
        return choosing("Print to File (PDF)", [=](QWidget& dialog) {
            Driver::findIn<QLineEdit>(dialog, "filename").setText(pdf);
            clicking("printRange")(dialog);
            clicking("reverse")(dialog);
            Driver::findIn<QSpinBox>(dialog, "from").setValue(from);
            Driver::findIn<QSpinBox>(dialog, "to").setValue(to);
        });
    };
    print({composing(5, "Alt+R Down Down"), toFile(7, 9), reading("Its last page is 5.")});
    EXPECT_FALSE(QFile::exists(pdf));
    print({composing(5), toFile(2, 4)});
    EXPECT_THAT(pageNumbersIn(pdf), ElementsAre("4", "3", "2"));
    EXPECT_THAT(sizeOf(pdf), Mentions("516 x 729"));
    expectJobs({});
}

TEST_F(Printer, ARefusedJobIsReportedAndNothingIsKept)
{
    print({composing(2), choosing("refusing"), reading("not accepting jobs")});
    expectJobs({});
    EXPECT_THAT(ui->notice(), testing::Not(Mentions("sent")));
    EXPECT_EQ(ui->player.library().collections().all().size(), 1);
}

TEST_F(Printer, ACancelledJobSendsNothing)
{
    int drawn = 0;
    QTimer impatience;
    impatience.callOnTimeout([&] {
        auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
        if (progress != nullptr && progress->value() > 0) {
            drawn = progress->value();
            Driver::findIn<QPushButton>(*progress).click();
        }
    });
    impatience.start(5);
    print({composing(4000), choosing("inkjet")});
    EXPECT_GT(drawn, 0);
    expectJobs({});
    EXPECT_THAT(ui->notice(), testing::Not(Mentions("sent")));
}

/// Each pass as the numbers of its sides, with 0 for a blank.
QStringList passesFor(int sides, const PageChoice& choice, bool folded, Duplex duplex)
{
    QStringList passes;
    for (const PrintPass& pass : passesThroughPrinter(passOf(sides, choice), folded, duplex)) {
        passes << QString();
        for (const PaperSide& side : pass) {
            passes.last() += QString::number(side.sheet.value_or(-1) + 1);
        }
    }
    return passes;
}

TEST(Passes, EachBackMeetsItsFront)
{
    const QPageRanges some = QPageRanges::fromString("2-3");
    EXPECT_THAT(passesFor(3, {.reversed = true}, false, Duplex::LongEdge), ElementsAre("0321"));
    EXPECT_THAT(passesFor(3, {.reversed = true}, false, Duplex::None), ElementsAre("321"));
    EXPECT_THAT(passesFor(6, {some}, true, Duplex::ShortEdge), ElementsAre("1234"));
    EXPECT_THAT(passesFor(6, {some}, true, Duplex::None), ElementsAre("13", "24"));
    EXPECT_THAT(passesFor(4, {.reversed = true}, true, Duplex::ShortEdge), ElementsAre("4321"));
    EXPECT_THAT(passesFor(4, {.reversed = true}, true, Duplex::None), ElementsAre("31", "42"));
    EXPECT_THAT(passesFor(6, {.set = PageChoice::Set::Even}, true, Duplex::None),
                ElementsAre("246"));
}

} // namespace
} // namespace tokisuji
