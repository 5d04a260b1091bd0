#include "ui/widgets/keypad.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/on_language.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace tokisuji {

class DigitButton : public QPushButton {
public:
    DigitButton(Digit digit, QWidget* parent) : QPushButton(parent), digit_(digit) {}

    /// `uses` names the mouse buttons that paint with its colour.
    void display(std::optional<int> remaining, bool asColour, const QString& uses,
                 const Theme& theme)
    {
        uses_ = uses;
        remaining_ = remaining;
        asColour_ = asColour;
        theme_ = theme;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1.0 : 0.4);
        const qreal unit = std::min(height(), width());
        QColor ink = isChecked() ? theme_.surface : theme_.ink;
        if (asColour_) {
            const Colour colour = Colour::fromIndex(digit_.index());
            const QRectF swatch = QRectF(rect()).adjusted(5, 5, -5, -5);
            painter.setPen(Qt::NoPen);
            for (const QBrush& brush : {QBrush(theme_.paint(colour)), theme_.texture(colour)}) {
                painter.setBrush(brush);
                painter.drawRoundedRect(swatch, 5, 5);
            }
            ink = theme_.ink;
            if (!uses_.isEmpty()) {
                painter.setPen(QPen(ink, 2));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(swatch, 5, 5);
                painter.setFont(typeface(std::max(11.0, unit * 0.3), QFont::Bold));
                painter.drawText(swatch.adjusted(5, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop, uses_);
            }
        } else if (remaining_) {
            painter.setPen(isChecked() ? theme_.surface : theme_.faint);
            painter.setFont(typeface(std::max(10.0, unit * 0.21)));
            painter.drawText(QRectF(rect()).adjusted(0, 0, -unit * 0.15, -unit * 0.05),
                             Qt::AlignRight | Qt::AlignBottom,
                             *remaining_ > 0 ? QString::number(*remaining_) : QStringLiteral("✓"));
            if (*remaining_ == 0 && !isChecked()) {
                ink.setAlphaF(0.4F);
            }
        }
        painter.setPen(ink);
        painter.setFont(typeface(unit * 0.5));
        painter.drawText(QRectF(rect()).translated(0, -unit * 0.03), Qt::AlignCenter,
                         QString::number(digit_.value()));
    }

private:
    Digit digit_;
    std::optional<int> remaining_;
    bool asColour_ = false;
    QString uses_;
    Theme theme_;
};

namespace {

void setUpKey(QPushButton* button, const QString& name)
{
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

} // namespace

Keypad::Keypad(const Presenter& presenter, const GameSession& session, Editor& editor,
               QWidget* parent)
    : QWidget(parent), presenter_(presenter), session_(session), editor_(editor),
      digitGrid_(new QGridLayout)
{
    constexpr int digitSpan = 3;
    constexpr int firstDigitRow = 2;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addLayout(digitGrid_, firstDigitRow, 0, digitSpan, digitSpan);
    const auto onClick = [this](QPushButton* button, std::function<void()> act) {
        // Refreshed in any case, to undo the toggling that the button did by itself.
        connect(button, &QPushButton::clicked, this, [this, act = std::move(act)] {
            act();
            refresh();
        });
    };
    const auto add = [&](QPushButton* button, int row, int column, std::function<void()> act) {
        grid->addWidget(button, row, column);
        grid->setColumnStretch(column, 1);
        onClick(button, std::move(act));
    };
    for (const InputMode mode : allInputModes) {
        modes_.push_back(newButton(QStringLiteral("mode%1").arg(static_cast<int>(mode))));
        modes_.back()->setCheckable(true);
        add(modes_.back(), 0, static_cast<int>(mode), [&editor, mode] { editor.setMode(mode); });
    }
    for (const Digit digit : DigitSet::all()) {
        digits_[digit] = new DigitButton(digit, this);
        setUpKey(digits_[digit], QStringLiteral("digit%1").arg(digit.value()));
        digits_[digit]->setCheckable(true);
        onClick(digits_[digit], [&editor, digit] { editor.pressDigit(digit); });
        digits_[digit]->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(digits_[digit], &QWidget::customContextMenuRequested, this,
                [&editor, digit] { editor.chooseSecondColour(digit); });
    }
    erase_ = newButton("eraseKey");
    erase_->setCheckable(true);
    check_ = newButton("checkKey");
    hint_ = newButton("hintKey");
    add(erase_, firstDigitRow, digitSpan, [&editor] { editor.pressEraser(); });
    add(check_, firstDigitRow + 1, digitSpan, [this] { emit checkPressed(); });
    add(hint_, firstDigitRow + 2, digitSpan, [this] { emit hintPressed(); });
    int row = 0;
    for (const int share : {34, 2, 57, 57, 57}) {
        grid->setRowStretch(row++, share);
    }
    onLanguage(this, [this] { retranslate(); });
}

QPushButton* Keypad::newButton(const QString& name)
{
    auto* button = new QPushButton(this);
    setUpKey(button, name);
    return button;
}

void Keypad::retranslate()
{
    const std::array names{tr("Digit"), tr("Mark"), tr("Corner"), tr("Colour")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        modes_[i]->setText(names.at(i));
        modes_[i]->setToolTip(tr("Space switches to the next mode."));
    }
    erase_->setText(tr("Erase"));
    check_->setText(tr("Check"));
    hint_->setText(tr("Hint"));
    refresh();
}

void Keypad::arrangeKeys(DigitSet keys)
{
    if (std::exchange(arranged_, keys) == keys) {
        return;
    }
    const int across = keysInARow(keys.size());
    for (const Digit digit : DigitSet::all()) {
        digitGrid_->removeWidget(digits_[digit]);
        if (keys.contains(digit)) {
            digitGrid_->addWidget(digits_[digit], digit.index() / across, digit.index() % across);
        }
        digits_[digit]->setVisible(keys.contains(digit));
    }
}

void Keypad::refresh()
{
    setEnabled(presenter_.isPlaying());
    for (const InputMode mode : allInputModes) {
        modes_[static_cast<int>(mode)]->setChecked(editor_.mode() == mode);
    }
    const bool colours = editor_.choosesColours();
    arrangeKeys(editor_.keys());
    for (const Digit digit : DigitSet::all()) {
        const int placed = session_.game().sheet().inPlay().digits.cellsHolding(digit).size();
        const int remaining = std::max(0, session_.game().rules().side() - placed);
        DigitButton* button = digits_[digit];
        button->setChecked(editor_.heldDigit() == digit);
        const auto [left, right] = editor_.colours();
        const QString uses = (left.index() == digit.index() ? tr("L") : QString()) +
                             (right.index() == digit.index() ? tr("R") : QString());
        button->display(session_.isPaused() ? std::nullopt : std::optional(remaining), colours,
                        uses, presenter_.theme());
        const QString name = colours ? (tr("Colour %1").arg(digit.value()) + u' ' + uses).trimmed()
                                     : tr("%1 (%2 left)").arg(digit.value()).arg(remaining);
        if (button->accessibleName() != name) {
            button->setAccessibleName(name);
        }
    }
    erase_->setChecked(editor_.holdsEraser());
}

void Keypad::setScale(qreal scale)
{
    const QString rules =
        QStringLiteral("QPushButton, QPushButton:focus { font-size: %1px; padding: 0 }")
            .arg(std::max(12, qRound(15 * scale)));
    if (rules != styleSheet()) {
        setStyleSheet(rules);
    }
    layout()->setSpacing(std::max(3, qRound(4.5 * scale)));
    digitGrid_->setSpacing(layout()->spacing());
}

} // namespace tokisuji
