#pragma once

#include "ui/render/canvas.h"

namespace tokisuji {

/// Strong links are solid and weak ones dashed. Each bends to pass between the marks, and is drawn
/// before them, so that it hides none. Returns the marks that they come close to all the same.
CandidateSet paintArrows(const Canvas& canvas);

} // namespace tokisuji
