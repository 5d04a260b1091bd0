#include "core/hints/grade.h"
#include "tests/storage/other_grids.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/step_list.h"
#include "ui/widgets/step_row.h"
#include "ui/window/analysis_panel.h"
#include "ui/window/top_bar.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace tokisuji {
namespace {

TEST(Gains, AreWhatSinglesAndBasicsThenDo)
{
    const Search singles{techniquesWhere(&TechniqueInfo::isSingle)};
    const Search basics{techniquesWhere([](const TechniqueInfo& info) {
        return info.level <= Level::Hard && info.family != Family::Fish;
    })};
    std::set<Gain::Finish> met;
    for (const Example& example : examples()) {
        Position start(stateOf(example.line));
        workThrough(start, singles);
        for (const auto& [step, gain, argument] :
             optionsIn(start, {techniquesUpTo(Level::Master)})) {
            Position position = after({step}, start);
            workThrough(position, singles);
            EXPECT_EQ(gain.digits, start.emptyCells().size() - position.emptyCells().size());
            EXPECT_EQ(gain.finish == Gain::Finish::Singles, position.isFull()) << argument;
            workThrough(position, basics);
            EXPECT_EQ(gain.finish != Gain::Finish::None, position.isFull()) << argument;
            met.insert(gain.finish);
        }
    }
    EXPECT_EQ(met.size(), 3);
}

TEST(Gains, LeaveOutTheSinglesThatAreThereAnyway)
{
    const Position start(gridOf(pairGivens));
    const std::vector<StepOption> options = optionsIn(start, {{Technique::HiddenSingle}});
    ASSERT_GT(options.size(), 1);
    for (const StepOption& option : options) {
        EXPECT_EQ(option.gain.digits, 1);
    }
}

class Panel : public Window {
protected:
    AnalysisPanel& panel() const { return ui->find<AnalysisPanel>(); }
    QTreeWidget& tree() const { return Driver::findIn<QTreeWidget>(*panel().currentWidget()); }
    QString summary() const
    {
        return Driver::findIn<QLabel>(*panel().currentWidget(), "summary").text();
    }
    void pressAndSettle(const QString& keys) const
    {
        press(keys);
        settle();
    }
    void settle() const
    {
        ASSERT_TRUE(QTest::qWaitFor(
            [&] { return !ui->player.analysis().isWorking() && !ui->card().busy; }, 120000));
    }
    void pick(const char* name, const QString& words) const
    {
        auto& box = ui->find<QComboBox>(name);
        ASSERT_GE(box.findText(words), 0) << words;
        box.setFocus();
        press("Home");
        for (int i = 0; i < box.findText(words); ++i) {
            press("Down");
        }
    }
    std::vector<QTreeWidgetItem*> rows() const
    {
        std::vector<QTreeWidgetItem*> all;
        for (QTreeWidgetItemIterator item(&tree(), QTreeWidgetItemIterator::NoChildren);
             *item != nullptr; ++item) {
            all.push_back(*item);
        }
        return all;
    }
    const StepOption& optionIn(const QTreeWidgetItem* row) const
    {
        return ui->player.analysis().stepsNow()->at(StepRow::indexIn(row).value());
    }
    std::vector<StepOption> listed() const
    {
        std::vector<StepOption> options;
        for (const QTreeWidgetItem* row : rows()) {
            options.push_back(optionIn(row));
        }
        return options;
    }
    void clickRow(QTreeWidgetItem* row) const
    {
        tree().scrollToItem(row);
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {},
                          tree().visualItemRect(row).center());
        settle();
    }
    int boldRow() const
    {
        const std::vector<QTreeWidgetItem*> all = rows();
        const auto isBold = [](const QTreeWidgetItem* row) { return row->font(0).bold(); };
        EXPECT_EQ(std::ranges::count_if(all, isBold), 1);
        return static_cast<int>(std::ranges::find_if(all, isBold) - all.begin());
    }
    const Tour& tour() const { return *ui->player.tutor().tour(); }
    QRect placeOf(const QWidget& widget) const
    {
        return {widget.mapTo(&ui->window, QPoint()), widget.size()};
    }
};

