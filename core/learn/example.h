#pragma once

#include "core/learn/syllabus.h"
#include "core/play/tour.h"

namespace tokisuji {

/// The lesson's live example: a step of `technique`, which the position must hold.
Tour exampleFor(const Lesson& lesson, Technique technique, const Position& position);

} // namespace tokisuji
