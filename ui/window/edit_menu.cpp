#include "ui/window/edit_menu.h"

#include "core/play/sums.h"
#include "ui/session/link_check.h"
#include "ui/window/pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tokisuji {

void EditMenu::addTo(const MenuBuilder& bar) const
{
    const auto playing = [this] { return presenter.isPlaying(); };
    const MenuBuilder menu = bar.addMenu("editMenu", [] { return tr("&Edit"); });
    menu.add(
            "undo", [] { return tr("&Undo"); },
            [this] { session.seek(session.game().history().cursor - 1); })
        .keys({Qt::CTRL | Qt::Key_Z})
        .enabledWhen([this] { return presenter.canEdit() && session.game().canUndo(); });
    menu.add(
            "redo", [] { return tr("&Redo"); },
            [this] { session.seek(session.game().history().cursor + 1); })
        .keys({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z})
        .enabledWhen([this] { return presenter.canEdit() && session.game().canRedo(); });
    addBookmarks(menu.addMenu("bookmarkMenu", [] { return tr("&Bookmarks"); }));
    menu.addSeparator();
    menu.add(
            "copy", [] { return tr("&Copy the position"); }, [this] { exporter.copy(); })
        .keys({Qt::CTRL | Qt::Key_C});
    addCopyAs(menu);
    addExportAs(menu);
    menu.add(
            "paste", [] { return tr("&Paste a puzzle"); },
            [this] {
                const QMimeData* data = QGuiApplication::clipboard()->mimeData();
                if (data != nullptr && presenter.canEdit() &&
                    isPostedChain(data->text(), session.game())) {
                    checkPostedChain(tutor, data->text());
                } else if (data != nullptr) {
                    files.open(sourceIn(*data));
                }
            })
        .keys({Qt::CTRL | Qt::Key_V});
    menu.add(
            "selectAll", [] { return tr("Select &all cells"); }, [this] { editor.selectAll(); })
        .keys({Qt::CTRL | Qt::Key_A})
        .enabledWhen(playing);
    menu.addSeparator();
    menu.add(
            "fillMarks", [] { return tr("&Fill marks"); }, [this] { session.play(FillMarks{}); })
        .keys({Qt::Key_F})
        .enabledWhen(playing);
    menu.add(
            "declareMarks", [] { return tr("Treat my &marks as complete"); },
            [this] { session.play(DeclareMarksComplete{}); })
        .keys({Qt::SHIFT | Qt::Key_F})
        .enabledWhen(playing);
    menu.add(
            "combinations", [] { return tr("Strike out combi&nations"); }, toggleCombinations)
        .keys({Qt::Key_X})
        .visibleWhen([this] { return hasCagesWithSums(session.game().rules()); })
        .enabledWhen([this, playing] { return playing() && !tutor.isOpen(); });
    const MenuBuilder::Item automatic = menu.addSwitch(
        "automaticMarks", [] { return tr("Au&tomatic marks"); }, &Preferences::automaticMarks);
    QObject::connect(automatic.action, &QAction::triggered, automatic.action,
                     [this, playing](bool on) {
                         if (on && playing()) {
                             session.play(FillMarks{});
                         }
                     });
    menu.addSwitch(
            "digitFirst", [] { return tr("&Digit first, then cells"); }, &Preferences::digitFirst)
        .keys({Qt::Key_E});
    tools.addTo(menu);
}

void EditMenu::addBookmarks(const MenuBuilder& parent) const
{
    parent
        .add(
            "bookmark", [] { return tr("&Bookmark this point"); },
            [this] { session.toggleBookmark(); })
        .keys({Qt::Key_B})
        .enabledWhen([this] { return presenter.canEdit(); })
        .checkedWhen([this] {
            return session.game().history().bookmarks.contains(session.game().history().cursor);
        });
    const auto previous = [this] {
        const History& history = session.game().history();
        const auto after = history.bookmarks.lower_bound(history.cursor);
        return after == history.bookmarks.begin() ? std::nullopt : std::optional(*std::prev(after));
    };
    parent
        .add(
            "lastBookmark", [] { return tr("Back to the &last bookmark"); },
            [this, previous] { session.seek(previous().value_or(0)); })
        .keys({Qt::SHIFT | Qt::Key_B})
        .enabledWhen([this, previous] { return presenter.canEdit() && previous(); });
    const MenuBuilder bookmarks =
        parent.addMenu("bookmarks", [] { return tr("&Go to a bookmark"); });
    QMenu* menu = bookmarks.menu();
    bookmarks.item().enabledWhen([this] {
        const History& history = session.game().history();
        return presenter.canEdit() && (!history.bookmarks.empty() || !history.branches.empty());
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        for (const int point : session.game().history().bookmarks) {
            menu->addAction(point == 0 ? tr("The start") : tr("After move %1").arg(point), menu,
                            [this, point] { session.seek(point); });
        }
        for (int index = 0; const std::vector<Move>& branch : session.game().history().branches) {
            menu->addAction(tr("After move %1 of branch %2").arg(branch.size()).arg(index + 1),
                            menu, [this, index] { session.goToBranch(index); });
            ++index;
        }
    });
}

QString EditMenu::labelOf(const Writer& writer)
{
    const QMap<QString, QString> labels{{"line", tr("One &line (givens only)")},
                                        {"sdk", tr("Sudo&Cue or SadMan (.sdk)")},
                                        {"ss", tr("&Simple Sudoku (.ss)")},
                                        {"pm", tr("Candidate &grid")},
                                        {"sukaku", tr("Su&kaku (729 characters)")},
                                        {"library", tr("&HoDoKu library line")},
                                        {"opensudoku", tr("&OpenSudoku")},
                                        {"fpuzzles", tr("&f-puzzles JSON")},
                                        {"link", tr("Sudoku&Pad link, with my progress")},
                                        {"csv", tr("CS&V for a spreadsheet (givens only)")},
                                        {"tokisuji", tr("&Tokisuji game, with its history")}};
    return labels.value(writer.id);
}

void EditMenu::addCopyAs(const MenuBuilder& parent) const
{
    const MenuBuilder menu = parent.addMenu("copyAs", [] { return tr("C&opy as"); });
    menu.add(
        "copyLinkToPuzzle", [] { return tr("SudokuPad link to the pu&zzle alone"); },
        [this] { exporter.copyLinkToPuzzle(); });
    menu.addSeparator();
    for (const Writer& writer : allWriters()) {
        menu.add(
            QStringLiteral("copy-") + writer.id, [&writer] { return labelOf(writer); },
            [this, &writer] { exporter.copyAs(writer); });
    }
    menu.addSeparator();
    posts.addTo(menu);
}

void EditMenu::addExportAs(const MenuBuilder& parent) const
{
    const MenuBuilder menu = parent.addMenu("exportAs", [] { return tr("Export a&s"); });
    for (const Writer& writer : allWriters()) {
        menu.add(
            QStringLiteral("export-") + writer.id, [&writer] { return labelOf(writer); },
            [this, &writer] { exporter.exportAs(writer); });
    }
}

} // namespace tokisuji
