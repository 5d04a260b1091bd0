#include "ui/widgets/step_list.h"

#include "ui/widgets/on_language.h"
#include "ui/widgets/step_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace tokisuji {

StepList::StepList(Analysis& analysis, QWidget* controls)
    : analysis_(analysis), summary_(new QLabel), busy_(new QProgressBar), button_(new QPushButton),
      tree_(new QTreeWidget)
{
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    summary_->setTextFormat(Qt::PlainText);
    busy_->setRange(0, 0);
    busy_->setTextVisible(false);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(14);
    tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree_->setItemDelegate(newStepRowPainter(tree_));
    // Below the rows, so that they do not move under the pointer when a search starts.
    auto* progress = new QHBoxLayout;
    progress->addWidget(busy_, 1);
    progress->addWidget(button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(summary_);
    if (controls != nullptr) {
        column->addWidget(controls);
    }
    column->addWidget(tree_, 1);
    column->addLayout(progress);

    connect(button_, &QPushButton::clicked, this,
            [&analysis] { analysis.isWorking() ? analysis.cancel() : analysis.search(); });
    const auto choose = [this] {
        if (const std::optional<int> index = StepRow::indexIn(tree_->currentItem())) {
            emit chosen(*index);
        }
    };
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, choose);
    connect(tree_, &QTreeWidget::itemClicked, this, choose);
    connect(tree_, &QTreeWidget::itemActivated, this, choose);
    onLanguage(this, [this] { tree_->setAccessibleName(tr("Steps")); });
}

void StepList::summarise(const std::optional<QString>& summary, bool moreToFind)
{
    const bool working = analysis_.isWorking();
    busy_->setVisible(working);
    button_->setVisible(working || moreToFind);
    button_->setText(working ? tr("Stop") : tr("Search again"));
    summary_->setText(summary.value_or(working ? tr("Searching…") : tr("The search was stopped.")));
}

} // namespace tokisuji
