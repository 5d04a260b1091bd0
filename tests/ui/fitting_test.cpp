#include "tests/app/drawn_pictures.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/keypad.h"
#include "ui/widgets/play_area.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLayout>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace tokisuji {
namespace {

QRect placeOnScreen(const QWidget& widget)
{
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

/// Nothing that a layout holds is squeezed, cut off by its parent or laid over its neighbour.
void expectLaidOutWhole(const QLayout& layout)
{
    QList<QRect> taken;
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem& item = *layout.itemAt(i);
        const QWidget* widget = item.widget();
        if (widget != nullptr && widget->isVisible() && !widget->size().isEmpty()) {
            SCOPED_TRACE(widget->metaObject()->className());
            EXPECT_GE(widget->width(), item.minimumSize().width());
            EXPECT_GE(widget->height(), item.minimumSize().height());
            EXPECT_TRUE(widget->parentWidget()->rect().contains(widget->geometry()));
            EXPECT_TRUE(std::ranges::none_of(
                taken, [&](const QRect& other) { return other.intersects(widget->geometry()); }));
            taken << widget->geometry();
        } else if (item.layout() != nullptr) {
            expectLaidOutWhole(*item.layout());
        }
    }
}

void expectToFit(QWidget& window)
{
    SCOPED_TRACE(window.windowTitle());
    settleLayouts();
    const QRect screen = window.screen()->availableGeometry();
    EXPECT_TRUE(screen.contains(window.frameGeometry()))
        << window.width() << "x" << window.height() << " at " << window.x() << "," << window.y();
    for (const QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
        if (widget->isVisible() && widget->window() == &window && widget->layout() != nullptr) {
            expectLaidOutWhole(*widget->layout());
        }
    }
    for (const QWidget* buttons : window.findChildren<QDialogButtonBox*>()) {
        EXPECT_TRUE(!buttons->isVisible() || buttons->visibleRegion() == QRegion(buttons->rect()));
    }
    if (window.findChild<QScrollArea*>("scrollingContent") != nullptr) {
        EXPECT_GT(window.devicePixelRatio(), 1) << "nothing has to scroll at a scale of 1";
    }
    for (const QScrollArea* scroller : window.findChildren<QScrollArea*>()) {
        EXPECT_FALSE(scroller->horizontalScrollBar()->isVisible());
    }
    for (const QWidget* board : window.findChildren<BoardView*>()) {
        EXPECT_TRUE(!board->isVisible() || board->visibleRegion() == QRegion(board->rect()));
    }
}

void expectEveryTabToFit(QWidget& dialog)
{
    expectToFit(dialog);
    auto& tabs = Driver::findIn<QTabBar>(dialog);
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.isTabVisible(tab)) {
            SCOPED_TRACE(tabs.tabText(tab));
            tabs.setCurrentIndex(tab);
            expectToFit(dialog);
        }
    }
}

void expectTabToBringEachControlIntoView(QWidget& dialog)
{
    expectToFit(dialog);
    for (int i = 0; i < 30; ++i) {
        Driver::press("Tab");
        const QWidget& focus = *dialog.focusWidget();
        EXPECT_TRUE(focus.visibleRegion().contains(focus.rect().center()))
            << focus.metaObject()->className();
    }
}

/// The scale and the language.
using Display = std::tuple<double, std::string>;

/// On a screen of 1400 by 900. Qt takes its screen and its scale at the start, so each test runs
/// itself again in a process of its own.
// NOLINTNEXTLINE(misc-multiple-inheritance): that is how GoogleTest gives a fixture parameters.
class SmallScreen : public Window, public testing::WithParamInterface<Display> {
protected:
    static bool isOnTheScreen() { return qEnvironmentVariableIsSet(marker); }
    void SetUp() override;
    void runAgainOnTheScreen();
    void expectTheWindowToFit() const;
    void expectTheDialogsToFit();
    static void expectOtherGridsToFit();

private:
    static constexpr const char* marker = "TOKISUJI_TEST_ON_SMALL_SCREEN";
};

void SmallScreen::SetUp()
{
    if (isOnTheScreen()) {
        Window::SetUp();
        ui->choose(std::get<std::string>(GetParam()).c_str());
    }
}

