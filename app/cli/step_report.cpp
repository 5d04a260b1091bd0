#include "app/cli/step_report.h"

#include "core/hints/mistakes.h"
#include "core/model/notation.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"
#include "ui/text/verdicts.h"

#include <QJsonArray>

namespace tokisuji {
namespace {

struct Findings {
    Mistakes mistakes;
    Path path;
    /// One for each step.
    QStringList texts;
};

Findings examine(const PuzzleState& state, const Solutions& solutions, StepOrder order,
                 const std::function<Path(const Position&)>& search)
{
    Findings findings;
    Position position(state);
    if (solutions.verdict() == Verdict::One) {
        findings.mistakes = findMistakes(state, solutions.found.front());
    }
    // With several solutions no digit can be called wrong, but together they may allow none.
    if (!findings.mistakes.empty() || solve(position).verdict() == Verdict::None) {
        return findings;
    }
    findings.path = search(position);
    for (const Step& step : findings.path.steps) {
        findings.texts << textOf(framesOf(step, position));
        if (order == StepOrder::Sequence) {
            apply(step, position);
        }
    }
    return findings;
}

QString findingsAsJson(const Judgement& judgement, const Findings& findings)
{
    QJsonObject object = judgement.json();
    if (!findings.mistakes.empty()) {
        object["mistakes"] = notationsOf(findings.mistakes.cells());
        object["text"] = textOf({frameOf(findings.mistakes)});
    } else if (judgement.solutions.verdict() != Verdict::None) {
        QJsonArray steps;
        for (const Step& step : findings.path.steps) {
            steps.append(QJsonObject{{"technique", fromAscii(infoOf(step.technique).id)},
                                     {"premises", notationsOf(step.premises)},
                                     {"place", notationsOf(step.place)},
                                     {"remove", notationsOf(step.remove)},
                                     {"text", findings.texts[steps.size()]}});
        }
        object["steps"] = steps;
        object["stuck"] = findings.path.stuck;
    }
    return jsonLine(object);
}

QString findingsAsText(const Judgement& judgement, const Findings& findings)
{
    QStringList lines{judgement.puzzle};
    if (!judgement.isProper()) {
        lines << judgement.error;
    }
    if (!findings.mistakes.empty()) {
        lines << textOf({frameOf(findings.mistakes)});
    }
    for (qsizetype i = 0; i < findings.texts.size(); ++i) {
        //: A step: its number, its technique, its explanation.
        lines << Cli::tr("%1. %2: %3")
                     .arg(QString::number(i + 1), nameOf(findings.path.steps[i].technique),
                          findings.texts[i]);
    }
    if (findings.path.stuck) {
        lines << stuckNotice();
    } else if (lines.size() == 1) {
        lines << Cli::tr("There is no step to show.");
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace

void reportSteps(const Arguments& arguments, Console& console, StepOrder order,
                 const std::function<Path(const Position&)>& search)
{
    const auto format = arguments.json() ? findingsAsJson : findingsAsText;
    answerEach(arguments, console, [&](const PuzzleState& state) {
        const Judgement judgement(state.givens);
        return Answer{format(judgement, examine(state, judgement.solutions, order, search)),
                      judgement.fault};
    });
}

} // namespace tokisuji
