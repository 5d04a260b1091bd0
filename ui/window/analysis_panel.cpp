#include "ui/window/analysis_panel.h"

#include "ui/widgets/on_language.h"
#include "ui/widgets/option_list.h"
#include "ui/widgets/path_list.h"
#include "ui/widgets/technique_list.h"

#include <QTreeWidget>

namespace tokisuji {

AnalysisPanel::AnalysisPanel(Analysis& analysis, Tutor& tutor, const Presenter& presenter,
                             Settings& settings, QList<QAction*> copying, QWidget* parent)
    : QTabWidget(parent), analysis_(analysis), tutor_(tutor), presenter_(presenter),
      settings_(settings), copying_(std::move(copying))
{
    setUsesScrollButtons(false);
    setStyleSheet("QTabBar::tab { padding: 7px 9px } QTabWidget::pane { padding: 0 12px 12px 0 }");
    QTabWidget::setVisible(false);
    connect(this, &QTabWidget::currentChanged, this, &AnalysisPanel::watchCurrentPage);
    connect(&presenter, &Presenter::changed, this,
            [this] { setEnabled(!tutor_.session().isPaused()); });
}

void AnalysisPanel::setVisible(bool visible)
{
    if (visible && count() == 0) {
        addPages();
    }
    QTabWidget::setVisible(visible);
    watchCurrentPage();
}

void AnalysisPanel::addPages()
{
    for (StepList* list : std::initializer_list<StepList*>{
             new PathList(analysis_, tutor_, presenter_), new OptionList(analysis_, tutor_)}) {
        list->tree().addActions(copying_);
        list->tree().setContextMenuPolicy(Qt::ActionsContextMenu);
        addTab(list, {});
    }
    addTab(new TechniqueList(settings_, tutor_.session()), {});
    onLanguage(this, [this] {
        setTabText(0, tr("Solution"));
        setTabText(1, tr("Steps now"));
        setTabText(2, tr("Techniques"));
    });
}

void AnalysisPanel::watchCurrentPage()
{
    constexpr std::array subjects{Analysis::Subject::Path, Analysis::Subject::StepsNow,
                                  Analysis::Subject::Nothing};
    const bool showing = !isHidden() && currentIndex() >= 0;
    analysis_.watch(showing ? subjects.at(currentIndex()) : Analysis::Subject::Nothing);
}

} // namespace tokisuji
