#pragma once

#include "ui/render/theme.h"
#include "ui/session/sums_note.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace tokisuji {

/// The strip under the card: the selection's sum, and its cage's combinations to strike out.
class SumsView : public QFrame {
    Q_OBJECT

public:
    explicit SumsView(QWidget* parent = nullptr);

    const SumsNote& note() const { return note_; }
    void display(const SumsNote& note, const Theme& theme);
    /// As for the card. Returns the height that the note then needs.
    int fitTo(qreal scale);
    /// Takes the keyboard to the combinations, or gives it back.
    void toggleFocus();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void chosen(const tokisuji::Move& move);
    /// The board is to have the keyboard again.
    void left();

private:
    class ChipPainter;

    void choose(int row);

    SumsNote note_;
    Theme theme_;
    QLabel* heading_;
    QListWidget* list_;
};

} // namespace tokisuji
