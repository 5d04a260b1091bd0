#include "ui/widgets/walkthrough_bar.h"

#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace tokisuji {

WalkthroughBar::WalkthroughBar(Tutor& tutor, QWidget* parent)
    : QFrame(parent), tutor_(tutor), heading_(new QLabel), slider_(new QSlider(Qt::Horizontal)),
      note_(new QLabel)
{
    setKind(this, "card");
    setKind(heading_, "title");
    setKind(note_, "faint");
    note_->setWordWrap(true);
    note_->setStyleSheet("font-size: 12px");
    slider_->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 8, 16, 8);
    column->addStretch();
    column->addWidget(heading_);
    column->addWidget(slider_);
    column->addWidget(note_);
    column->addStretch();
    connect(slider_, &QSlider::valueChanged, &tutor, &Tutor::goToStep);
}

void WalkthroughBar::refresh()
{
    const Tour* tour = tutor_.tour();
    if (tour == nullptr) {
        return;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, tour->stepCount() - 1);
    slider_->setValue(tour->stepIndex());
    slider_->setAccessibleName(tr("Step"));
    heading_->setText(
        tr("Walkthrough: step %1 of %2").arg(tour->stepIndex() + 1).arg(tour->stepCount()));
    note_->setText(tr("← → go by stage, ↑ ↓ by step. Your own game is not touched."));
}

} // namespace tokisuji
