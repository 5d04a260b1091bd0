#pragma once

#include "ui/session/analysis.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace tokisuji {

/// What the analysis's lists of steps share: a summary, the state of the search, and the rows.
class StepList : public QWidget {
    Q_OBJECT

public:
    /// `controls` stand above the rows, and may be null.
    explicit StepList(Analysis& analysis, QWidget* controls = nullptr);

    QTreeWidget& tree() const { return *tree_; }

signals:
    /// By a click or a key, with the `index` of its row's StepRow.
    void chosen(int index);

protected:
    Analysis& analysis() const { return analysis_; }
    /// With no summary, it says whether the search runs or was stopped.
    void summarise(const std::optional<QString>& summary, bool moreToFind);

private:
    Analysis& analysis_;
    QLabel* summary_;
    QProgressBar* busy_;
    QPushButton* button_;
    QTreeWidget* tree_;
};

} // namespace tokisuji
