#pragma once

#include "ui/session/card.h"
#include "ui/session/editor.h"

/// What the card says about the tools of an experienced solver.
namespace tokisuji {

/// While links are drawn, a candidate is to be supposed, or a what-if is under way.
std::optional<Card> toolCard(const Sheet& sheet, const Editor& editor, const Theme& theme);

} // namespace tokisuji
