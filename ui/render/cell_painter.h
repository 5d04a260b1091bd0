#pragma once

#include "ui/render/canvas.h"

namespace tokisuji {

void paintCellBackground(const Canvas& canvas, Cell cell);
/// The digit or the marks, each with the shape of its role.
void paintCellContent(const Canvas& canvas, Cell cell);

} // namespace tokisuji
