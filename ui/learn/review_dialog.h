#pragma once

#include "ui/session/recap.h"

#include <QDialog>

class QListWidget;

namespace tokisuji {

class BoardView;
class CardView;
class Timeline;

/// A game replayed on a timeline, with a list of the moments worth a look.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(const Settings& settings, const SavedGame& saved, QWidget* parent);

    const Recap& recap() const { return recap_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectParts();
    void listFindings(const Review& review);
    void refresh();

    const Theme& theme_;
    Recap recap_;
    BoardView* board_;
    Timeline* timeline_;
    QListWidget* list_;
    CardView* card_;
    QWidget* panel_;
};

/// Returns the technique that the player chose to practise, if any.
std::optional<Technique> showReview(const Settings& settings, const SavedGame& saved,
                                    QWidget* parent);

} // namespace tokisuji
