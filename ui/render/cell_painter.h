#pragma once

#include "ui/render/canvas.h"

namespace tokisuji {

void paintCellBackground(const Canvas& canvas, Cell cell);
/// The digit or the marks, each with the shape of its role.
/// Arrows pass over the marks that are `crossed`.
void paintCellContents(const Canvas& canvas, const CandidateSet& crossed);

} // namespace tokisuji
