#include "ui/window/top_bar.h"

#include "ui/session/learner.h"
#include "ui/session/play_words.h"
#include "ui/text/kinds.h"
#include "ui/text/names.h"
#include "ui/widgets/look.h"
#include "ui/widgets/on_language.h"

#include <QAccessible>
#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tokisuji {

TopBar::TopBar(const Presenter& presenter, const GameSession& session, const Settings& settings,
               const QObject& commands)
    : session_(session), settings_(settings), level_(new QLabel), copied_(new QLabel),
      clock_(new QLabel), pause_(new QToolButton)
{
    const auto named = [&](const char* name) { return commands.findChild<QAction*>(name); };
    setKind(this, "bar");
    setStyleSheet("QLabel { font-size: 16px }");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 5, 12, 9);
    row->setSpacing(6);

    QPushButton* newGame = addTool(named("new"), "new");
    auto* choices = new QMenu(newGame);
    choices->addActions(commands.findChild<QMenu*>("levels")->actions());
    choices->addSeparator();
    choices->addActions(
        {named("newKind"), named("daily"), named("next"), named("typeIn"), named("library")});
    newGame->setMenu(choices);
    row->addSpacing(6);
    addTool(named("undo"), "undo");
    addTool(named("redo"), "redo");
    row->addSpacing(6);
    addTool(named("fillMarks"), "marks");
    row->addSpacing(6);
    addTool(named("print"), "print");
    addTool(named("lessons"), "learn");

    level_->setObjectName("level");
    level_->setTextFormat(Qt::PlainText);
    level_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    level_->setMinimumWidth(1);
    copied_->setObjectName("copied");
    copied_->setAlignment(level_->alignment());
    copied_->setMinimumWidth(1);
    copied_->hide();
    copiedFor_.setSingleShot(true);
    copiedFor_.callOnTimeout(this, [this] {
        copied_->hide();
        level_->show();
    });
    clock_->setObjectName("clock");
    setKind(level_, "faint");
    setKind(clock_, "faint");
    setKind(pause_, "flat");
    pause_->setFocusPolicy(Qt::TabFocus);
    pause_->setIconSize({18, 18});
    connect(pause_, &QToolButton::clicked, named("pause"), &QAction::trigger);
    row->addWidget(level_, 1);
    row->addWidget(copied_, 1);
    row->addSpacing(16);
    row->addWidget(clock_);
    row->addWidget(pause_);

    connect(&presenter, &Presenter::changed, this, &TopBar::refresh);
    connect(&session, &GameSession::ticked, this, &TopBar::refreshClock);
    onLanguage(this, [this] { refresh(); });
}

QPushButton* TopBar::addTool(QAction* action, const QString& icon)
{
    auto* button = new QPushButton;
    button->setObjectName(action->objectName() + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({18, 18});
    layout()->addWidget(button);
    // A button with a menu opens that, and is never clicked.
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, this, &TopBar::refresh);
    tools_.push_back({button, action, icon});
    return button;
}

void TopBar::sayCopied()
{
    copied_->setText(tr("Copied"));
    level_->hide();
    copied_->show();
    copiedFor_.start(std::chrono::seconds(2));
    QAccessibleEvent alert(copied_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString TopBar::describeGame() const
{
    QStringList parts;
    if (session_.game().history().bookmarks.contains(session_.game().history().cursor)) {
        parts << tr("Bookmarked");
    }
    if (std::holds_alternative<Daily>(session_.origin())) {
        parts << tr("Daily");
    } else if (chapterOf(session_) != nullptr) {
        parts << tr("Course");
    } else if (const auto* place = std::get_if<InCollection>(&session_.origin())) {
        parts << tr("No. %1").arg(place->index + 1);
    }
    parts << withKind(GridKind::of(session_.game().rules()), levelLabelOf(session_.game()));
    return parts.join(" · ");
}

void TopBar::refresh()
{
    constexpr int roomForAllWords = 1080;
    for (const auto& [button, action, icon] : tools_) {
        const bool worded = width() >= roomForAllWords || icon == u"new" || icon == u"marks";
        button->setText(worded ? u' ' + action->iconText() : QString());
        button->setAccessibleName(action->iconText());
        button->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        button->setEnabled(action->isEnabled());
        button->setMinimumHeight(tools_.front().button->sizeHint().height());
    }
    level_->setText(describeGame());
    const std::optional<Level> level = session_.game().level();
    level_->setToolTip(level ? needsOf(*level) : QString());
    const QString pauseWords = session_.isPaused() ? tr("Resume (P)") : tr("Pause (P)");
    pause_->setToolTip(pauseWords);
    pause_->setAccessibleName(pauseWords);
    pause_->setEnabled(!session_.isSolved());
    clock_->setVisible(settings_.get().showTimer);
    refreshIcons();
    refreshClock();
}

void TopBar::refreshIcons()
{
    const std::pair wanted(settings_.get().theme, session_.isPaused());
    if (std::exchange(iconsFor_, wanted) == wanted) {
        return;
    }
    for (const Tool& tool : tools_) {
        tool.button->setIcon(iconNamed(tool.icon, settings_.theme().ink));
    }
    pause_->setIcon(iconNamed(session_.isPaused() ? "play" : "pause", settings_.theme().faint));
}

void TopBar::refreshClock()
{
    clock_->setText(clockText(session_.elapsed()));
}

void TopBar::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    refresh();
}

} // namespace tokisuji
