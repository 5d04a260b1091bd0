#include "ui/session/adviser.h"

#include "ui/session/mistake_check.h"
#include "ui/session/notice.h"
#include "ui/session/open_hint.h"
#include "ui/session/thinking.h"

namespace tokisuji {

Adviser::Adviser(Tutor& tutor) : tutor_(tutor)
{
    connect(&tutor.session(), &GameSession::gameReplaced, this, [this] { last_.reset(); });
}

void Adviser::advance()
{
    if (!tutor_.advance()) {
        seek([this](const Advice& advice) { tutor_.show(std::make_shared<OpenHint>(advice)); });
    }
}

void Adviser::nudge(OpenNudge::About about)
{
    const auto present = [this, about](const Advice& advice) {
        tutor_.show(std::make_shared<OpenNudge>(advice, about));
    };
    if (const auto* open = tutor_.showing<OpenNudge>()) {
        present(open->advice());
    } else {
        seek(present);
    }
}

void Adviser::seek(const std::function<void(const Advice&)>& present)
{
    if (!mayHelpNow(tutor_, [this, present] { seek(present); })) {
        return;
    }
    const Search search = tutor_.search();
    const auto give = [this, present, techniques = search.techniques](const Path& path) {
        if (path.steps.empty()) {
            showStuck(tutor_);
            return;
        }
        const Advice advice(tutor_.game().sheet(), path);
        last_ = advice;
        lastTechniques_ = techniques;
        present(advice);
    };
    const Position position(tutor_.game().sheet().state());
    const bool goesOn = last_ && lastTechniques_ == search.techniques;
    if (const std::optional<Path> rest = goesOn ? last_->restFrom(position) : std::nullopt) {
        give(*rest);
        return;
    }
    // What answers at once is tried before any thread is started.
    const auto isQuick = isSlowToSearch(position.rules()) ? isSingle : isBasic;
    if (const Path path = pathToNextDigit(position, narrowed(search, isQuick)); !path.stuck) {
        give(path);
        return;
    }
    Thinking::about(
        tutor_, [position, give, techniques = search.techniques](const std::stop_token& stop) {
            return [give, path = promptHint(position, {techniques, stop})] { give(path); };
        });
}

} // namespace tokisuji
