#include "ui/window/main_window.h"

#include "ui/session/easy_steps.h"
#include "ui/session/link_check.h"
#include "ui/session/mistake_check.h"
#include "ui/widgets/keypad.h"
#include "ui/widgets/look.h"
#include "ui/widgets/on_language.h"
#include "ui/widgets/play_area.h"
#include "ui/widgets/tool_strip.h"
#include "ui/window/analysis_panel.h"
#include "ui/window/desk.h"
#include "ui/window/pictures.h"
#include "ui/window/top_bar.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace tokisuji {

MainWindow::MainWindow(Player& player)
    : settings_(player.settings()), library_(player.library()), session_(player.session()),
      editor_(player.editor()), tutor_(player.tutor()), presenter_(player.presenter()),
      collections_(switcher_, session_, library_, player.shelf(), *notice_, *this),
      classroom_(newGames_, session_, player.learner(), settings_, *this),
      browser_(switcher_, collections_, files_, classroom_, session_, library_, player.shelf(),
               settings_, *notice_, *this),
      backups_(switcher_, session_, library_, player.shelf(), *notice_, *this),
      printer_(player.home(), library_, session_, settings_, *notice_, *this),
      editMenu_{session_,
                editor_,
                tutor_,
                presenter_,
                exporter_,
                files_,
                PostMenu{tutor_, player.analysis(), copier_},
                ToolsMenu{session_, editor_, tutor_, presenter_, settings_},
                [this] { area_->toggleCombinations(); }},
      hintMenu_{tutor_,
                player.adviser(),
                player.pathfinder(),
                player.analysis(),
                editor_,
                classroom_,
                presenter_,
                [this] {
                    notice_->dismiss();
                    settingsWarning_->dismiss();
                },
                [this] { desk_->togglePanel(); }}
{
    addMenus();
    // Before the widgets connect, so that they redraw with the new look in place.
    connect(&presenter_, &Presenter::changed, this, &MainWindow::refresh);
    applyLook(settings_.theme());
    setWindowIcon(iconNamed("tokisuji"));
    storageWarning_->setObjectName("storageWarning");
    settingsWarning_->setObjectName("settingsWarning");
    notice_->setObjectName("notice");

    connect(&settings_, &Settings::stored, this, [this](const QString& problem) {
        settingsWarning_->tell(problem, Banner::Tone::Problem);
    });
    // A signal ends the program without closing the window.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, [this] {
        if (isVisible()) {
            rememberGeometry();
        }
    });

    addWidgets(player);
    connectCommands(player.cardActions());
    area_->setFocus();

    setAcceptDrops(true);
    // A screen of 1400 by 900 at a scale of 2, less a frame and a task bar.
    setMinimumSize(680, 400);
    if (!restoreGeometry(settings_.get().windowGeometry)) {
        resize(QSize(1180, 790).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
    onLanguage(this, [this] { refresh(); });
    if (library_.isOnDisk()) {
        notice_->tell(library_.openingNotice(), Banner::Tone::Problem);
    }
    if (const QString& problem = session_.resumeProblem(); !problem.isEmpty()) {
        notice_->tell(tr("The last game could not be resumed. %1").arg(problem),
                      Banner::Tone::Problem);
    }
}

void MainWindow::addMenus()
{
    const MenuBuilder bar(*menuBar(), presenter_, settings_);
    gameMenu_.addTo(bar);
    editMenu_.addTo(bar);
    viewMenu_.addTo(bar);
    hintMenu_.addTo(bar);
    learnMenu_.addTo(bar);
    helpMenu_.addTo(bar);
}

void MainWindow::addWidgets(Player& player)
{
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* bar = new TopBar(presenter_, session_, settings_, *this);
    column->addWidget(bar);
    column->addWidget(storageWarning_);
    column->addWidget(settingsWarning_);
    column->addWidget(notice_);
    // Each is made in its place, since a widget that changes parent is styled all over again.
    desk_ = new Desk(centralWidget());
    area_ = new PlayArea(presenter_, session_, editor_, tutor_, desk_);
    auto* tools = new ToolStrip(presenter_, session_, editor_, settings_, area_);
    auto* keypad = new Keypad(presenter_, session_, editor_, area_);
    area_->hold(tools, keypad);
    desk_->hold(area_, new AnalysisPanel(player.analysis(), tutor_, presenter_, settings_,
                                         findChild<QMenu*>("post")->actions(), desk_));
    column->addWidget(desk_, 1);

    connect(&copier_, &Copier::copied, bar, &TopBar::sayCopied);
    connect(tools, &ToolStrip::checkLinksPressed, this, [this] { checkLinks(tutor_); });
    connect(tools, &ToolStrip::singlesPressed, this, [this] { fillSingles(tutor_); });
    connect(keypad, &Keypad::checkPressed, this, [this] { checkForMistakes(tutor_); });
    connect(keypad, &Keypad::hintPressed, &player.adviser(), &Adviser::advance);
    // The next puzzle is not to be spoilt by a panel that was left open.
    connect(&session_, &GameSession::gameReplaced, desk_, &Desk::closePanel);
}

void MainWindow::connectCommands(CardActions& actions)
{
    connect(area_, &PlayArea::chosen, &actions, &CardActions::perform);
    connect(area_, &PlayArea::lessonWanted, this,
            [this](std::optional<Technique> technique) { classroom_.showLesson(technique); });
    connect(&actions, &CardActions::newGameWanted, this, [this] { newGames_.newGame(); });
    connect(&actions, &CardActions::nextPuzzleWanted, this,
            [this] { collections_.playNeighbour(Shelf::Way::Forward); });
    connect(&actions, &CardActions::chapterPuzzleWanted, this,
            [this](const Chapter& chapter, const Grid& givens) {
                newGames_.playChapter(chapter, givens);
            });
    connect(&actions, &CardActions::courseWanted, this, [this] { classroom_.showCourse(); });
    connect(&actions, &CardActions::reviewWanted, this, [this] { classroom_.reviewGame(); });
    connect(&browser_, &LibraryBrowser::libraryChanged, &presenter_, &Presenter::changed);
    connect(&backups_, &LibraryBackups::libraryChanged, &presenter_, &Presenter::changed);
}

void MainWindow::refresh()
{
    applyLook(settings_.theme());
    setWindowTitle(tr("Tokisuji"));
    notice_->setTheme(settings_.theme());
    settingsWarning_->setTheme(settings_.theme());
    storageWarning_->setTheme(settings_.theme());
    const QString problem = session_.storageProblem();
    storageWarning_->tell(problem.isEmpty() ? QString()
                                            : tr("Your games are not being saved. %1 You can play "
                                                 "on, and keep this game with Game > Save as.")
                                                  .arg(problem),
                          Banner::Tone::Lasting);
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::WindowStateChange && isMinimized()) {
        session_.setPaused(true);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Never as a move, or the file would be taken from where it was.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText() ||
                       event->mimeData()->hasImage());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Opening may show a dialog, and the program that dragged waits until this returns.
    QMetaObject::invokeMethod(
        this,
        [this, source = std::make_shared<Source>(sourceIn(*event->mimeData()))] {
            files_.open(*source);
        },
        Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(switcher_.mayLeaveGame());
    rememberGeometry();
}

void MainWindow::rememberGeometry()
{
    settings_.change(
        [this](Preferences& preferences) { preferences.windowGeometry = saveGeometry(); });
}

} // namespace tokisuji
