#pragma once

#include "ui/window/menu_builder.h"

namespace tokisuji {

class ViewMenu {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)

public:
    void addTo(const MenuBuilder& bar) const;

    const Settings& settings;
    QWidget& window;

private:
    void addLanguages(const MenuBuilder& parent) const;
};

} // namespace tokisuji
