#include "ui/widgets/option_list.h"

#include "ui/text/eureka.h"
#include "ui/text/names.h"
#include "ui/widgets/on_language.h"
#include "ui/widgets/sieve_bar.h"

#include <QScrollBar>
#include <QTreeWidget>

#include <algorithm>

namespace tokisuji {

OptionList::OptionList(Analysis& analysis, const Tutor& tutor)
    : StepList(analysis, new SieveBar(analysis)), tutor_(tutor)
{
    connect(this, &StepList::chosen, this,
            [this, &analysis](int index) { analysis.showStep(options_->at(index).step); });
    connect(&analysis, &Analysis::changed, this, &OptionList::refresh);
    connect(&tutor, &Tutor::changed, this, &OptionList::markStepShown);
    onLanguage(this, [this] {
        list();
        refresh();
    });
}

void OptionList::refresh()
{
    if (sieve_ != analysis().sieve() || (options_ != analysis().stepsNow() && rows_.empty())) {
        list();
    } else if (options_ != analysis().stepsNow()) {
        listInPlace();
    }
    if (analysis().hasMistake()) {
        summarise(StepList::tr("There is a mistake on the board. Press C to see it."), false);
    } else if (!options_) {
        summarise(std::nullopt, true);
    } else {
        const QString count =
            rows_.size() == options_->size()
                ? QString::number(rows_.size())
                : QStringLiteral("%1 / %2").arg(rows_.size()).arg(options_->size());
        summarise(analysis().hasEveryStep() ? StepList::tr("Steps that apply now: %1").arg(count)
                                            : tr("Steps found so far: %1").arg(count),
                  !analysis().hasEveryStep());
    }
}

/// When harder steps arrive, the groups and the view stay as the player has them.
void OptionList::listInPlace()
{
    const int scrolled = tree().verticalScrollBar()->value();
    std::vector<bool> expanded(tree().topLevelItemCount());
    for (int i = 0; i < std::ssize(expanded); ++i) {
        expanded[i] = tree().topLevelItem(i)->isExpanded();
    }
    list();
    for (int i = 0;
         i < std::min<int>(tree().topLevelItemCount(), static_cast<int>(expanded.size())); ++i) {
        tree().topLevelItem(i)->setExpanded(expanded[i]);
    }
    tree().doItemsLayout();
    tree().verticalScrollBar()->setValue(scrolled);
}

void OptionList::list()
{
    options_ = analysis().stepsNow();
    sieve_ = analysis().sieve();
    const QSignalBlocker quiet(tree());
    const bool grouped = sieve_.order == StepSieve::Order::Technique;
    rows_.clear();
    tree().clear();
    tree().setRootIsDecorated(grouped);
    if (!options_) {
        return;
    }
    QTreeWidgetItem* group = tree().invisibleRootItem();
    std::optional<Technique> heading;
    for (const int index : sieve_.sift(*options_)) {
        const Technique technique = options_->at(index).step.technique;
        if (grouped && std::exchange(heading, technique) != technique) {
            group = new QTreeWidgetItem(&tree());
        }
        rows_.push_back(new QTreeWidgetItem(group));
        rowOf(index).writeIn(*rows_.back());
        if (grouped) {
            group->setText(
                0, QStringLiteral("%1 (%2)").arg(nameOf(technique)).arg(group->childCount()));
        }
    }
    if (sieve_ == StepSieve()) {
        tree().expandItem(tree().topLevelItem(0));
    } else {
        tree().expandAll();
    }
    markStepShown();
}

StepRow OptionList::rowOf(int index) const
{
    const auto& [step, gain, argument] = options_->at(index);
    QString sign = u'+' + QString::number(gain.digits);
    QString words = tr("Digits that follow by singles: %1").arg(gain.digits);
    if (gain.finish == Gain::Finish::Singles) {
        sign = "stte";
        words = tr("Singles then finish the puzzle.");
    } else if (gain.finish == Gain::Finish::Basics) {
        sign += " btte";
        words += u'\n' + tr("Basic techniques then finish the puzzle.");
    }
    const QString conclusions = conclusionsOf(step, analysis().position().rules());
    const bool grouped = sieve_.order == StepSieve::Order::Technique;
    return {.index = index,
            .title = conclusions,
            .figures = tr("length %1").arg(lengthOf(step)) + " · " + sign,
            .detail = grouped ? argument : nameOf(step.technique) + ": " + argument,
            .inFull = words + u'\n' + conclusions + u'\n' + argument};
}

void OptionList::markStepShown()
{
    const Tour* tour = tutor_.tour();
    const auto shown = std::ranges::find_if(rows_, [&](const QTreeWidgetItem* row) {
        return tour != nullptr && options_->at(StepRow::indexIn(row).value()).step == tour->step();
    });
    const QSignalBlocker quiet(tree());
    if (shown == rows_.end()) {
        tree().clearSelection();
    } else if (!(*shown)->isSelected()) {
        tree().setCurrentItem(*shown);
    }
}

} // namespace tokisuji
