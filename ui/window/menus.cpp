#include "ui/window/menus.h"

#include "core/formats/qt_notation.h"
#include "ui/dialogs/help_dialogs.h"
#include "ui/text/names.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

namespace tokisuji {
namespace {

QList<QAction*> actionsUnder(const QWidget& menu)
{
    QList<QAction*> all;
    for (QAction* action : menu.actions()) {
        all << (action->menu() != nullptr ? actionsUnder(*action->menu()) : QList{action});
    }
    return all;
}

} // namespace

Menus::Menus(QMainWindow& window, Player& player, GameSwitcher& switcher, GameExporter& exporter)
    : window_(window), player_(player), switcher_(switcher), exporter_(exporter)
{
    addGameMenu();
    addEditMenu();
    addViewMenu();
    addHintMenu();
    addHelpMenu();
}

MenuBuilder Menus::addMenu(const MenuBuilder::Label& title) const
{
    return {window_.menuBar()->addMenu(QString()), title, player_};
}

void Menus::addGameMenu()
{
    using Page = LibraryDialog::Page;
    const MenuBuilder menu = addMenu([] { return tr("&Game"); });
    menu.add(
            "new", [] { return tr("&New game"); },
            [this] { switcher_.newGame(player_.preferences().level); })
        .keys({Qt::CTRL | Qt::Key_N});
    const MenuBuilder levels = menu.addMenu("levels", [] { return tr("New game at a le&vel"); });
    for (const Level level : allLevels) {
        levels.add(
            fromAscii(idOf(level)), [level] { return levelWithStars(level); },
            [this, level] { switcher_.newGame(level); });
    }
    menu.add(
            "daily", [] { return tr("&Daily puzzle"); }, [this] { switcher_.playDaily(); })
        .keys({Qt::CTRL | Qt::Key_D});
    menu.add(
            "next", [] { return tr("Ne&xt puzzle in the collection"); },
            [this] { switcher_.playNextInCollection(); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_N})
        .enabledWhen([this] { return player_.nextInCollection().has_value(); });
    menu.add(
            "typeIn", [] { return tr("&Type in a puzzle…"); }, [this] { switcher_.typeIn(); })
        .keys({Qt::CTRL | Qt::Key_T});
    menu.addSeparator();
    menu.add(
            "library", [] { return tr("&Library…"); },
            [this] { switcher_.browseLibrary(Page::Unfinished); })
        .keys({Qt::CTRL | Qt::Key_L});
    menu.add(
        "statistics", [] { return tr("Stat&istics…"); },
        [this] { switcher_.browseLibrary(Page::Statistics); });
    menu.add(
            "open", [] { return tr("&Open…"); }, [this] { switcher_.chooseFile(); })
        .keys({Qt::CTRL | Qt::Key_O});
    addRecentFiles(menu);
    menu.add(
            "save", [] { return tr("&Save as…"); }, [this] { exporter_.saveAs(); })
        .keys({Qt::CTRL | Qt::Key_S});
    menu.add(
            "print", [] { return tr("&Print…"); }, [this] { exporter_.print(); })
        .keys({Qt::CTRL | Qt::Key_P});
    menu.addSeparator();
    GameSession& session = player_.session;
    menu.add(
            "pause", [] { return tr("P&ause"); },
            [&session] { session.setPaused(!session.isPaused()); })
        .keys({Qt::Key_P})
        .checkedWhen([&session] { return session.isPaused(); })
        .enabledWhen([&session] { return !session.isSolved(); });
    menu.add(
            "restart", [] { return tr("R&estart"); },
            [this] { player_.session.play(Restart{player_.preferences().automaticMarks}); })
        .keys({Qt::CTRL | Qt::Key_R})
        .enabledWhen([this] { return player_.canEdit(); });
    menu.addSeparator();
    menu.add(
            "quit", [] { return tr("&Quit"); }, [this] { window_.close(); })
        .keys({Qt::CTRL | Qt::Key_Q});
}

void Menus::addRecentFiles(const MenuBuilder& parent)
{
    QMenu* menu = parent.addMenu("recent", [] { return tr("Open &recent"); }).menu();
    MenuBuilder::Item{menu->menuAction(), player_}.enabledWhen(
        [this] { return !player_.preferences().recentFiles.isEmpty(); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : player_.preferences().recentFiles) {
            menu->addAction(QString(path).replace("&", "&&"), this,
                            [this, path] { switcher_.open(Source::file(path)); });
        }
    });
}

