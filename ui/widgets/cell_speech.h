#pragma once

#include "ui/render/scene.h"

#include <QString>

namespace tokisuji {

/// What a screen reader says of a cell: its place, its digit or marks, and all that colour shows.
QString speechOf(const Scene& scene, Cell cell);

} // namespace tokisuji
