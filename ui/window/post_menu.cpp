#include "ui/window/post_menu.h"

#include "ui/session/post.h"
#include "ui/session/shown_position.h"

namespace tokisuji {
namespace {

/// The grid and the words that go with it.
struct Posting {
    QString grid;
    QString words;
};

Posting stepPosting(const Tutor& tutor)
{
    const Tour* tour = tutor.tour();
    if (tour == nullptr) {
        return {Post::grid(Position(tutor.game().sheet().state())), {}};
    }
    return {Post::grid(tour->position(), tour->step()), Post::step(tour->step(), tour->position())};
}

bool panelShowsPath(const Tutor& tutor, const Analysis& analysis)
{
    return analysis.subject() == Analysis::Subject::Path && analysis.path() &&
           !tutor.isWalkthrough();
}

/// The panel's, or else that of the open walkthrough, hint or answer.
Posting pathPosting(const Tutor& tutor, const Analysis& analysis)
{
    const bool ofPanel = panelShowsPath(tutor, analysis);
    const Tour* tour = tutor.tour();
    const Position start = ofPanel ? Position(tutor.game().puzzle()) : tour->start();
    return {Post::grid(start),
            Post::path(ofPanel ? analysis.path().value().steps : tour->steps(), start)};
}

QString wholeOf(const Posting& posting)
{
    return Post::whole(posting.grid, posting.words);
}

} // namespace

void PostMenu::addTo(const MenuBuilder& parent) const
{
    const MenuBuilder menu = parent.addMenu("post", [] { return tr("For a fo&rum"); });
    const auto add = [&](const char* name, const MenuBuilder::Label& words,
                         const MenuBuilder::Test& isThere, const std::function<QString()>& text) {
        const MenuBuilder::Test enabled = [this, isThere] {
            return !tutor.session().isPaused() && isThere();
        };
        const MenuBuilder::Item item = menu.add(name, words, [this, text] { copier.copy(text()); });
        QObject::connect(&analysis, &Analysis::changed, item.action,
                         [action = item.action, enabled] { action->setEnabled(enabled()); });
        return item.enabledWhen(enabled);
    };
    const auto always = [] { return true; };
    const auto hasStep = [this] { return tutor.tour() != nullptr; };
    const auto hasPath = [this, hasStep] { return hasStep() || panelShowsPath(tutor, analysis); };
    add(
        "postStep", [] { return tr("A post: the grid &and the step"); }, always,
        [this] { return wholeOf(stepPosting(tutor)); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    add(
        "postPath", [] { return tr("A post: the grid and the &whole path"); }, hasPath,
        [this] { return wholeOf(pathPosting(tutor, analysis)); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_W});
    add(
        "copyStep", [] { return tr("The &step"); }, hasStep,
        [this] { return stepPosting(tutor).words; })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    add(
        "copyPath", [] { return tr("The &path"); }, hasPath,
        [this] { return pathPosting(tutor, analysis).words; })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_A});
    add(
        "copyGrid", [] { return tr("The candidate &grid"); }, always,
        [this] { return Post::grid(Position(stateShown(tutor, tutor.game()))); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_G});
}

} // namespace tokisuji
