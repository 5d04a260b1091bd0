#pragma once

#include "ui/session/study.h"

#include <QDialog>

class QComboBox;
class QListView;
class QTabBar;
class QTextBrowser;

namespace tokisuji {

class BoardView;
class CardView;
class LessonList;

/// The course and the other lessons, each with a live example and practice. The game is not
/// touched.
class LearnDialog : public QDialog {
    Q_OBJECT

public:
    LearnDialog(Study& study, const Learner& learner, const Theme& theme, QWidget* parent);

    Study& study() const { return study_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void connectParts();
    void refresh();
    void showLesson();

    const Theme& theme_;
    Study& study_;
    LessonList* lessons_;
    QListView* list_;
    /// Stands in for the list in a narrow window.
    QComboBox* shortList_;
    QComboBox* techniques_;
    QTabBar* pages_;
    BoardView* board_;
    QTextBrowser* text_;
    QPushButton* toExample_;
    CardView* card_;
    QWidget* panel_;
    const Lesson* shown_ = nullptr;
};

} // namespace tokisuji