void Menus::addEditMenu()
{
    GameSession& session = player_.session;
    const auto playing = [this] { return player_.canEdit() && !player_.session.isSolved(); };
    const MenuBuilder menu = addMenu([] { return tr("&Edit"); });
    menu.add(
            "undo", [] { return tr("&Undo"); },
            [&session] { session.seek(session.game().history().cursor - 1); })
        .keys({Qt::CTRL | Qt::Key_Z})
        .enabledWhen([this] { return player_.canEdit() && player_.session.game().canUndo(); });
    menu.add(
            "redo", [] { return tr("&Redo"); },
            [&session] { session.seek(session.game().history().cursor + 1); })
        .keys({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z})
        .enabledWhen([this] { return player_.canEdit() && player_.session.game().canRedo(); });
    addBookmarks(menu);
    menu.addSeparator();
    menu.add(
            "copy", [] { return tr("&Copy the position"); }, [this] { exporter_.copy(); })
        .keys({Qt::CTRL | Qt::Key_C});
    menu.add(
            "paste", [] { return tr("&Paste a puzzle"); },
            [this] { switcher_.open(Source::text(QGuiApplication::clipboard()->text())); })
        .keys({Qt::CTRL | Qt::Key_V});
    menu.add(
            "selectAll", [] { return tr("Select &all cells"); },
            [this] { player_.editor.selectAll(); })
        .keys({Qt::CTRL | Qt::Key_A})
        .enabledWhen(playing);
    menu.addSeparator();
    menu.add(
            "fillMarks", [] { return tr("&Fill marks"); },
            [&session] { session.play(FillMarks{}); })
        .keys({Qt::Key_F})
        .enabledWhen(playing);
    menu.add(
            "declareMarks", [] { return tr("Treat my &marks as complete"); },
            [&session] { session.play(DeclareMarksComplete{}); })
        .keys({Qt::SHIFT | Qt::Key_F})
        .enabledWhen(playing);
    const MenuBuilder::Item automatic = menu.addSwitch(
        "automaticMarks", [] { return tr("Au&tomatic marks"); }, &Preferences::automaticMarks);
    connect(automatic.action, &QAction::triggered, this, [&session, playing](bool on) {
        if (on && playing()) {
            session.play(FillMarks{});
        }
    });
    menu.addSwitch(
            "digitFirst", [] { return tr("&Digit first, then cells"); }, &Preferences::digitFirst)
        .keys({Qt::Key_E});
}

void Menus::addBookmarks(const MenuBuilder& parent)
{
    GameSession& session = player_.session;
    parent
        .add(
            "bookmark", [] { return tr("&Bookmark this point"); },
            [&session] { session.toggleBookmark(); })
        .keys({Qt::Key_B})
        .enabledWhen([this] { return player_.canEdit(); })
        .checkedWhen([&session] {
            return session.game().history().bookmarks.contains(session.game().history().cursor);
        });
    const auto previous = [&session] {
        const History& history = session.game().history();
        const auto after = history.bookmarks.lower_bound(history.cursor);
        return after == history.bookmarks.begin() ? std::nullopt : std::optional(*std::prev(after));
    };
    parent
        .add(
            "lastBookmark", [] { return tr("Back to the &last bookmark"); },
            [&session, previous] { session.seek(previous().value_or(0)); })
        .keys({Qt::SHIFT | Qt::Key_B})
        .enabledWhen([this, previous] { return player_.canEdit() && previous(); });
    QMenu* menu = parent.addMenu("bookmarks", [] { return tr("&Go to a bookmark"); }).menu();
    MenuBuilder::Item{menu->menuAction(), player_}.enabledWhen([this] {
        return player_.canEdit() && !player_.session.game().history().bookmarks.empty();
    });
    connect(menu, &QMenu::aboutToShow, this, [this, &session, menu] {
        menu->clear();
        for (const int point : session.game().history().bookmarks) {
            menu->addAction(point == 0 ? tr("The start") : tr("After move %1").arg(point), this,
                            [&session, point] { session.seek(point); });
        }
    });
}

void Menus::addViewMenu()
{
    const MenuBuilder menu = addMenu([] { return tr("&View"); });
    menu.addSwitch(
        "highlightDigit", [] { return tr("Highlight the selected &digit"); },
        &Preferences::highlightDigit);
    menu.addSwitch(
        "highlightPeers", [] { return tr("Highlight its &row, column and box"); },
        &Preferences::highlightPeers);
    menu.addSwitch(
        "highlightTwo", [] { return tr("Highlight cells with t&wo marks"); },
        &Preferences::highlightTwoCandidates);
    const MenuBuilder errors = menu.addMenu("errors", [] { return tr("Show &errors"); });
    errors.addChoice(
        "errorsNone", [] { return tr("&None"); }, &Preferences::errors, ErrorDisplay::None);
    errors.addChoice(
        "errorsClashes", [] { return tr("Digits that &clash"); }, &Preferences::errors,
        ErrorDisplay::Clashes);
    errors.addChoice(
        "errorsSolution", [] { return tr("Digits that differ from the &solution"); },
        &Preferences::errors, ErrorDisplay::Solution);
    menu.addSwitch("showTimer", [] { return tr("Show the t&imer"); }, &Preferences::showTimer);
    menu.addSeparator();
    const MenuBuilder themes = menu.addMenu("themes", [] { return tr("&Theme"); });
    themes.addChoice("light", [] { return tr("&Light"); }, &Preferences::theme, ThemeChoice::Light);
    themes.addChoice("dark", [] { return tr("&Dark"); }, &Preferences::theme, ThemeChoice::Dark);
    themes.addChoice(
        "highContrast", [] { return tr("&High contrast"); }, &Preferences::theme,
        ThemeChoice::HighContrast);
    addLanguages(menu);
    menu.add(
            "fullScreen", [] { return tr("&Full screen"); },
            [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); })
        .keys({Qt::Key_F11});
}