void SmallScreen::runAgainOnTheScreen()
{
    const QString screens = folder.filePath("screens.json");
    writeFile(screens, R"({"screens": [{"name": "small", "x": 0, "y": 0, "width": 1400,
        "height": 900, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]})");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(marker, "1");
    environment.insert("QT_SCALE_FACTOR", QString::number(std::get<double>(GetParam())));
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationFilePath(),
                  {QStringLiteral("--gtest_filter=%1.%2").arg(test.test_suite_name(), test.name()),
                   "-platform", "offscreen:configfile=" + screens});
    ASSERT_TRUE(process.waitForFinished(240'000));
    EXPECT_THAT(QString::fromUtf8(process.readAll()), Mentions("PASSED  ] 1 test"));
}

void SmallScreen::expectTheWindowToFit() const
{
    press("F H H");
    expectToFit(ui->window);
    const QRect board = placeOnScreen(ui->board());
    const QRect card = placeOnScreen(ui->find<CardView>());
    const QRect keypad = placeOnScreen(ui->find<Keypad>());
    EXPECT_TRUE(placeOnScreen(ui->window).contains(board | card | keypad));
    EXPECT_FALSE(board.intersects(card) || card.intersects(keypad));
    EXPECT_GE(ui->board().boardLayout().cellSide() * ui->window.devicePixelRatio(), 56);
    press("Esc");
    for (const QAction* title : ui->window.menuBar()->actions()) {
        QMenu& menu = *title->menu();
        menu.popup(ui->window.geometry().topLeft());
        EXPECT_TRUE(menu.screen()->geometry().contains(menu.geometry())) << title->text();
        menu.close();
    }
}

void SmallScreen::expectTheDialogsToFit()
{
    const auto opening = [this](const char* action) {
        return [this, action] { ui->find<QAction>(action).trigger(); };
    };
    for (const char* action : {"print", "order", "newKind"}) {
        answering(opening(action), {expectTabToBringEachControlIntoView});
    }
    for (const char* action : {"typeIn", "shortcuts", "about", "progress", "practice", "open",
                               "save", "savePicture", "backUp", "restore", "restart"}) {
        answering(opening(action), {expectToFit});
    }
    answering(opening("review"), {[](QWidget& question) {
                                      expectToFit(question);
                                      picking("confirm")(question);
                                  },
                                  expectToFit});
    answering(opening("openPicture"), {expectToFit});
    QGuiApplication::clipboard()->setImage(
        screenshotOf(Scene{Sheet(stateOf(pairPosition))}, lightTheme()));
    answering([] { press("Ctrl+V"); }, {expectToFit});
    answering(opening("lessons"), {expectEveryTabToFit});
    answering([this] { emit ui->find<PlayArea>().lessonWanted(Technique::NakedPair); },
              {expectEveryTabToFit});
    Driver::paste((QString(pairGivens) + u'\n').repeated(10'001));
    answering(opening("library"), {expectEveryTabToFit});
}

void SmallScreen::expectOtherGridsToFit()
{
    const auto chooseTheLargest = [](QWidget& picker) {
        expectToFit(picker);
        auto& size = Driver::findIn<QComboBox>(picker, "size");
        size.setCurrentIndex(size.count() - 1);
        for (const char* kind : {"jigsaw", "even-odd", "killer", "kropki", "thermometer"}) {
            Driver::findIn<QCheckBox>(picker, kind).click();
        }
        Driver::findIn<QDialogButtonBox>(picker).button(QDialogButtonBox::Ok)->click();
    };
    answering([] { press("Ctrl+T"); }, {[](QWidget& dialog) {
                                            picking("gridKind")(dialog);
                                            expectEveryTabToFit(dialog);
                                        },
                                        chooseTheLargest});
}

TEST_P(SmallScreen, HoldsTheWindowAndEveryDialog)
{
    if (!isOnTheScreen()) {
        runAgainOnTheScreen();
        return;
    }
    ASSERT_EQ(ui->window.screen()->size(), QSize(1400, 900) / std::get<double>(GetParam()));
    expectTheWindowToFit();
    ui->activate();
    expectTheDialogsToFit();
    expectOtherGridsToFit();
}

INSTANTIATE_TEST_SUITE_P(Access, SmallScreen,
                         testing::Combine(testing::Values(1.0, 1.5, 2.0),
                                          testing::Values("en", "ja")));

} // namespace
} // namespace tokisuji
