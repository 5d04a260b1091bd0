#pragma once

#include "ui/session/preferences.h"

#include <QWidget>

class QCheckBox;
class QTreeWidget;

namespace tokisuji {

/// Switches the techniques of hints on and off.
class TechniqueList : public QWidget {
    Q_OBJECT

public:
    explicit TechniqueList(Settings& settings, QWidget* parent = nullptr);

private:
    void refresh();

    Settings& settings_;
    QCheckBox* uniqueness_;
    QTreeWidget* tree_;
};

} // namespace tokisuji
