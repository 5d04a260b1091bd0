#pragma once

#include "ui/session/game_session.h"

#include <QDialog>

class QPushButton;
class QTabWidget;

namespace tokisuji {

class CollectionsPage;
class Shelf;
class StatisticsTable;
class ThumbnailList;

/// Unfinished and finished games, collections and statistics.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Unfinished, Finished, Collections, Statistics };
    struct WantsImport {};
    struct WantsReview {
        GameId game{};
    };
    using Choice = std::variant<std::monostate, GameId, InCollection, WantsImport, WantsReview>;

    LibraryDialog(const Library& library, const GameSession& session, Shelf& shelf,
                  const Theme& theme, Page page, QWidget* parent);

    /// What the player picked to play.
    const Choice& choice() const { return choice_; }

private:
    struct GamesPage {
        ThumbnailList* list;
        std::vector<GameId> ids{};
    };

    void reload();
    void showGames(GamesPage& page, bool finished, const QString& whenEmpty);
    Choice selected() const;
    void updateButtons();
    void play();
    void removeSelected();

    const Library& library_;
    const GameSession& session_;
    Choice choice_;
    QTabWidget* tabs_;
    GamesPage unfinished_;
    GamesPage finished_;
    CollectionsPage* collections_;
    StatisticsTable* statistics_;
    QPushButton* play_ = nullptr;
    QPushButton* review_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace tokisuji
