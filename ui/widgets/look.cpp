#include "ui/widgets/look.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QWidget>

namespace tokisuji {
namespace {

class SvgIconEngine : public QIconEngine {
public:
    explicit SvgIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new SvgIconEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1.0);
        QSvgRenderer(svg_).render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray svg_;
};

class PlainStyle : public QProxyStyle {
public:
    PlainStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    /// Fusion outlines a box in a darker shade of the window, which a dark window does not have.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
            return;
        }
        const QPalette palette = QApplication::palette();
        QColor outline = option->state.testFlag(State_Enabled)
                             ? palette.placeholderText().color()
                             : palette.color(QPalette::Disabled, QPalette::Text);
        if (option->state.testFlags(State_HasFocus | State_KeyboardFocusChange)) {
            outline = palette.highlight().color();
        }
        const qreal radius = element == PE_IndicatorRadioButton ? option->rect.width() / 2.0 : 1;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(outline);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius,
                                 radius);
        painter->restore();
    }

    /// Fusion leaves too little room for a menu's longest label beside its shortcut, and elides it.
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize needed = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_MenuItem ? needed + QSize(option->fontMetrics.height(), 0) : needed;
    }

    /// Every menu bar asks for this one, and Qt would load all its image plugins to read its own.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        constexpr QColor onLightOrDark(128, 128, 128);
        return which == SP_ToolBarHorizontalExtensionButton
                   ? iconNamed("more", onLightOrDark)
                   : QProxyStyle::standardIcon(which, option, widget);
    }

    /// A menu that is taller than the screen would otherwise spread into columns, and off its side.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_Menu_Scrollable ? 1
                                          : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QColor disabledInk(const Theme& theme)
{
    return theme.tint(theme.ink, 0.42F / theme.tintStrength);
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, disabledInk(theme));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

constexpr const char* styleRules = R"(
    QMenuBar { background: $surface; color: $ink; border: none; padding: 2px 6px 0 6px; }
    QMenuBar::item { background: transparent; padding: 3px 10px; border-radius: 5px; }
    QMenuBar::item:selected { background: $pressed; }
    QToolTip { background: $surface; color: $ink; border: 1px solid $border; padding: 3px; }
    *[kind="bar"] { background: $surface; border-bottom: 1px solid $border; }
    *[kind="card"] { background: $surface; border: 1px solid $border; border-radius: 12px; }
    *[kind="card"] QScrollArea, *[kind="card"] QScrollArea > QWidget > QWidget {
        background: transparent; }
    *[kind="title"] { font-weight: bold; }
    *[kind="faint"] { color: $faint; }
    QPushButton { background: $surface; color: $ink; border: 1px solid $border;
        border-radius: 8px; padding: 6px 13px; outline: none; }
    QPushButton:hover { background: $hover; }
    QPushButton:pressed { background: $pressed; }
    QPushButton:focus { border: 2px solid $accent; padding: 5px 12px; }
    QPushButton::menu-indicator { image: none; width: 0; }
    QPushButton:checked, QPushButton:default, QPushButton[kind="primary"] {
        background: $accent; color: $surface; border-color: $accent; }
    QPushButton:checked { font-weight: bold; }
    QPushButton:default:hover, QPushButton[kind="primary"]:hover { background: $strong; }
    QPushButton:checked:focus, QPushButton:default:focus, QPushButton[kind="primary"]:focus {
        border-color: $ink; }
    QPushButton:disabled {
        color: $disabled; background: $surface; border-color: $border; }
    QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
    QToolButton[kind="flat"] { border: 2px solid transparent; border-radius: 8px; padding: 4px;
        background: transparent; }
    QToolButton[kind="flat"]:hover { background: $hover; }
    QToolButton[kind="flat"]:focus { border-color: $accent; }
    QCheckBox, QRadioButton { padding: 0; }
    QScrollBar { background: transparent; border: none; }
    QScrollBar:vertical { width: 12px; }
    QScrollBar:horizontal { height: 12px; }
    QScrollBar::handle { background: $disabled; border-radius: 3px; margin: 3px;
        min-height: 28px; min-width: 6px; }
    QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
    QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
    QProgressBar { max-height: 6px; border: none; border-radius: 3px; background: $pressed; }
    QProgressBar::chunk { border-radius: 3px; background: $accent; }
    QSlider { min-height: 20px; }
    QSlider::groove { height: 4px; border-radius: 2px; background: $disabled; }
    QSlider::sub-page { border-radius: 2px; background: $accent; }
    QSlider::handle { width: 16px; margin: -6px 0; border-radius: 8px; background: $accent; }
    QSlider::handle:focus { background: $ink; }
    QTabWidget::pane { border: none; }
    QTabBar::tab { color: $faint; padding: 7px 16px; margin-bottom: 8px;
        border: none; border-bottom: 3px solid transparent; }
    QTabBar::tab:selected { color: $ink; border-bottom-color: $accent; }
    QListView, QTreeView, QTableView { border: 1px solid $border; }
    QTreeView { selection-background-color: $pressed; selection-color: $ink; }
    QHeaderView::section { background: $surface; color: $faint; border: none;
        border-bottom: 1px solid $border; padding: 6px 8px; }
)";

} // namespace

void applyLook(const Theme& theme)
{
    constexpr int textSize = 14;
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"$surface", theme.surface},
        {"$ink", theme.ink},
        {"$faint", theme.faint},
        {"$border", theme.border},
        {"$accent", theme.accent},
        {"$strong", theme.accent.darker(112)},
        {"$hover", theme.tint(theme.accent, 0.45F)},
        {"$pressed", theme.tint(theme.accent)},
        {"$disabled", disabledInk(theme)}};
    QString rules = styleRules;
    for (const auto& [name, colour] : colours) {
        rules.replace(name, colour.name());
    }
    // Restyling every widget is slow, and this is called whenever any preference changes.
    if (qApp->styleSheet() != rules) {
        QApplication::setStyle(new PlainStyle);
        QApplication::setPalette(paletteOf(theme));
        // Platform themes give some classes fonts of their own.
        for (const char* className :
             {static_cast<const char*>(nullptr), "QMenuBar", "QMenu", "QMessageBox",
              "QAbstractItemView", "QHeaderView", "QTipLabel"}) {
            QApplication::setFont(typeface(textSize), className);
        }
        qApp->setStyleSheet(rules);
    }
}

void setKind(QWidget* widget, const char* kind)
{
    widget->setProperty("kind", QString::fromLatin1(kind));
}

QIcon iconNamed(const QString& name, const QColor& colour)
{
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return QIcon(
        new SvgIconEngine(file.readAll().replace("currentColor", colour.name().toLatin1())));
}

} // namespace tokisuji
