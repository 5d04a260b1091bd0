#include "tests/ui/window_fixture.h"
#include "ui/render/board_painter.h"
#include "ui/widgets/keypad.h"
#include "ui/widgets/look.h"
#include "ui/widgets/play_area.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QTextBrowser>

namespace tokisuji {
namespace {

using Access = Window;

TEST_F(Access, TheBoardIsATableWhoseCellsSpeak)
{
    press("Right Right Ctrl+2 Ctrl+4");
    QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&ui->board());
    const QAccessibleTableInterface* table = board->tableInterface();
    ASSERT_NE(table, nullptr);
    EXPECT_EQ(table->rowCount() * table->columnCount(), 81);
    EXPECT_EQ(table->cellAt(0, 0)->text(QAccessible::Name), "Row 1, column 1. Given 6.");
    EXPECT_EQ(table->cellAt(1, 0)->text(QAccessible::Name), "Row 2, column 1. Your digit 8.");
    EXPECT_EQ(board->focusChild()->text(QAccessible::Name),
              "Row 1, column 3. Empty. Marks: 2 and 4.");
    EXPECT_EQ(board->focusChild()->tableCellInterface()->columnIndex(), 2);
    EXPECT_THAT(table->selectedCells(), testing::ElementsAre(board->focusChild()));
    EXPECT_EQ(table->cellAt(9, 0), nullptr);
    const QPoint centre = table->cellAt(4, 7)->rect().center();
    EXPECT_EQ(board->childAt(centre.x(), centre.y()), table->cellAt(4, 7));
}

TEST_F(Access, AHintIsTheNameOfTheFocusedWidget)
{
    press("H H");
    EXPECT_THAT(
        QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name),
        Mentions("Only 3 and 4 fit in r1c7 and r1c9."));
    press("Esc");
    EXPECT_TRUE(ui->board().hasFocus());
}

TEST_F(Access, TabReachesEveryButton)
{
    press("F H H");
    QSet<QWidget*> reached;
    for (int i = 0; i < 60; ++i) {
        press("Tab");
        reached << QApplication::focusWidget();
    }
    // NOLINTNEXTLINE(misc-const-correctness): it is converted to a QWidget*.
    for (QAbstractButton* button : ui->window.centralWidget()->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && !button->isCheckable()) {
            EXPECT_TRUE(reached.contains(button)) << button->objectName();
        }
        // It gets its words from a card that offers a choice, and this one offers none.
        const bool isSpare = button->objectName() == "cardOther" && !button->isVisible();
        EXPECT_TRUE(isSpare || button->text() + button->accessibleName() != "")
            << button->objectName();
    }
    EXPECT_TRUE(reached.contains(&ui->board()));
    EXPECT_TRUE(reached.contains(&ui->find<QPushButton>("digit5")));
}

void expectDistinctMnemonics(const QWidget& menu)
{
    QStringList seen;
    for (const QAction* action : menu.actions()) {
        const QString key = QKeySequence::mnemonic(action->text()).toString();
        EXPECT_TRUE(key.isEmpty() || !seen.contains(key)) << action->text();
        seen << key;
        if (action->menu() != nullptr) {
            expectDistinctMnemonics(*action->menu());
        }
    }
}

TEST_F(Access, NoTwoCommandsShareAKey)
{
    for (const char* language : {"ja", "en"}) {
        ui->choose(language);
        expectDistinctMnemonics(*ui->window.menuBar());
    }
    QSet<QKeySequence> taken;
    for (const QAction* action : ui->window.findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_FALSE(taken.contains(keys)) << keys.toString();
            taken << keys;
        }
    }
}

TEST_F(Access, HelpListsTheShortcuts)
{
    answering([] { press("F1"); }, {[](QWidget& dialog) {
                  const QString text = Driver::findIn<QTextBrowser>(dialog).toPlainText();
                  EXPECT_THAT(text, Mentions("Ctrl+Z\nUndo"));
                  EXPECT_THAT(text, Mentions("Shift+1–9\nCorner mark"));
              }});
}

TEST_F(Access, NothingOverlapsOrIsCutOffAtAnySize)
{
    press("H H H");
    for (const char* language : {"en", "ja"}) {
        ui->choose(language);
        for (const QSize size :
             {QSize(800, 600), QSize(1180, 790), QSize(960, 1080), QSize(2560, 1440)}) {
            SCOPED_TRACE(testing::Message() << language << ' ' << size.width());
            ui->window.resize(size);
            settleLayouts();
            EXPECT_EQ(ui->window.size(), size);
            const QRect area = ui->board().parentWidget()->rect();
            const QRect board = ui->board().geometry();
            const QRect card = ui->find<CardView>().geometry();
            const QRect keypad = ui->find<Keypad>().geometry();
            EXPECT_TRUE(area.contains(board) && area.contains(card) && area.contains(keypad));
            EXPECT_FALSE(board.intersects(card) || card.intersects(keypad));
            EXPECT_GE(ui->board().boardLayout().cellSide(), 46);
        }
    }
}

