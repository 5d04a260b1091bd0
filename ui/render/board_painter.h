#pragma once

#include "ui/render/board_layout.h"
#include "ui/render/scene.h"
#include "ui/render/theme.h"

class QPainter;

namespace tokisuji {

/// The one routine that draws a board, on screen and on paper.
void paintBoard(QPainter& painter, const BoardLayout& layout, const Scene& scene,
                const Theme& theme);

} // namespace tokisuji
