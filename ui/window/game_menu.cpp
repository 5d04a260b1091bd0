#include "ui/window/game_menu.h"

#include "core/formats/qt_notation.h"
#include "ui/text/kinds.h"
#include "ui/text/names.h"

namespace tokisuji {

void GameMenu::addTo(const MenuBuilder& bar) const
{
    const MenuBuilder menu = bar.addMenu("gameMenu", [] { return tr("&Game"); });
    menu.add(
            "new", [] { return tr("&New game"); }, [this] { newGames.newGame(); })
        .keys({Qt::CTRL | Qt::Key_N});
    addLevels(menu);
    menu.add(
            "newKind", [] { return tr("Other si&zes and kinds…"); },
            [this] { newGames.chooseNewGame(); })
        .keys({Qt::CTRL | Qt::Key_K});
    menu.add(
            "order", [] { return tr("&Generate puzzles to order…"); },
            [this] { orderedGames.play(); })
        .keys({Qt::CTRL | Qt::Key_G});
    menu.add(
            "daily", [] { return tr("&Daily puzzle"); }, [this] { newGames.playDaily(); })
        .keys({Qt::CTRL | Qt::Key_D});
    const auto isInCollection = [this] {
        return std::holds_alternative<InCollection>(session.origin());
    };
    menu.add(
            "next", [] { return tr("Ne&xt puzzle in the collection"); },
            [this] { collections.playNeighbour(Shelf::Way::Forward); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_N})
        .visibleWhen(isInCollection)
        .enabledWhen([this] { return collections.neighbour(Shelf::Way::Forward).has_value(); });
    menu.add(
            "previous", [] { return tr("Previous puzzle in t&he collection"); },
            [this] { collections.playNeighbour(Shelf::Way::Back); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_P})
        .visibleWhen(isInCollection)
        .enabledWhen([this] { return collections.neighbour(Shelf::Way::Back).has_value(); });
    menu.add(
            "typeIn", [] { return tr("&Type in a puzzle…"); }, [this] { typed.typeIn(); })
        .keys({Qt::CTRL | Qt::Key_T});
    menu.add(
        "openPicture", [] { return tr("Read a puzzle &from a picture…"); },
        [this] { files.choosePicture(); });
    menu.addSeparator();
    addLibrary(menu);
    menu.add(
            "open", [] { return tr("&Open…"); }, [this] { files.chooseFile(); })
        .keys({Qt::CTRL | Qt::Key_O});
    addRecentFiles(menu);
    menu.add(
            "save", [] { return tr("&Save as…"); }, [this] { exporter.saveAs(); })
        .keys({Qt::CTRL | Qt::Key_S});
    menu.add(
            "print", [] { return tr("&Print…"); }, [this] { printer.print(); })
        .keys({Qt::CTRL | Qt::Key_P});
    addRecipes(menu);
    const auto boardShown = [this] { return !session.isPaused(); };
    menu.add(
            "copyPicture", [] { return tr("&Copy as a picture"); },
            [this] { exporter.copyPicture(); })
        .keys({Qt::CTRL | Qt::ALT | Qt::Key_C})
        .enabledWhen(boardShown);
    menu.add(
            "savePicture", [] { return tr("Save as a pict&ure…"); },
            [this] { exporter.savePicture(); })
        .enabledWhen(boardShown);
    menu.addSeparator();
    menu.add(
            "pause", [] { return tr("P&ause"); },
            [this] { session.setPaused(!session.isPaused()); })
        .keys({Qt::Key_P})
        .checkedWhen([this] { return session.isPaused(); })
        .enabledWhen([this] { return !session.isSolved(); });
    menu.add(
            "restart", [] { return tr("R&estart…"); }, [this] { restarts.restart(); })
        .keys({Qt::CTRL | Qt::Key_R})
        .enabledWhen([this] { return presenter.canEdit(); });
    menu.addSeparator();
    menu.add(
            "quit", [] { return tr("&Quit"); }, [this] { window.close(); })
        .keys({Qt::CTRL | Qt::Key_Q});
}

/// They are of the kind last chosen. Unless that is the classic one, the menu names it.
void GameMenu::addLevels(const MenuBuilder& parent) const
{
    const GridKind& kind = settings.get().kind;
    const auto isUnusual = [&kind] { return !kind.isClassic(); };
    const MenuBuilder menu = parent.addMenu("levels", [] { return tr("New game at a le&vel"); });
    QAction* heading = menu.add(
                               "kindInUse", [&kind] { return nameOf(kind); }, [] {})
                           .visibleWhen(isUnusual)
                           .action;
    heading->setEnabled(false);
    QObject::connect(&settings, &Settings::changed, heading,
                     [heading, &kind] { heading->setText(nameOf(kind)); });
    for (const Level level : allLevels) {
        menu.add(
                fromAscii(idOf(level)),
                [level] { return levelWithStars(level) + u'\t' + needsOf(level); },
                [this, level] { newGames.newGame(level); })
            .visibleWhen([&kind, level] {
                return level >= easiestLevelOf(kind) && level <= hardestLevelOf(kind);
            });
    }
    menu.add(
            "newClassic", [] { return tr("Back to the &classic grid"); },
            [this] { newGames.newGame(settings.get().level, {}); })
        .visibleWhen(isUnusual);
}

void GameMenu::addLibrary(const MenuBuilder& parent) const
{
    const MenuBuilder menu = parent.addMenu("libraryMenu", [] { return tr("&Library"); });
    menu.add(
            "library", [] { return tr("&Open the library…"); },
            [this] { browser.browse(LibraryDialog::Page::Unfinished); })
        .keys({Qt::CTRL | Qt::Key_L});
    menu.add(
        "statistics", [] { return tr("Stat&istics…"); },
        [this] { browser.browse(LibraryDialog::Page::Statistics); });
    menu.addSeparator();
    menu.add("backUp", [] { return tr("&Back up the library…"); }, [this] { backups.backUp(); });
    menu.add("restore", [] { return tr("&Restore the library…"); }, [this] { backups.restore(); });
}

void GameMenu::addRecentFiles(const MenuBuilder& parent) const
{
    const MenuBuilder recent = parent.addMenu("recent", [] { return tr("Open &recent"); });
    QMenu* menu = recent.menu();
    recent.item().enabledWhen([this] { return !settings.get().recentFiles.isEmpty(); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        for (const QString& path : settings.get().recentFiles) {
            menu->addAction(QString(path).replace("&", "&&"), menu,
                            [this, path] { files.open(Source::file(path)); });
        }
    });
}

/// It stays hidden until there is a recipe, which the command line may save at any time.
void GameMenu::addRecipes(const MenuBuilder& parent) const
{
    QMenu* menu = parent.addMenu("nextIssue", [] { return tr("Print a ne&w issue"); }).menu();
    menu->menuAction()->setVisible(false);
    QObject::connect(parent.menu(), &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        for (const QString& name : printer.recipeNames()) {
            menu->addAction(QString(name).replace("&", "&&"), menu,
                            [this, name] { printer.print(name); })
                ->setObjectName("recipe");
        }
        menu->menuAction()->setVisible(!menu->isEmpty());
    });
}

} // namespace tokisuji
