#pragma once

#include "ui/session/adviser.h"
#include "ui/session/analysis.h"
#include "ui/window/classroom.h"
#include "ui/window/menu_builder.h"

namespace tokisuji {

class HintMenu {
    Q_DECLARE_TR_FUNCTIONS(HintMenu)

public:
    void addTo(const MenuBuilder& bar) const;

    Tutor& tutor;
    Adviser& adviser;
    Pathfinder& pathfinder;
    Analysis& analysis;
    Editor& editor;
    Classroom& classroom;
    const Presenter& presenter;
    /// For an Esc with no hint to close.
    std::function<void()> dismissNotices;
    std::function<void()> toggleAnalysis;

private:
    void addStudy(const MenuBuilder& parent) const;
};

} // namespace tokisuji
