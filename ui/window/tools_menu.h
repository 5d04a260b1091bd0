#pragma once

#include "ui/window/menu_builder.h"

namespace tokisuji {

/// The tools of an experienced solver.
class ToolsMenu {
    Q_DECLARE_TR_FUNCTIONS(ToolsMenu)

public:
    void addTo(const MenuBuilder& parent) const;

    GameSession& session;
    Editor& editor;
    Tutor& tutor;
    const Presenter& presenter;
    const Settings& settings;

private:
    void addFilters(const MenuBuilder& parent) const;
    void addSkipping(const MenuBuilder& parent, const MenuBuilder::Test& isPossible) const;
};

} // namespace tokisuji
