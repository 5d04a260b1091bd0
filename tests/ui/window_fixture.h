#pragma once

#include "tests/support/puzzles.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/card_view.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace tokisuji {

/// A real window, driven by key and mouse events. Tests assert on what it is to draw.
class Driver {
public:
    explicit Driver(const QString& folder);

    /// As QKeySequence writes them, separated by spaces: "Right Ctrl+3 H".
    static void press(const QString& keys);
    /// A key as the window system reports it, with its place on the keyboard.
    static void pressRaw(int key, Qt::KeyboardModifiers modifiers, quint32 scanCode,
                         const QString& text);
    void goTo(Cell cell) const;
    void goTo(const char* cell) const { goTo(cellNamed(cell)); }
    QPoint pointOf(const char* cell) const;
    QPoint pointOfMark(const char* mark) const;
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton) const;
    void clickButton(const char* name) const;
    /// Opens the item's menu and clicks it.
    void choose(const char* action) const;
    /// It declines any offer to resume an earlier game.
    static void paste(const QString& text);
    void activate();

    template <typename Widget>
    Widget& find(const char* name = nullptr) const
    {
        return findIn<Widget>(window, name);
    }
    template <typename Widget>
    static Widget& findIn(const QObject& parent, const char* name = nullptr)
    {
        auto* found = parent.findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error(std::string("no such widget: ") +
                                     Widget::staticMetaObject.className());
        }
        return *found;
    }

    BoardView& board() const { return find<BoardView>(); }
    const Scene& scene() const { return board().scene(); }
    const Card& card() const { return find<CardView>().card(); }
    QString cardText() const;
    QString notice() const { return find<Banner>("notice").text(); }
    int digitAt(const char* cell) const;
    DigitSet marksAt(const char* cell) const { return scene().sheet.marks(cellNamed(cell)); }

    Player player;
    MainWindow window{player};
};

/// Runs `open`, which shows modal dialogs, and gives each in turn to one of `answers`.
void answering(const std::function<void()>& open,
               std::vector<std::function<void(QWidget&)>> answers);
/// An answer that clicks the button of that name.
std::function<void(QWidget&)> picking(const char* button);
/// An answer to a file dialog.
std::function<void(QWidget&)> naming(const QString& path);

/// Runs the event loop until a whole turn of it moves, resizes and lays out nothing.
void settleLayouts();
/// Runs `work`, waits for the end of each thread that it started, and delivers what they sent.
void outliveThreadsOf(const std::function<void()>& work);

/// A window that shows pairPosition, with a library of its own.
class Window : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override { setLanguage(Language::English); }
    /// Quits, and starts again.
    void restart();
    static void press(const QString& keys) { Driver::press(keys); }

    QTemporaryDir folder;
    std::unique_ptr<Driver> ui;
};

} // namespace tokisuji
