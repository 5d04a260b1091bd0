#pragma once

#include "ui/window/game_exporter.h"
#include "ui/window/game_printer.h"
#include "ui/window/library_backups.h"
#include "ui/window/library_browser.h"
#include "ui/window/menu_builder.h"
#include "ui/window/ordered_games.h"
#include "ui/window/restarts.h"

namespace tokisuji {

class GameMenu {
    Q_DECLARE_TR_FUNCTIONS(GameMenu)

public:
    void addTo(const MenuBuilder& bar) const;

    NewGames& newGames;
    OrderedGames& orderedGames;
    CollectionPlay& collections;
    TypedPuzzles& typed;
    FileOpener& files;
    LibraryBrowser& browser;
    LibraryBackups& backups;
    GameExporter& exporter;
    GamePrinter& printer;
    Restarts& restarts;
    GameSession& session;
    const Presenter& presenter;
    const Settings& settings;
    QWidget& window;

private:
    void addLevels(const MenuBuilder& parent) const;
    void addLibrary(const MenuBuilder& parent) const;
    void addRecentFiles(const MenuBuilder& parent) const;
    void addRecipes(const MenuBuilder& parent) const;
};

} // namespace tokisuji
