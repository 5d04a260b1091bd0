#include "ui/widgets/banner.h"

#include "ui/widgets/look.h"
#include "ui/widgets/on_language.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tokisuji {

Banner::Banner(QWidget* parent)
    : QFrame(parent), icon_(new QLabel), label_(new QLabel), close_(new QToolButton)
{
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setMinimumWidth(1);
    setKind(close_, "flat");
    close_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(18, 4, 12, 4);
    row->setSpacing(10);
    row->addWidget(icon_);
    row->addWidget(label_, 1);
    row->addWidget(close_);
    connect(close_, &QToolButton::clicked, this, &Banner::dismiss);
    onLanguage(this, [this] { close_->setAccessibleName(tr("Close the message")); });
    hide();
}

QString Banner::text() const
{
    return label_->text();
}

void Banner::tell(const QString& text, Tone tone)
{
    if (text == label_->text()) {
        return;
    }
    tone_ = tone;
    label_->setText(text);
    close_->setVisible(tone != Tone::Lasting);
    setAccessibleName(text);
    restyle();
    setVisible(!text.isEmpty());
    if (!text.isEmpty()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::setTheme(const Theme& theme)
{
    if (std::exchange(theme_, theme) != theme) {
        restyle();
    }
}

void Banner::restyle()
{
    constexpr QSize iconSize(20, 20);
    const bool note = tone_ == Tone::Note;
    const QColor colour = note ? theme_.accent : theme_.mistake;
    icon_->setPixmap(
        iconNamed(note ? "info" : "warning", colour).pixmap(iconSize, devicePixelRatioF()));
    close_->setIcon(iconNamed("close", theme_.ink));
    setStyleSheet(QStringLiteral("tokisuji--Banner { background: %1; border-bottom: 1px solid %2 }")
                      .arg(theme_.tint(colour, 0.75F).name(), theme_.border.name()));
}

} // namespace tokisuji
