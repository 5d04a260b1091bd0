#include "app/text/commands.h"
#include "app/text/step_report.h"
#include "core/hints/why.h"
#include "core/model/design.h"
#include "core/model/notation.h"
#include "core/play/puzzle_solutions.h"
#include "ui/text/sentences.h"

namespace tokisuji {
namespace {

QString verdictOf(Why::Kind kind)
{
    switch (kind) {
    case Why::Kind::RuledOut:
        return "ruled-out";
    case Why::Kind::Forced:
        return "forced";
    case Why::Kind::Filled:
        return "filled";
    case Why::Kind::Blocked:
        return "blocked";
    case Why::Kind::Disallowed:
        return "disallowed";
    case Why::Kind::Removed:
        return "removed";
    case Why::Kind::Undecided:
        break;
    }
    return "undecided";
}

Report reportOf(const Why& why, bool outOfTime)
{
    Report report{{why.steps}};
    if (why.kind == Why::Kind::Removed) {
        report.earlier = why.start;
    }
    report.claim = outOfTime && why.kind == Why::Kind::Undecided
                       ? QString()
                       : textOf({why.claim()}, why.start.rules());
    report.closing = textOf(why.closing(), why.start.rules());
    report.manner = why.manner;
    report.moreFields = {{"candidate", fromAscii(notation(why.subject))},
                         {"verdict", verdictOf(why.kind)},
                         {"text", report.claim}};
    if (!report.closing.isEmpty()) {
        report.moreFields["closing"] = report.closing;
    }
    if (why.digit) {
        report.moreFields["digit"] = fromAscii(notation(*why.digit));
    }
    return report;
}

void runWhy(const Arguments& arguments, Console& console)
{
    const QString name = arguments.text("candidate");
    const std::string lower = name.toLower().toStdString();
    const std::optional<Candidate> subject =
        fromNotation<Candidate>(lower, Rules(Design::plain(largestSide)));
    if (!subject) {
        throw UsageError(
            Cli::tr("why takes a candidate first, such as 4r6c5, not “%1”.").arg(name));
    }
    const auto screen = [&](const Rules& rules) {
        return fromNotation<Candidate>(lower, rules)
                   ? QString()
                   : Cli::tr("This %1×%1 grid has no candidate %2.").arg(rules.side()).arg(name);
    };
    reportSteps(arguments, console,
                {StepOrder::Sequence, techniquesFrom(arguments), arguments.timeLimit(), screen},
                [candidate = *subject, simplest = arguments.has("simplest")](
                    const PuzzleState& state, const Search& search) {
                    const Why why = simplest
                                        ? askSimplest(candidate, state, puzzleOf(state), search)
                                        : askWhy(candidate, state, search);
                    return reportOf(why, search.stop.stop_requested());
                });
}

} // namespace

Command whyCommand()
{
    return {"why",
            Cli::tr("Explain what rules out a candidate, or forces it."),
            Command::Input::Puzzles,
            {{"candidate", Cli::tr("A digit, row and column, such as 4r6c5."), "CANDIDATE"},
             QCommandLineOption(
                 "simplest",
                 Cli::tr("Answer as the window does, naming nothing above the puzzle's level.")),
             withoutOption(),
             notationOption(),
             timeLimitOption(),
             jsonOption(),
             jobsOption()},
            runWhy,
            "candidate"};
}

} // namespace tokisuji