TEST_F(Panel, StepsAreSortedByLengthGainDigitAndCell)
{
    Driver::paste(exampleOf(Technique::XyChain).line);
    pressAndSettle("Ctrl+I Right");
    const auto expectOrder = [&](const char* words, auto key) {
        EXPECT_FALSE(std::ranges::is_sorted(listed(), {}, key)) << words;
        pick("stepOrder", words);
        EXPECT_TRUE(std::ranges::is_sorted(listed(), {}, key)) << words;
        EXPECT_EQ(rows().size(), ui->player.analysis().stepsNow()->size());
    };
    expectOrder("Shortest first", [](const StepOption& each) { return lengthOf(each.step); });
    expectOrder("By digit", [](const StepOption& each) {
        return digitsOf(each.step.place | each.step.remove).first().index();
    });
    expectOrder("By cell", [](const StepOption& each) {
        return cellsOf(each.step.place | each.step.remove).first().index();
    });
    expectOrder("Most gain first", [](const StepOption& each) {
        return std::pair(-static_cast<int>(each.gain.finish), -each.gain.digits);
    });
    EXPECT_THAT(StepRow::figuresIn(*rows().at(0)), Mentions("stte"));
    clickRow(rows().at(1));
    EXPECT_TRUE(tour().step() == optionIn(rows().at(1)).step);
}

TEST_F(Panel, FiltersAddUpAndEndWithThePuzzle)
{
    Driver::paste(exampleOf(Technique::XyChain).line);
    pressAndSettle("Ctrl+I Right");
    const std::vector<StepOption> all = listed();
    std::vector<StepOption> wanted = all;
    const auto expectFilter = [&](const char* box, const char* words, auto keeps) {
        EXPECT_GT(std::erase_if(wanted, std::not_fn(keeps)), 0) << words;
        pick(box, words);
        EXPECT_TRUE(std::ranges::equal(listed(), wanted, {}, &StepOption::step, &StepOption::step))
            << words;
    };
    expectFilter("stepGain", "Gives a digit",
                 [](const StepOption& each) { return each.gain.digits > 0; });
    expectFilter("stepDigit", "8", [](const StepOption& each) {
        return digitsOf(each.step.place | each.step.remove).contains(Digit::of(8));
    });
    expectFilter("stepCell", "r6c2", [](const StepOption& each) {
        return each.step.remove.intersects(candidatesNamed("8r6c2"));
    });
    expectFilter("stepLength", "Up to 5",
                 [](const StepOption& each) { return lengthOf(each.step) <= 5; });
    EXPECT_FALSE(wanted.empty());
    EXPECT_EQ(summary(),
              QString("Steps that apply now: %1 / %2").arg(wanted.size()).arg(all.size()));

    Driver::paste(smallKiller);
    pressAndSettle("Ctrl+I");
    EXPECT_EQ(ui->find<QComboBox>("stepDigit").count(), 5);
    EXPECT_EQ(rows().size(), ui->player.analysis().stepsNow()->size());
    EXPECT_FALSE(rows().empty());
}

TEST_F(Panel, EasyStepsComeFirstAndStayWhenTheSearchIsStopped)
{
    Analysis& analysis = ui->player.analysis();
    const auto stopping = QObject::connect(&analysis, &Analysis::changed, &analysis, [&] {
        if (analysis.stepsNow() && analysis.isWorking()) {
            analysis.cancel();
        }
    });
    pressAndSettle("Ctrl+I Right");
    QObject::disconnect(stopping);
    EXPECT_THAT(summary(), Mentions("so far"));
    EXPECT_LE(infoOf(listed().back().step.technique).level, Level::Hard);
    tree().topLevelItem(1)->setExpanded(true);

    QTest::mouseClick(&Driver::findIn<QPushButton>(*panel().currentWidget()), Qt::LeftButton);
    settle();
    EXPECT_EQ(rows().size(), availableSteps(Position(stateOf(pairPosition))).size());
    EXPECT_TRUE(tree().topLevelItem(1)->isExpanded());
}

