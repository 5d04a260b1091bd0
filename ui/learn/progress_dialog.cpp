#include "ui/learn/progress_dialog.h"

#include "ui/learn/progress_plot.h"
#include "ui/text/names.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include <algorithm>

namespace tokisuji {
namespace {

QString standingInWords(const Standing& standing)
{
    const int steps = std::min(standing.steps, Standing::stepsToMaster);
    const QString dots = QString(steps, u'●') + QString(Standing::stepsToMaster - steps, u'○');
    return standing.isMastered() ? ProgressDialog::tr("%1 Mastered").arg(dots) : dots;
}

QString dueInWords(const Standing& standing)
{
    if (!standing.due) {
        return QStringLiteral("–");
    }
    const auto days = (*standing.due - Learner::today()).count();
    if (days <= 1) {
        return days == 1 ? ProgressDialog::tr("Tomorrow") : ProgressDialog::tr("Now");
    }
    return ProgressDialog::tr("In %1 days").arg(days);
}

QString courseInWords(const CourseRecord& course)
{
    int done = 0;
    int all = 0;
    for (const Chapter& chapter : chapters()) {
        if (!isSidePath(chapter.unit)) {
            ++all;
            done += course.stageOf(chapter) == CourseRecord::Stage::Done ? 1 : 0;
        }
    }
    return ProgressDialog::tr("Chapters done or skipped: %1 of %2").arg(done).arg(all);
}

} // namespace

ProgressDialog::ProgressDialog(const Learner& learner, const Theme& theme, QWidget* parent)
    : QDialog(parent), answers_(learner.answers()), table_(new QTableWidget),
      plot_(new ProgressPlot(theme)), practise_(new QPushButton(tr("&Practise")))
{
    setWindowTitle(tr("Progress"));
    const QStringList headings{tr("Technique"), tr("Mastery"), tr("Right first time"),
                               tr("Hints in games"), tr("Next practice")};
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->verticalHeader()->hide();
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setStyleSheet("QTableView::item { padding-right: 24px }");
    fill(learner);

    auto* heading = new QLabel(courseInWords(learner.course()));
    setKind(heading, "title");
    auto* rule = new QLabel(
        tr("A day with a right answer, without help, earns one dot, and a day with a miss loses "
           "one. Three dots are mastery. After that, a technique comes back less and less often."));
    setKind(rule, "faint");
    rule->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(practise_, QDialogButtonBox::AcceptRole);
    practise_->setObjectName("practise");
    auto* column = new QVBoxLayout(this);
    column->addWidget(heading);
    column->addWidget(table_, 1);
    column->addWidget(rule);
    column->addWidget(plot_);
    column->addWidget(buttons);
    resize(760, 580);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &QTableWidget::currentCellChanged, this, &ProgressDialog::showSelected);
    table_->selectRow(0);
    showSelected();
}

void ProgressDialog::fill(const Learner& learner)
{
    std::map<Technique, Standing> standings = standingsAfter(answers_);
    const ProgressTable totals = learner.totals();
    const auto score = [](const Mastery& each) {
        return tr("%1 of %2").arg(each.right).arg(each.tried);
    };
    Mastery all;
    for (const auto& [technique, each] : totals) {
        all = {all.hints + each.hints, all.tried + each.tried, all.right + each.right};
    }
    const auto mastered =
        std::ranges::count_if(standings, [](const auto& each) { return each.second.isMastered(); });
    addRow({tr("All techniques"),
            tr("%1 mastered").arg(mastered),
            score(all),
            QString::number(all.hints),
            {}});
    for (const auto& [technique, each] : totals) {
        techniques_.push_back(technique);
        addRow({nameOf(technique), standingInWords(standings[technique]), score(each),
                QString::number(each.hints), dueInWords(standings[technique])});
    }
}

void ProgressDialog::addRow(const QStringList& cells)
{
    const int row = table_->rowCount();
    table_->insertRow(row);
    for (int column = 0; column < cells.size(); ++column) {
        table_->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
}

std::optional<Technique> ProgressDialog::selected() const
{
    const int row = table_->currentRow();
    return row > 0 ? std::optional(techniques_.at(row - 1)) : std::nullopt;
}

void ProgressDialog::showSelected()
{
    std::vector<DatedAnswer> shown = answers_;
    std::erase_if(shown, [only = selected()](const DatedAnswer& answer) {
        return only && answer.technique != only;
    });
    plot_->display(shown, Learner::today());
    practise_->setEnabled(selected().has_value());
}

std::optional<Technique> showProgress(const Learner& learner, const Theme& theme, QWidget* parent)
{
    ProgressDialog dialog(learner, theme, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.selected() : std::nullopt;
}

} // namespace tokisuji
