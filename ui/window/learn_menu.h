#pragma once

#include "ui/window/classroom.h"
#include "ui/window/menu_builder.h"

namespace tokisuji {

class LearnMenu {
    Q_DECLARE_TR_FUNCTIONS(LearnMenu)

public:
    void addTo(const MenuBuilder& bar) const;

    Classroom& classroom;
    const GameSession& session;
};

} // namespace tokisuji
