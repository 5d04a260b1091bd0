#include "ui/widgets/walkthrough_bar.h"

#include "core/hints/shortest.h"
#include "ui/session/open_walkthrough.h"
#include "ui/text/line_breaks.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace tokisuji {

WalkthroughBar::WalkthroughBar(Tutor& tutor, QWidget* parent)
    : QFrame(parent), tutor_(tutor), heading_(new QLabel), previous_(new QPushButton("▲")),
      next_(new QPushButton("▼")), contents_(new QTreeWidget), note_(new QLabel)
{
    setKind(this, "card");
    setKind(heading_, "title");
    setKind(note_, "faint");
    heading_->setMinimumWidth(1);
    note_->setWordWrap(true);
    note_->setStyleSheet("font-size: 12px");
    contents_->setObjectName("contents");
    contents_->setHeaderHidden(true);
    contents_->setUniformRowHeights(true);
    contents_->setFrameShape(QFrame::NoFrame);
    contents_->setFocusPolicy(Qt::TabFocus);
    contents_->setExpandsOnDoubleClick(false);
    contents_->setAutoScroll(false);
    previous_->setObjectName("previousReal");
    next_->setObjectName("nextReal");

    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    for (QPushButton* button : {previous_, next_}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setStyleSheet("padding: 2px 10px; min-height: 0");
        top->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 8, 16, 8);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(contents_, 1);
    column->addWidget(note_);

    connect(previous_, &QPushButton::clicked, &tutor, [&tutor] { walkToRealStep(tutor, -1); });
    connect(next_, &QPushButton::clicked, &tutor, [&tutor] { walkToRealStep(tutor, 1); });
    connect(contents_, &QTreeWidget::currentItemChanged, &tutor,
            [&tutor](const QTreeWidgetItem* item) {
                if (item != nullptr) {
                    walkToStep(tutor, item->data(0, Qt::UserRole).toInt());
                }
            });
    connect(contents_, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
}

void WalkthroughBar::refresh()
{
    const Walkthrough* walkthrough = tutor_.walkthrough();
    if (walkthrough == nullptr) {
        return;
    }
    const Tour& tour = walkthrough->tour;
    const QSignalBlocker quiet(contents_);
    if (listed_ != tour.steps() || listedIn_ != currentLanguage()) {
        listContents(*walkthrough);
    }
    markStep(tour.stepIndex());
    heading_->setText(
        tr("Walkthrough: step %1 of %2").arg(tour.stepIndex() + 1).arg(tour.stepCount()));
    previous_->setEnabled(walkthrough->realStepTowards(-1).has_value());
    next_->setEnabled(walkthrough->realStepTowards(1).has_value());
    for (const auto& [button, name] :
         {std::pair(previous_, tr("Previous step beyond singles (Page Up)")),
          {next_, tr("Next step beyond singles (Page Down)")}}) {
        button->setToolTip(name);
        button->setAccessibleName(name);
    }
    contents_->setAccessibleName(tr("Steps"));
    note_->setText(withUnbrokenNames(
        tr("← → by stage, ↑ ↓ by step, Page Up and Down past the singles. Your own game "
           "is not touched.")));
}

void WalkthroughBar::listContents(const Walkthrough& walkthrough)
{
    listed_ = walkthrough.tour.steps();
    listedIn_ = currentLanguage();
    contents_->clear();
    const auto itemFor = [this](int index) {
        const Step& step = listed_[index];
        const QString line =
            step.place.empty()
                ? tr("%1: erase %2").arg(nameOf(step.technique), listOf(Erasures{step.remove}))
                : tr("%1: %2").arg(nameOf(step.technique), listOf(Entries{step.place}));
        auto* item = new QTreeWidgetItem({line});
        item->setData(0, Qt::UserRole, index);
        return item;
    };
    const std::vector<int> keys = keyStepsOf(listed_);
    for (const auto& [first, count, singles] : walkthrough.contents()) {
        QTreeWidgetItem* line = itemFor(first);
        if (count > 1) {
            line->setText(0, tr("%1 singles").arg(count));
            for (int index = first; index < first + count; ++index) {
                line->addChild(itemFor(index));
            }
        } else if (!singles) {
            QFont font = contents_->font();
            font.setBold(true);
            line->setFont(0, font);
            if (std::ranges::binary_search(keys, first)) {
                //: %1 is a line of the contents, and this marks it as a key step.
                line->setText(0, tr("[Key] %1").arg(line->text(0)));
            }
        }
        contents_->addTopLevelItem(line);
    }
}

/// In a run that is folded, the run's own line is marked.
void WalkthroughBar::markStep(int step)
{
    for (int row = contents_->topLevelItemCount() - 1; row >= 0; --row) {
        QTreeWidgetItem* line = contents_->topLevelItem(row);
        if (const int first = line->data(0, Qt::UserRole).toInt(); first <= step) {
            const bool onTheLine = step == first && contents_->currentItem() == line;
            QTreeWidgetItem* item = line->isExpanded() && line->childCount() > 0 && !onTheLine
                                        ? line->child(step - first)
                                        : line;
            contents_->setCurrentItem(item);
            contents_->scrollToItem(item);
            return;
        }
    }
}

} // namespace tokisuji
