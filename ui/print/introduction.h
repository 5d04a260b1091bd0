#pragma once

#include "ui/print/page_layout.h"

#include <stop_token>

class QPainter;

namespace tokisuji {

/// In large print the idea and the example each need a page.
enum class IntroductionPart : std::uint8_t { Whole, Idea, Example };

/// The start of a worksheet: the idea, how to find it, the example, and the task.
void paintIntroduction(QPainter& painter, const PageLayout& layout, const PrintOptions& options,
                       const PrintedPuzzle& example, IntroductionPart part,
                       const std::stop_token& stop);

} // namespace tokisuji
