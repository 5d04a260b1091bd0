#include "ui/render/theme.h"

#include <algorithm>
#include <array>

namespace tokisuji {
namespace {

/// Red, orange, yellow, green, teal, blue, violet, pink and grey.
constexpr std::array<QRgb, Colour::capacity> palePaints{
    0xffc0c2, 0xffcb96, 0xf9e984, 0xb9e79f, 0x96e1d7, 0xb0d5ff, 0xdac7ff, 0xffc2ed, 0xced0d4};
constexpr std::array<QRgb, Colour::capacity> deepPaints{
    0x8f2427, 0x783c0d, 0x554d07, 0x215719, 0x095550, 0x1d4c89, 0x5b369a, 0x842664, 0x494c52};
constexpr std::array<QRgb, Colour::capacity> deepestPaints{
    0x721c1f, 0x5f2f0b, 0x433d05, 0x1a4514, 0x084440, 0x173c6c, 0x482b7a, 0x691e50, 0x3a3c41};

} // namespace

QColor Theme::colourOf(Role role) const
{
    switch (role) {
    case Role::Pattern:
        return accent;
    case Role::Contrast:
        return blocker;
    case Role::Third:
        return third;
    case Role::Fourth:
        return fourth;
    case Role::Removal:
        return removal;
    case Role::Second:
    case Role::Placement:
        return placement;
    case Role::Mistake:
        return mistake;
    case Role::Plain:
        break;
    }
    return ink;
}

QColor Theme::tint(const QColor& colour, float scale) const
{
    return blend(colour, tintStrength * scale);
}

QColor Theme::blend(const QColor& colour, float share) const
{
    const auto mix = [share](float base, float top) { return base + (top - base) * share; };
    return QColor::fromRgbF(mix(surface.redF(), colour.redF()),
                            mix(surface.greenF(), colour.greenF()),
                            mix(surface.blueF(), colour.blueF()));
}

QColor Theme::paint(Colour colour) const
{
    return {paints.at(colour.index())};
}

QBrush Theme::texture(Colour colour) const
{
    static constexpr std::array<Qt::BrushStyle, Colour::capacity> styles{
        Qt::BDiagPattern,  Qt::HorPattern,   Qt::NoBrush,          Qt::FDiagPattern, Qt::VerPattern,
        Qt::Dense7Pattern, Qt::CrossPattern, Qt::DiagCrossPattern, Qt::Dense6Pattern};
    QColor lines = ink;
    lines.setAlphaF(tintStrength);
    return {lines, styles.at(colour.index())};
}

const Theme& lightTheme()
{
    static const Theme theme{.window = 0xf5f4f0,
                             .surface = Qt::white,
                             .border = 0xd7d9dd,
                             .ink = 0x1f2430,
                             .faint = 0x4f5663,
                             .rule = 0xc9ccd2,
                             .accent = 0x0a57a3,
                             .removal = 0xb93c00,
                             .placement = 0x14753c,
                             .blocker = 0x683aab,
                             .mistake = 0xc21f35,
                             .focus = 0xffc400,
                             .third = 0x9c1a6e,
                             .fourth = 0x7d5a00,
                             .paints = palePaints,
                             .tintStrength = 0.15F};
    return theme;
}

const Theme& darkTheme()
{
    static const Theme theme{.window = 0x16181d,
                             .surface = 0x22252c,
                             .border = 0x3b404b,
                             .ink = 0xe4e6ea,
                             .faint = 0xbbc1cc,
                             .rule = 0x444a56,
                             .accent = 0x8cc3ff,
                             .removal = 0xffa06b,
                             .placement = 0x6fd696,
                             .blocker = 0xcfb5ff,
                             .mistake = 0xff8791,
                             .focus = 0xe0b93c,
                             .third = 0xffa3d9,
                             .fourth = 0xd9c37a,
                             .paints = deepPaints,
                             .tintStrength = 0.17F};
    return theme;
}

const Theme& highContrastTheme()
{
    static const Theme theme{.window = Qt::black,
                             .surface = Qt::black,
                             .border = Qt::white,
                             .ink = Qt::white,
                             .faint = 0xf0f0f0,
                             .rule = 0x9a9a9a,
                             .accent = 0x5ce1ff,
                             .removal = 0xffb070,
                             .placement = 0x70ff94,
                             .blocker = 0xe3b8ff,
                             .mistake = 0xff9c9c,
                             .focus = 0xffe600,
                             .third = 0xff9ae6,
                             .fourth = 0xffe9a0,
                             .paints = deepestPaints,
                             .tintStrength = 0.22F};
    return theme;
}

const Theme& paperTheme()
{
    static const Theme theme{.window = Qt::white,
                             .surface = Qt::white,
                             .border = Qt::black,
                             .ink = Qt::black,
                             .faint = 0x404040,
                             .rule = 0x707070,
                             .accent = 0x484848,
                             .removal = Qt::black,
                             .placement = Qt::black,
                             .blocker = 0x404040,
                             .mistake = Qt::black,
                             .focus = 0x808080,
                             .third = 0x303030,
                             .fourth = 0x606060,
                             .paints = palePaints,
                             .tintStrength = 0.18F,
                             .boxLineWeight = 1.7,
                             .fullSizeMarks = true};
    return theme;
}

QFont typeface(qreal pixelSize, QFont::Weight weight)
{
    QFont font(QStringList{QStringLiteral("Noto Sans CJK JP"), QStringLiteral("Noto Sans JP"),
                           QStringLiteral("Hiragino Sans"), QStringLiteral("Yu Gothic UI")});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setWeight(weight);
    return font;
}

QFont boardFace(qreal pixelSize, QFont::Weight weight)
{
    QFont font = typeface(pixelSize, weight);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace tokisuji
