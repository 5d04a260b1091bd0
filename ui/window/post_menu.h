#pragma once

#include "ui/session/analysis.h"
#include "ui/window/copier.h"
#include "ui/window/menu_builder.h"

namespace tokisuji {

/// Copies the position shown, with its step or its path, for a forum.
class PostMenu {
    Q_DECLARE_TR_FUNCTIONS(PostMenu)

public:
    void addTo(const MenuBuilder& parent) const;

    const Tutor& tutor;
    const Analysis& analysis;
    Copier& copier;
};

} // namespace tokisuji