TEST_F(Panel, StepsNowAreThoseOfTheWalkthroughsBoard)
{
    pressAndSettle("Ctrl+H Down Down Down Ctrl+I Right");
    const auto expectStepsOf = [&](const Position& position) {
        EXPECT_TRUE(std::ranges::equal(listed(), availableSteps(position), {}, &StepOption::step));
    };
    expectStepsOf(tour().position());
    ui->board().setFocus();
    pressAndSettle("Down");
    expectStepsOf(tour().position());
    pressAndSettle("Esc");
    expectStepsOf(Position(stateOf(pairPosition)));
}

TEST_F(Panel, AStepChosenInAWalkthroughTakesThePlaceOfItsStep)
{
    pressAndSettle("Ctrl+I");
    clickRow(rows().at(3));
    const Position shown = tour().position();
    panel().setCurrentIndex(1);
    settle();
    const Step other = optionIn(rows().back()).step;
    ASSERT_FALSE(other == tour().step());
    clickRow(rows().back());
    ASSERT_TRUE(ui->player.tutor().isWalkthrough());
    EXPECT_TRUE(tour().step() == other && tour().position() == shown);
    EXPECT_TRUE(after(tour().steps(), tour().start()).isFull());
    EXPECT_TRUE(rows().back()->isSelected());
    EXPECT_FALSE(ui->player.session().game().canUndo());
}

TEST_F(Panel, ThePathMarksWhereTheBoardIs)
{
    pressAndSettle("Ctrl+I");
    const int next = boldRow();
    EXPECT_THAT(rows().at(next)->text(0), Mentions("Pointing"));
    EXPECT_FALSE(ui->player.tutor().isOpen());

    ui->board().setFocus();
    pressAndSettle("Ctrl+H Down Down");
    EXPECT_EQ(std::ssize(rows()), tour().stepCount());
    EXPECT_THAT(summary(), Mentions("The walkthrough goes this way"));
    EXPECT_EQ(boldRow(), 2);
    EXPECT_THAT(tree().selectedItems(), testing::ElementsAre(rows().at(2)));
    clickRow(rows().at(5));
    EXPECT_EQ(tour().stepIndex(), 5);
    EXPECT_TRUE(tour().start() == Position(stateOf(pairPosition)));
    press("Esc");
    EXPECT_EQ(boldRow(), next);
    EXPECT_TRUE(tree().selectedItems().isEmpty());
}

TEST_F(Panel, NeverCoversTheBoardAndTheWindowFitsAtEveryScale)
{
    pressAndSettle("H Ctrl+I Right");
    for (const char* language : {"en", "ja"}) {
        ui->choose(language);
        for (const qreal scale : {1.0, 1.5, 2.0}) {
            SCOPED_TRACE(testing::Message() << language << ' ' << scale);
            const QSize size = QSize(1400, 900) / scale - QSize(0, 40);
            ui->window.resize(size);
            settleLayouts();
            EXPECT_EQ(ui->window.size(), size);
            EXPECT_LE(ui->find<TopBar>().minimumSizeHint().width(), size.width());
            EXPECT_FALSE(panel().isWindow());
            EXPECT_TRUE(ui->window.rect().contains(placeOf(panel())));
            EXPECT_TRUE(ui->window.rect().contains(placeOf(ui->board())));
            EXPECT_FALSE(placeOf(panel()).intersects(placeOf(ui->board())));
            EXPECT_EQ(placeOf(panel()).intersects(placeOf(ui->find<CardView>())), scale == 2.0);
            EXPECT_GE(panel().width(), panel().tabBar()->sizeHint().width());
            EXPECT_GE(ui->board().boardLayout().cellSide() * scale, 46);
            EXPECT_GE(tree().height(), 150);
        }
    }
}

} // namespace
} // namespace tokisuji
