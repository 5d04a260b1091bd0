#pragma once

#include "core/play/sheet.h"
#include "core/step/message.h"

#include <QBrush>
#include <QColor>
#include <QFont>

#include <array>

namespace tokisuji {

/// The colours of everything that is drawn. No meaning rests on them alone: the painter gives each
/// role a shape as well.
struct Theme {
    QColor window;  ///< behind the board and the cards
    QColor surface; ///< cells, cards and buttons
    QColor border;  ///< of cards and buttons
    QColor ink;     ///< givens, box lines and text
    QColor faint;   ///< marks and secondary text
    QColor rule;    ///< the lines between cells
    QColor accent;  ///< the player's digits, the selection and patterns
    QColor removal;
    QColor placement;
    QColor blocker;
    QColor mistake;
    QColor focus; ///< the houses to look at
    /// For more sets than `accent` and `placement` tell apart.
    QColor third;
    QColor fourth;
    /// What the player colours with. Text in `ink`, `faint`, `accent`, `blocker` or `third` has a
    /// contrast of at least 4.5 to 1 on each.
    std::array<QRgb, Colour::capacity> paints{};
    /// How much of a colour a tint of it has, from 0 to 1.
    float tintStrength = 0;
    /// Multiplies the width of the lines round the boxes.
    qreal boxLineWeight = 1;
    /// Multiply the width of the lines between cells, and the size of the cells' digits.
    qreal cellLineWeight = 1;
    qreal digitScale = 1;
    /// Marks and coordinates are as large as their room allows, since a page cannot be zoomed.
    bool fullSizeMarks = false;

    QColor colourOf(Role role) const;
    /// A pale version to fill a cell with; `scale` makes it paler or stronger.
    QColor tint(const QColor& colour, float scale = 1) const;
    /// The surface, with a `share` of the colour from 0 to 1.
    QColor blend(const QColor& colour, float share) const;
    QColor paint(Colour colour) const;
    /// Laid over paint(), so that the colours can be told apart without seeing colour.
    QBrush texture(Colour colour) const;

    bool operator==(const Theme&) const = default;
};

const Theme& lightTheme();
const Theme& darkTheme();
const Theme& highContrastTheme();
/// Black and grey, for any printer.
const Theme& paperTheme();

/// The typeface of the window and the page. It is named because an unnamed fallback gives kanji
/// their Chinese forms.
QFont typeface(qreal pixelSize, QFont::Weight weight = QFont::Normal);

/// For digits and tags. They need no shaping, which would load the font's largest tables and put
/// ligatures that cannot be searched into a PDF.
QFont boardFace(qreal pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace tokisuji
