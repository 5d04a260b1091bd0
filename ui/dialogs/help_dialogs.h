#pragma once

#include <QList>

class QAction;
class QWidget;

namespace tokisuji {

/// The board's keys, then the shortcut of each action that has one.
void showShortcuts(QWidget* parent, const QList<QAction*>& actions);
void showAbout(QWidget* parent);

} // namespace tokisuji
