#pragma once

#include "core/generate/disguise.h"

namespace tokisuji {

/// A disguise that turns the grid into its canonicalForm().
Disguise canonicalDisguise(const Grid& grid);

/// Of all the disguises of a grid, the one whose 81-character line sorts first, with a blank before
/// 1. Two grids have the same form exactly if one is a disguise of the other. Any grid has one,
/// whether or not it can be solved.
inline Grid canonicalForm(const Grid& grid)
{
    return canonicalDisguise(grid)(grid);
}

} // namespace tokisuji
