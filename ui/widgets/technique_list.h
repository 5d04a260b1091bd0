#pragma once

#include "ui/session/game_session.h"

#include <QWidget>

class QCheckBox;
class QTreeWidget;

namespace tokisuji {

/// Switches the techniques of hints on and off. It lists those that apply to the game in hand.
class TechniqueList : public QWidget {
    Q_OBJECT

public:
    TechniqueList(Settings& settings, const GameSession& session);

private:
    void refresh();

    Settings& settings_;
    const GameSession& session_;
    QCheckBox* uniqueness_;
    QTreeWidget* tree_;
};

} // namespace tokisuji