void Menus::addLanguages(const MenuBuilder& parent)
{
    // In both languages, so that a reader of either can find the way back.
    const MenuBuilder menu = parent.addMenu("languages", [] { return tr("&Language / 言語"); });
    menu.addChoice(
        "systemLanguage", [] { return tr("The &system's language"); }, &Preferences::language,
        std::nullopt);
    for (const Language language : allLanguages) {
        menu.addChoice(
            codeOf(language), [language] { return nativeNameOf(language); }, &Preferences::language,
            language);
    }
    // Not on a change of the preference: --lang may have overridden the one that is stored.
    for (const QAction* action : menu.menu()->actions()) {
        connect(action, &QAction::triggered, this,
                [this] { setLanguage(player_.preferences().language.value_or(systemLanguage())); });
    }
}

void Menus::addHintMenu()
{
    Tutor& tutor = player_.tutor;
    const auto inView = [this] { return !player_.session.isPaused(); };
    const MenuBuilder menu = addMenu([] { return tr("H&int"); });
    menu.add(
            "hint", [] { return tr("&Hint, next stage, apply"); }, [&tutor] { tutor.advance(); })
        .keys({Qt::Key_H})
        .enabledWhen(inView);
    menu.add(
            "hintBack", [] { return tr("&Back a stage"); }, [&tutor] { tutor.back(); })
        .keys({Qt::SHIFT | Qt::Key_H})
        .enabledWhen([&tutor, inView] { return inView() && tutor.tour() != nullptr; });
    menu.add(
            "lastStage", [] { return tr("&Skip to the conclusion"); },
            [&tutor] { tutor.goToLastStage(); })
        .keys({Qt::Key_L})
        .enabledWhen([&tutor, inView] { return inView() && tutor.tour() != nullptr; });
    menu.add(
            "turnOver", [] { return tr("&Turn the tuple over"); }, [&tutor] { tutor.turnOver(); })
        .keys({Qt::Key_T})
        .enabledWhen([&tutor, inView] {
            return inView() && tutor.tour() != nullptr && tutor.tour()->canTurnOver();
        });
    menu.add(
            "close", [] { return tr("&Close, or clear the selection"); },
            [this] {
                if (player_.tutor.isOpen()) {
                    player_.tutor.close();
                } else {
                    player_.editor.reset();
                    emit dismissed();
                }
            })
        .keys({Qt::Key_Escape})
        .enabledWhen(inView);
    menu.addSeparator();
    menu.add(
            "check", [] { return tr("Chec&k for mistakes"); }, [&tutor] { tutor.check(); })
        .keys({Qt::Key_C})
        .enabledWhen([this] { return player_.canEdit(); });
    menu.add(
            "beforeMistake", [] { return tr("Go back to before the first &mistake"); },
            [&tutor] { tutor.goBeforeMistake(); })
        .keys({Qt::SHIFT | Qt::Key_C})
        .enabledWhen([this] { return player_.canEdit(); });
    menu.addSeparator();
    menu.add(
            "walkthrough", [] { return tr("&Walk through the solution"); },
            [&tutor] { tutor.startWalkthrough(); })
        .keys({Qt::CTRL | Qt::Key_H})
        .enabledWhen(inView);
    menu.add(
            "analysis", [] { return tr("Show or hide the &analysis"); },
            [this] { emit analysisToggled(); })
        .keys({Qt::CTRL | Qt::Key_I});
    menu.addSwitch(
        "notation", [] { return tr("Show Eureka &notation"); }, &Preferences::showNotation);
}

void Menus::addHelpMenu()
{
    const MenuBuilder menu = addMenu([] { return tr("&Help"); });
    menu.add(
            "shortcuts", [] { return tr("&Keyboard shortcuts"); },
            [this] { showShortcuts(&window_, actionsUnder(*window_.menuBar())); })
        .keys({Qt::Key_F1});
    menu.add("about", [] { return tr("&About Tokisuji"); }, [this] { showAbout(&window_); });
}

} // namespace tokisuji
