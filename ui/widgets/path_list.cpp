#include "ui/widgets/path_list.h"

#include "core/hints/grade.h"
#include "ui/text/eureka.h"
#include "ui/text/line_breaks.h"
#include "ui/text/names.h"
#include "ui/text/verdicts.h"
#include "ui/widgets/on_language.h"
#include "ui/widgets/step_row.h"

#include <QTreeWidget>

namespace tokisuji {
namespace {

bool isMadeIn(const Step& step, const Position& position)
{
    return !step.remove.intersects(position.allCandidates()) &&
           step.place.isSubsetOf(position.digits().entriesIn(position.digits().filledCells()));
}

} // namespace

PathList::PathList(Analysis& analysis, Tutor& tutor, const Presenter& presenter)
    : StepList(analysis), tutor_(tutor)
{
    tree().setRootIsDecorated(false);
    connect(this, &StepList::chosen, this, &PathList::showStep);
    connect(&analysis, &Analysis::changed, this, &PathList::refresh);
    connect(&presenter, &Presenter::changed, this, &PathList::refresh);
    onLanguage(this, [this] {
        listed_.clear();
        refresh();
    });
}

void PathList::refresh()
{
    if (analysis().subject() != Analysis::Subject::Path) {
        return;
    }
    const std::optional<Path>& path = analysis().path();
    summarise(path ? std::optional(summaryOf(*path)) : std::nullopt, !path);
    const QSignalBlocker quiet(tree());
    if (const Walkthrough* open = tutor_.walkthrough()) {
        list(open->tour.steps(), open->tour.start());
    } else {
        list(path ? path->steps : Steps(), Position(tutor_.game().puzzle()));
    }
    markCurrentRow();
}

QString PathList::summaryOf(const Path& path) const
{
    Grade grade;
    for (const Step& step : path.steps) {
        grade.add(step);
    }
    constexpr int mostNamed = 5;
    QStringList needs;
    for (auto use = grade.uses.rbegin(); use != grade.uses.rend() && needs.size() < mostNamed;
         ++use) {
        needs << QStringLiteral("%1 ×%2").arg(nameOf(use->first)).arg(use->second);
    }
    const Rating rating =
        analysis().classicRating().value_or(estimateFrom({grade, !path.stuck})).rating;
    const QString summary =
        path.stuck ? withUnbrokenNames(stuckNotice())
                   : StepList::tr("%1, rated %2\nHardest techniques: %3")
                         .arg(levelWithStars(grade.level()),
                              QString::number(rating.value(), 'f', 1), needs.join(" · "));
    const Walkthrough* open = tutor_.walkthrough();
    return open == nullptr || open->tour.steps() == path.steps
               ? summary
               : summary + u'\n' + tr("The walkthrough goes this way:");
}

void PathList::list(const Steps& steps, Position position)
{
    if (steps == listed_ && std::ssize(steps) == tree().topLevelItemCount()) {
        return;
    }
    listed_ = steps;
    tree().clear();
    for (int index = 0; index < std::ssize(steps); ++index) {
        const Step& step = steps[index];
        const QString argument = argumentInNotation(step, position);
        const QString conclusions = conclusionsOf(step, position.rules());
        const StepRow row{
            .index = index,
            .title = QStringLiteral("%1. %2  %3")
                         .arg(QString::number(index + 1), nameOf(step.technique), conclusions),
            .detail = isSingle(step.technique) ? QString() : argument,
            .inFull = conclusions + u'\n' + argument};
        row.writeIn(*new QTreeWidgetItem(&tree()));
        apply(step, position);
    }
}

/// In a walkthrough its step, and otherwise the first that the game has not made.
void PathList::markCurrentRow()
{
    const Walkthrough* open = tutor_.walkthrough();
    QTreeWidgetItem* current =
        open != nullptr ? tree().topLevelItem(open->tour.stepIndex()) : nullptr;
    for (int index = 0; index < std::ssize(listed_); ++index) {
        QTreeWidgetItem* item = tree().topLevelItem(index);
        const bool made = open != nullptr ? index < open->tour.stepIndex()
                                          : isMadeIn(listed_[index], analysis().position());
        const bool notable = infoOf(listed_[index].technique).level > Level::Easy;
        const QBrush& ink = notable ? palette().link() : palette().text();
        item->setForeground(0, made ? palette().placeholderText() : ink);
        current = current == nullptr && !made ? item : current;
        QFont font = tree().font();
        font.setBold(item == current);
        if (font.bold() && !item->font(0).bold()) {
            tree().scrollToItem(item);
        }
        item->setFont(0, font);
    }
    if (open == nullptr) {
        tree().clearSelection();
    } else if (current != nullptr && !current->isSelected()) {
        tree().setCurrentItem(current);
    }
}

void PathList::showStep(int index)
{
    if (tutor_.isWalkthrough()) {
        walkToStep(tutor_, index);
    } else {
        analysis().showPath(index);
    }
    tutor_.goToLastStage();
}

} // namespace tokisuji