TEST_F(Window, EveryDialogFitsTheSmallestScreen)
{
    for (const char* language : {"en", "ja"}) {
        ui->choose(language);
        for (const char* keys :
             {"Ctrl+P", "Ctrl+G", "Ctrl+K", "Ctrl+T", "Ctrl+L", "F1", "F2", "F3"}) {
            SCOPED_TRACE(testing::Message() << language << ' ' << keys);
            ui->activate();
            answering([keys] { press(keys); }, {[](QWidget& dialog) {
                          dialog.resize(800, 560);
                          EXPECT_EQ(dialog.size(), QSize(800, 560));
                          dialog.close();
                      }});
        }
    }
}

double contrastOf(const QColor& first, const QColor& second)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(first), luminance(second)) /
           std::min(luminance(first), luminance(second));
}

TEST(Themes, TextMeetsTheWcagContrastRatios)
{
    for (const auto& [theme, least] :
         {std::pair(lightTheme(), 4.5), {darkTheme(), 4.5}, {highContrastTheme(), 7}}) {
        for (const QColor& ink : {theme.ink, theme.faint, theme.accent, theme.removal,
                                  theme.placement, theme.blocker, theme.mistake}) {
            EXPECT_GE(contrastOf(ink, theme.surface), least) << ink.name();
        }
    }
}

TEST(Themes, TextOnEveryColourMeetsTheWcagContrastRatios)
{
    for (const Theme& theme : {lightTheme(), darkTheme(), highContrastTheme(), paperTheme()}) {
        QSet<QRgb> paints{theme.surface.rgb()};
        for (int index = 0; index < Colour::capacity; ++index) {
            const QColor paint = theme.paint(Colour::fromIndex(index));
            paints << paint.rgb();
            for (const QColor& ink :
                 {theme.ink, theme.faint, theme.accent, theme.blocker, theme.third}) {
                EXPECT_GE(contrastOf(ink, paint), 4.5) << ink.name() << " on " << paint.name();
            }
        }
        EXPECT_EQ(paints.size(), Colour::capacity + 1);
    }
}

TEST(Themes, MarksAndDigitsCanBeReadOnEveryHighlight)
{
    for (const Theme& theme : {lightTheme(), darkTheme(), highContrastTheme()}) {
        for (const QColor& highlight :
             {theme.tint(theme.accent, 1.5F), theme.tint(theme.focus), theme.tint(theme.placement),
              theme.tint(theme.mistake), theme.tint(theme.blocker), theme.tint(theme.faint)}) {
            for (const QColor& ink : {theme.ink, theme.faint, theme.accent}) {
                EXPECT_GE(contrastOf(ink, highlight), 4.5)
                    << ink.name() << " on " << highlight.name();
            }
        }
    }
}

/// How many pixels of a widget without words stand out from its background by 3 to 1.
int pixelsThatStandOut(QWidget& widget)
{
    widget.resize(60, 30);
    const QImage image = widget.grab().toImage();
    const QColor background = image.pixelColor(50, 15);
    int count = 0;
    for (int y = 2; y < image.height() - 2; ++y) {
        for (int x = 0; x < 30; ++x) {
            count += contrastOf(image.pixelColor(x, y), background) >= 3 ? 1 : 0;
        }
    }
    return count;
}

TEST(Themes, AnUncheckedBoxCanBeSeenWhereverItIs)
{
    for (const Theme& theme : {darkTheme(), highContrastTheme(), lightTheme()}) {
        applyLook(theme);
        QCheckBox box;
        QRadioButton radio;
        QListWidget list;
        (new QListWidgetItem(&list))->setCheckState(Qt::Unchecked);
        list.grab();
        QMenu menu;
        menu.addAction(QString())->setCheckable(true);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{&box, &radio, list.viewport(), &menu}) {
            EXPECT_GE(pixelsThatStandOut(*widget), 20)
                << widget->metaObject()->className() << " on " << theme.window.name();
        }
    }
}

/// X11's codes for the keys' places.
enum PlaceOfKey : std::uint8_t {
    AtW = 25,
    AtE = 26,
    AtA = 38,
    AtS = 39,
    AtD = 40,
    AtF = 41,
    AtH = 43,
    AtZ = 52
};

