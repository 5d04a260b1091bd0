#pragma once

#include "ui/session/card.h"
#include "ui/session/preferences.h"

/// Parts of cards that several activities share.
namespace tokisuji {

/// The step that the tour has in view, with its number and its lesson.
Card stepCard(const Tour& tour, const Settings& settings);
QString applyLabel(const Step& step);
/// Why the techniques find no step.
QString whyStuck(const Game& game);
/// Adds the link to just before the first mistake, if there is such a point.
void offerWayBack(Card& card, const Game& game);

} // namespace tokisuji
