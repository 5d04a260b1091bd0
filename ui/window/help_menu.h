#pragma once

#include "ui/window/menu_builder.h"

#include <QMainWindow>

namespace tokisuji {

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)

public:
    void addTo(const MenuBuilder& bar) const;

    QMainWindow& window;
};

} // namespace tokisuji
