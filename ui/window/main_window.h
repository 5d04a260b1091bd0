#pragma once

#include "ui/session/player.h"
#include "ui/window/edit_menu.h"
#include "ui/window/game_menu.h"
#include "ui/window/help_menu.h"
#include "ui/window/hint_menu.h"
#include "ui/window/learn_menu.h"
#include "ui/window/view_menu.h"

#include <QMainWindow>

namespace tokisuji {

class Desk;
class PlayArea;

/// Makes the commands, the menus and the widgets, and hands each the parts that it needs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Player& player);

    void open(const Source& source) { files_.open(source); }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addWidgets(Player& player);
    void connectCommands(CardActions& actions);
    void refresh();
    void rememberGeometry();

    Settings& settings_;
    Library& library_;
    GameSession& session_;
    Editor& editor_;
    Tutor& tutor_;
    Presenter& presenter_;

    Banner* storageWarning_ = new Banner;
    Banner* settingsWarning_ = new Banner;
    Banner* notice_ = new Banner;
    Desk* desk_ = nullptr;
    PlayArea* area_ = nullptr;

    GameSwitcher switcher_{session_, *notice_, *this};
    NewGames newGames_{switcher_, library_, settings_, *notice_, *this};
    Restarts restarts_{switcher_, session_, settings_, *this};
    TypedPuzzles typed_{switcher_, settings_, *this};
    CollectionPlay collections_;
    OrderedGames orderedGames_{switcher_, collections_, library_, settings_, *notice_, *this};
    PuzzleOpener opener_{switcher_, typed_, session_, library_, *notice_, *this};
    FileOpener files_{opener_, collections_, session_, library_, settings_, *notice_, *this};
    Classroom classroom_;
    LibraryBrowser browser_;
    LibraryBackups backups_;
    Copier copier_;
    GameExporter exporter_{session_, tutor_, presenter_, settings_, copier_, *notice_, *this};
    GamePrinter printer_;

    GameMenu gameMenu_{newGames_, orderedGames_, collections_, typed_,   files_,
                       browser_,  backups_,      exporter_,    printer_, restarts_,
                       session_,  presenter_,    settings_,    *this};
    EditMenu editMenu_;
    ViewMenu viewMenu_{settings_, *this};
    HintMenu hintMenu_;
    LearnMenu learnMenu_{classroom_, session_};
    HelpMenu helpMenu_{*this};
};

} // namespace tokisuji
