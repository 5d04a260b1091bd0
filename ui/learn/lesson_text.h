#pragma once

#include "ui/render/theme.h"

class QTextEdit;

namespace tokisuji {

/// Shows a lesson's Markdown. A table in it is a row of cells, and is drawn like one.
void setLessonText(QTextEdit& view, const QString& markdown, const Theme& theme);

} // namespace tokisuji
