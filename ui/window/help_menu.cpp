#include "ui/window/help_menu.h"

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

void HelpMenu::addTo(const MenuBuilder& bar) const
{
    const MenuBuilder menu = bar.addMenu("helpMenu", [] { return tr("&Help"); });
    menu.add(
            "shortcuts", [] { return tr("&Keyboard shortcuts"); },
            [this] { showShortcuts(&window, actionsUnder(*window.menuBar())); })
        .keys({Qt::Key_F1});
    menu.add("about", [] { return tr("&About Tokisuji"); }, [this] { showAbout(&window); });
}

} // namespace tokisuji
