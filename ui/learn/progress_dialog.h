#pragma once

#include "ui/session/learner.h"

#include <QDialog>

class QPushButton;
class QTableWidget;

namespace tokisuji {

class ProgressPlot;

/// How each technique that the player has met stands, and a plot of the answers.
class ProgressDialog : public QDialog {
    Q_OBJECT

public:
    ProgressDialog(const Learner& learner, const Theme& theme, QWidget* parent);

    /// None while the row of all techniques is selected.
    std::optional<Technique> selected() const;

private:
    void fill(const Learner& learner);
    void addRow(const QStringList& cells);
    void showSelected();

    std::vector<DatedAnswer> answers_;
    std::vector<Technique> techniques_;
    QTableWidget* table_;
    ProgressPlot* plot_;
    QPushButton* practise_;
};

/// Returns the technique that the player chose to practise, if any.
std::optional<Technique> showProgress(const Learner& learner, const Theme& theme, QWidget* parent);

} // namespace tokisuji
