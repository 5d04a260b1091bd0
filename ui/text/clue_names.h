#pragma once

#include "core/rules/clues.h"

#include <QStringList>

namespace tokisuji {

/// "the 15 cage at r1c1", "the white dot between r1c1 and r1c2"
QString nameOf(const Clue& clue);

/// Why no grid with this side can have the clue, in a sentence that names it. Empty if one can.
QString whyFlawed(const Clue& clue, int side);

/// What each sort of clue in a puzzle means, as a clause.
QStringList clausesOf(const Clues& clues);

} // namespace tokisuji
