#include "ui/session/easy_steps.h"

#include "core/play/skipping.h"
#include "ui/session/mistake_check.h"
#include "ui/session/notice.h"
#include "ui/session/play_words.h"
#include "ui/session/thinking.h"
#include "ui/text/names.h"

namespace tokisuji {
namespace {

/// `level` is none for singles.
Card nothingToSkipCard(std::optional<Level> level, const Theme& theme)
{
    return noteCard(
        Play::tr("Nothing to skip"),
        level ? Play::tr("No technique up to level %1 finds a step here.").arg(nameOf(*level))
              : Play::tr("There is no single to fill in."),
        theme);
}

void skipBy(Tutor& tutor, const ApplyHint& move, std::optional<Level> level)
{
    if (move == ApplyHint{}) {
        showNotice(tutor, [level](const Game& /*game*/, const Theme& theme) {
            return nothingToSkipCard(level, theme);
        });
        return;
    }
    tutor.close();
    tutor.session().countHelp({Help::Kind::Skip});
    tutor.session().play(move);
}

} // namespace

void fillSingles(Tutor& tutor)
{
    const Sheet& sheet = tutor.game().sheet();
    if (sheet.supposed || mayHelpNow(tutor, [&tutor] { fillSingles(tutor); })) {
        skipBy(tutor, singlesFrom(sheet.inPlay().state()), std::nullopt);
    }
}

void skipUpTo(Tutor& tutor, Level level)
{
    if (!mayHelpNow(tutor, [&tutor, level] { skipUpTo(tutor, level); })) {
        return;
    }
    const Search easy =
        narrowed(tutor.search(), [level](Technique each) { return infoOf(each).level <= level; });
    Thinking::about(tutor, [&tutor, level, techniques = easy.techniques,
                            position = Position(tutor.game().sheet().state())](
                               const std::stop_token& stop) {
        return [&tutor, level, move = moveOf(solutionPath(position, {techniques, stop}).steps)] {
            skipBy(tutor, move, level);
        };
    });
}

} // namespace tokisuji
