#pragma once

#include "ui/session/analysis.h"
#include "ui/session/presenter.h"

#include <QTabWidget>

namespace tokisuji {

/// The solution path, the steps available now, and the technique switches. Hidden until asked for.
class AnalysisPanel : public QTabWidget {
    Q_OBJECT

public:
    /// `copying` are the actions that a right click on a step offers.
    AnalysisPanel(Analysis& analysis, Tutor& tutor, const Presenter& presenter, Settings& settings,
                  QList<QAction*> copying, QWidget* parent = nullptr);

    /// The pages are built only when they are first wanted, to keep start-up short.
    void setVisible(bool visible) override;

private:
    void addPages();
    void watchCurrentPage();

    Analysis& analysis_;
    Tutor& tutor_;
    const Presenter& presenter_;
    Settings& settings_;
    QList<QAction*> copying_;
};

} // namespace tokisuji
