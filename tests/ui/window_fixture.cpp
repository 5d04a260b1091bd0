#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QSet>
#include <QTextDocumentFragment>

namespace tokisuji {
namespace {

QWidget* keyboardTarget()
{
    QWidget* top = QApplication::activeModalWidget();
    if (top == nullptr) {
        top = QApplication::activeWindow();
    }
    if (top == nullptr) {
        throw std::runtime_error("no window is active");
    }
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void bringToFront(QWidget& window)
{
    window.activateWindow();
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == window.windowHandle(); }));
}

class LayoutWatcher : public QObject {
public:
    bool hasSeenAny() { return std::exchange(seen_, false); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        // A queued call is how a dialog is fitted to the screen.
        constexpr std::array kinds{QEvent::LayoutRequest, QEvent::Resize, QEvent::Move,
                                   QEvent::MetaCall};
        seen_ = seen_ || std::ranges::count(kinds, event->type()) > 0;
        return false;
    }

private:
    bool seen_ = false;
};

QSet<QString> threadIds()
{
    const QStringList ids = QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    EXPECT_FALSE(ids.isEmpty());
    return {ids.begin(), ids.end()};
}

} // namespace

Driver::Driver(const QString& folder) : player({folder + "/data", folder + "/settings.ini"})
{
    window.show();
    activate();
}

void Driver::activate()
{
    bringToFront(window);
}

void Driver::press(const QString& keys)
{
    for (const QString& name : keys.split(u' ')) {
        const QKeyCombination combination = QKeySequence(name)[0];
        QTest::keyClick(keyboardTarget()->window()->windowHandle(), combination.key(),
                        combination.keyboardModifiers());
    }
}

void Driver::pressRaw(int key, Qt::KeyboardModifiers modifiers, quint32 scanCode,
                      const QString& text)
{
    // As the platform does. The offer that Qt makes for a sent key has no scan code.
    for (const QEvent::Type type : {QEvent::ShortcutOverride, QEvent::KeyPress}) {
        QKeyEvent event(type, key, modifiers, scanCode, 0, 0, text);
        QApplication::sendEvent(keyboardTarget(), &event);
    }
}

void Driver::goTo(Cell cell) const
{
    const Cell from = scene().cursor.value();
    for (int i = 0; i < std::abs(cell.row() - from.row()); ++i) {
        press(cell.row() > from.row() ? "Down" : "Up");
    }
    for (int i = 0; i < std::abs(cell.column() - from.column()); ++i) {
        press(cell.column() > from.column() ? "Right" : "Left");
    }
}

QPoint Driver::pointOf(const char* cell) const
{
    return board().boardLayout().cellRect(cellNamed(cell)).center().toPoint();
}

QPoint Driver::pointOfMark(const char* mark) const
{
    return board()
        .boardLayout()
        .markRect(candidatesNamed(mark).first(), scene().sheet)
        .center()
        .toPoint();
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) const
{
    QTest::mouseClick(&board(), button, modifiers, point);
}

void Driver::clickButton(const char* name) const
{
    auto& button = find<QPushButton>(name);
    EXPECT_TRUE(button.isVisible()) << name;
    QTest::mouseClick(&button, Qt::LeftButton);
}

void Driver::choose(const char* action) const
{
    QAction* item = &find<QAction>(action);
    auto* menu = qobject_cast<QMenu*>(item->parent());
    menu->popup(window.mapToGlobal(QPoint()));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
    QApplication::processEvents();
    bringToFront(*window.window());
}

void Driver::paste(const QString& text)
{
    QTimer watch;
    watch.callOnTimeout([] {
        if (const QWidget* offer = QApplication::activeModalWidget()) {
            if (auto* anew = offer->findChild<QPushButton*>("secondPick")) {
                anew->click();
            }
        }
    });
    watch.start(5);
    QWidget* const before = QApplication::activeWindow();
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
    bringToFront(*before);
}

QString Driver::cardText() const
{
    return QTextDocumentFragment::fromHtml(card().body).toPlainText().replace(u'\n', u' ');
}

int Driver::digitAt(const char* cell) const
{
    const std::optional<Digit> digit = scene().sheet.digits.at(cellNamed(cell));
    return digit ? digit->value() : 0;
}

void answering(const std::function<void()>& open,
               std::vector<std::function<void(QWidget&)>> answers)
{
    QWidget* const before = QApplication::activeWindow();
    std::size_t next = 0;
    QList<QWidget*> busy;
    // An answer may open the next dialog, so each one runs outside the timer's own slot.
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || busy.contains(dialog) ||
            qobject_cast<QProgressDialog*>(dialog) != nullptr) {
            return;
        }
        busy << dialog;
        QTimer::singleShot(0, dialog, [&, dialog] {
            if (next < answers.size()) {
                bringToFront(*dialog);
                answers[next++](*dialog);
            } else {
                ADD_FAILURE() << "unexpected dialog: " << dialog->metaObject()->className();
            }
            if (dialog->isVisible()) {
                dialog->reject();
            }
            busy.removeOne(dialog);
        });
    });
    watch.start(5);
    open();
    EXPECT_EQ(next, answers.size());
    if (before->isVisible()) {
        bringToFront(*before);
    }
}

std::function<void(QWidget&)> picking(const char* button)
{
    return [button](QWidget& dialog) {
        QTest::mouseClick(&Driver::findIn<QPushButton>(dialog, button), Qt::LeftButton);
    };
}

std::function<void(QWidget&)> naming(const QString& path)
{
    return [path](QWidget& dialog) {
        auto& edit = Driver::findIn<QLineEdit>(dialog, "fileNameEdit");
        edit.setText(path);
        QTest::keyClick(&edit, Qt::Key_Return);
    };
}

void settleLayouts()
{
    LayoutWatcher watcher;
    QCoreApplication::instance()->installEventFilter(&watcher);
    EXPECT_TRUE(QTest::qWaitFor([&] {
        QCoreApplication::processEvents();
        return !watcher.hasSeenAny();
    }));
}

void outliveThreadsOf(const std::function<void()>& work)
{
    constexpr int patienceMs = 120000;
    const QSet<QString> before = threadIds();
    work();
    const QSet<QString> started = threadIds() - before;
    EXPECT_TRUE(QTest::qWaitFor([&] { return !threadIds().intersects(started); }, patienceMs));
    QCoreApplication::processEvents();
}

void Window::SetUp()
{
    restart();
    Driver::paste(pairPosition);
}

void Window::restart()
{
    if (ui) {
        press("Ctrl+Q");
    }
    ui.reset();
    ui = std::make_unique<Driver>(folder.path());
}

} // namespace tokisuji
