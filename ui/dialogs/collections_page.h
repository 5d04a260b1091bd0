#pragma once

#include "ui/session/game_session.h"
#include "ui/session/shelf.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tokisuji {

class ThumbnailList;

/// The library's collections, one at a time.
class CollectionsPage : public QWidget {
    Q_OBJECT

public:
    CollectionsPage(const Library& library, const GameSession& session, Shelf& shelf,
                    const Theme& theme);
    ~CollectionsPage() override { shelf_.stopAppraising(); }
    Q_DISABLE_COPY_MOVE(CollectionsPage)

    /// Shows the collection of the game in hand, or else the newest. Throws LibraryError.
    void reload();
    std::optional<InCollection> selected() const;

signals:
    void selectionChanged();
    void playWanted();
    void importWanted();

private:
    QWidget* newTools();
    Collection collection() const;
    void showCollection();
    void showPuzzles(InCollection current);
    void sort();
    void followSelection();

    const Library& library_;
    const GameSession& session_;
    Shelf& shelf_;
    std::vector<Collection> collections_;
    QComboBox* names_;
    QComboBox* sorting_;
    QLabel* sortingLimit_;
    QSpinBox* number_;
    QPushButton* previous_;
    QPushButton* next_;
    ThumbnailList* puzzles_;
    QWidget* tools_;
};

} // namespace tokisuji
