#pragma once

#include "ui/render/theme.h"

#include <QIcon>

class QWidget;

namespace tokisuji {

/// Gives the whole application the theme's palette, typeface and shapes.
void applyLook(const Theme& theme);

/// Picks a variant in the style sheet: card, bar, primary, link, flat, title or faint.
void setKind(QWidget* widget, const char* kind);

/// An icon of resources/icons, drawn afresh at any size and scale. `colour` replaces currentColor.
QIcon iconNamed(const QString& name, const QColor& colour = {});

} // namespace tokisuji
