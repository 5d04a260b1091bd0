#include "ui/window/menus.h"

#include "ui/dialogs/help_dialogs.h"

#include <QMenuBar>

namespace tokisuji {
namespace {

QList<QAction*> actionsUnder(const QWidget& menu)
{
    QList<QAction*> all;
    for (QAction* action : menu.actions()) {
        all << (action->menu() != nullptr ? actionsUnder(*action->menu()) : QList{action});
    }
    return all;
}

} // namespace

Menus::Menus(QMainWindow& window, Player& player, GameSwitcher& switcher, GameExporter& exporter)
    : window_(window), player_(player), switcher_(switcher), exporter_(exporter)
{
    addGameMenu();
    addEditMenu();
    addViewMenu();
    addHintMenu();
    addLearnMenu();
    addHelpMenu();
}

MenuBuilder Menus::addMenu(const MenuBuilder::Label& title) const
{
    return {window_.menuBar()->addMenu(QString()), title, player_};
}

void Menus::addHelpMenu()
{
    const MenuBuilder menu = addMenu([] { return tr("&Help"); });
    menu.add(
            "shortcuts", [] { return tr("&Keyboard shortcuts"); },
            [this] { showShortcuts(&window_, actionsUnder(*window_.menuBar())); })
        .keys({Qt::Key_F1});
    menu.add("about", [] { return tr("&About Tokisuji"); }, [this] { showAbout(&window_); });
}

} // namespace tokisuji