void pressAt(PlaceOfKey place, QChar typed, Qt::KeyboardModifiers modifiers = {})
{
    Driver::pressRaw(typed.toUpper().unicode(), modifiers, place, typed);
}

TEST_F(Access, LetterKeysWorkByTheirPlaceOnLayoutsThatAreNotLatin)
{
    for (const QString keys : {"цфывар", "ςασδφη", "'שדגכי", "صشسيبا", "ไฟหกด้"}) {
        SCOPED_TRACE(keys);
        Driver::paste(hiddenPairPosition);
        Driver::paste(pairGivens);
        ui->goTo("r5c5");
        pressAt(AtW, keys[0]);
        pressAt(AtA, keys[1]);
        EXPECT_EQ(ui->scene().cursor, cellNamed("r4c4"));
        pressAt(AtS, keys[2]);
        pressAt(AtD, keys[3]);
        EXPECT_EQ(ui->scene().cursor, cellNamed("r5c5"));
        pressAt(AtF, keys[4]);
        EXPECT_FALSE(ui->marksAt("r1c3").empty());
        pressAt(AtZ, u'я', Qt::ControlModifier);
        EXPECT_TRUE(ui->marksAt("r1c3").empty());
        pressAt(AtH, keys[5]);
        EXPECT_TRUE(ui->player.tutor().isOpen());
        pressAt(AtA, u'a');
    }
}

TEST_F(Access, ALatinLayoutKeepsItsOwnLetters)
{
    ui->goTo("r5c5");
    pressAt(AtA, u'ф');
    pressAt(AtA, u'q');
    pressAt(AtW, u',');
    EXPECT_EQ(ui->scene().cursor, cellNamed("r5c4"));
    pressAt(AtH, u'd');
    EXPECT_EQ(ui->scene().cursor, cellNamed("r5c5"));
    EXPECT_FALSE(ui->player.tutor().isOpen());
}

TEST_F(Access, RussianKeysWorkInDialogsAndMenusButTypeRussianIntoText)
{
    const auto turnsTheCard = [](QWidget& dialog) {
        const auto& view = Driver::findIn<CardView>(dialog);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !view.card().busy; }));
        const QString before = view.card().body;
        pressAt(AtH, u'р');
        EXPECT_NE(view.card().body, before);
    };
    answering([this] { emit ui->find<PlayArea>().lessonWanted(Technique::NakedPair); },
              {[&](QWidget& dialog) {
                  press("H");
                  turnsTheCard(dialog);
              }});
    answering([] { press("Right Right 2 F4"); }, {picking("confirm"), turnsTheCard});
    answering([] { press("Ctrl+P"); }, {[](QWidget&) {
                  press("Alt+T");
                  pressAt(AtD, u'в');
                  EXPECT_EQ(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "в");
              }});
    pressAt(AtE, u'у', Qt::AltModifier);
    QWidget* menu = QApplication::activePopupWidget();
    ASSERT_NE(menu, nullptr);
    QKeyEvent fill(QEvent::KeyPress, u'А', {}, AtF, 0, 0, "а");
    const int moves = ui->player.session().game().history().cursor;
    QApplication::sendEvent(menu, &fill);
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    EXPECT_EQ(ui->player.session().game().history().cursor, moves + 1);
}

TEST(Board, LinesAreCrispAtEveryScale)
{
    for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
        QImage image(QSize(613, 613) * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintBoard(painter,
                   {classicSide, QRectF(0, 0, 613, 613), BoardLayout::Coordinates::Hidden, ratio},
                   {}, lightTheme());
        QSet<QRgb> colours;
        for (int i = 0; i < image.width(); ++i) {
            colours << image.pixel(i, i) << image.pixel(i, image.height() / 2);
        }
        EXPECT_EQ(colours, (QSet{lightTheme().surface.rgb(), lightTheme().rule.rgb(),
                                 lightTheme().ink.rgb()}))
            << ratio;
    }
}

TEST_F(Access, ANewcomersMenusStayShort)
{
    std::vector<std::ptrdiff_t> lengths;
    for (const QAction* title : ui->window.menuBar()->actions()) {
        lengths.push_back(std::ranges::count_if(title->menu()->actions(), [](const QAction* item) {
            return item->isVisible() && !item->isSeparator();
        }));
    }
    using testing::Le;
    EXPECT_THAT(lengths, testing::ElementsAre(Le(17), Le(13), Le(8), Le(13), Le(3), Le(2)));
}

} // namespace
} // namespace tokisuji
