#include "app/text/step_report.h"

#include "core/hints/mistakes.h"
#include "core/model/notation.h"
#include "ui/text/eureka.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"
#include "ui/text/verdicts.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace tokisuji {
namespace {

struct Findings {
    Rules rules;
    Mistakes mistakes;
    Report report;
    /// One for each step.
    QStringList texts;
    QStringList notations;
    bool outOfTime = false;
};

PuzzleState corrected(PuzzleState state, const Mistakes& mistakes)
{
    for (const Cell cell : cellsOf(mistakes.wrongDigits)) {
        state.digits.set(cell, std::nullopt);
    }
    state.removed -= mistakes.wrongRemovals;
    return state;
}

Findings examine(const PuzzleState& state, const Solutions& solutions, Inquiry inquiry, bool eureka,
                 const StepSearch& search, const Deadline& deadline)
{
    Findings findings;
    findings.rules = state.rules();
    if (solutions.verdict() == Verdict::One) {
        findings.mistakes = findMistakes(state, solutions.found.front());
    } else {
        std::erase_if(inquiry.techniques, std::not_fn(isBasic));
    }
    // For a classic grid, programs rely on getting mistakes or steps and never both.
    const bool goesOn = inquiry.goesPastMistakes && !state.rules().isClassic();
    const PuzzleState sound = corrected(state, findings.mistakes);
    Position position(sound);
    // With several solutions no digit can be called wrong, but together they may allow none.
    if ((!findings.mistakes.empty() && !goesOn) || solutions.verdict() == Verdict::None ||
        (solutions.verdict() == Verdict::Several && solve(position).verdict() == Verdict::None)) {
        return findings;
    }
    findings.report = search(sound, {inquiry.techniques, deadline.token()});
    findings.outOfTime = deadline.hasPassed();
    findings.report.path.stuck |= findings.outOfTime;
    position = findings.report.earlier.value_or(position);
    const Steps& steps = findings.report.path.steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const bool inSequence = inquiry.order == StepOrder::Sequence;
        const Telling telling = inSequence ? Telling::among(steps, i, findings.report.manner)
                                           : Telling::alone(steps[i], position);
        findings.notations << eurekaOf(steps[i], position);
        findings.texts << (eureka ? findings.notations.back()
                                  : textOf(framesOf(steps[i], position, telling), state.rules()));
        if (inSequence) {
            apply(steps[i], position);
        }
    }
    return findings;
}

QJsonObject stepAsJson(const Step& step, const QString& text, const QString& eureka,
                       const Rules& rules)
{
    QJsonObject object{{"technique", fromAscii(infoOf(step.technique).id)},
                       {"premises", QJsonArray::fromStringList(premisesInNotation(step, rules))},
                       {"place", notationsOf(step.place)},
                       {"remove", notationsOf(step.remove)},
                       {"rating", ratingOf(step).value()},
                       {"notation", eureka},
                       {"text", text}};
    if (const auto* rectangle = std::get_if<Rectangle>(&step.pattern)) {
        QJsonArray digits;
        for (const Digit digit : rectangle->digits) {
            digits.append(digit.value());
        }
        object["rectangle"] =
            QJsonObject{{"cells", notationsOf(rectangle->cells)}, {"digits", digits}};
    } else if (const auto* grave = std::get_if<Grave>(&step.pattern)) {
        if (grave->guardians.isSingle()) {
            object["guardian"] = fromAscii(notation(grave->guardians.first()));
        } else {
            object["guardians"] = notationsOf(grave->guardians);
        }
    }
    return object;
}

/// The cells of each house and clue that the steps name, unless it is a row or a column.
QJsonObject namesIn(const QJsonArray& steps, const Rules& rules)
{
    static const QRegularExpression name(QStringLiteral(R"([bdwkan]\d+)"));
    QSet<QString> used;
    for (const QJsonValue step : steps) {
        const QString cited = step["premises"].toVariant().toStringList().join(u' ') + u' ' +
                              step["notation"].toString();
        for (const QRegularExpressionMatch& match : name.globalMatch(cited)) {
            used.insert(match.captured());
        }
    }
    QJsonObject names;
    for (const House house : rules.houses() - rules.lines()) {
        if (const QString key = fromAscii(notation(house)); used.contains(key)) {
            names[key] = notationsOf(rules.cellsOf(house));
        }
    }
    for (int index = 0; index < std::ssize(rules.clues()); ++index) {
        const ClueId id = ClueId::fromIndex(index);
        if (const QString key = fromAscii(notation(id, rules).value_or("")); used.contains(key)) {
            names[key] = notationsOf(rules.bond(id).cells);
        }
    }
    return names;
}

QString findingsAsJson(const Judgement& judgement, const Findings& findings)
{
    QJsonObject object = judgement.json();
    if (!findings.mistakes.empty()) {
        object["mistakes"] = notationsOf(findings.mistakes.cells());
        object["text"] = textOf({frameOf(findings.mistakes)}, findings.rules);
    }
    if (judgement.solutions.verdict() != Verdict::None &&
        (findings.mistakes.empty() || !findings.report.path.steps.empty())) {
        QJsonArray steps;
        for (const Step& step : findings.report.path.steps) {
            QJsonObject entry = stepAsJson(step, findings.texts[steps.size()],
                                           findings.notations[steps.size()], findings.rules);
            if (isNameless(step, findings.report.manner)) {
                entry["plain"] = true;
            }
            steps.append(entry);
        }
        object["names"] = namesIn(steps, findings.rules);
        object["steps"] = QJsonArray();
        object[findings.report.earlier ? u"earlier_steps" : u"steps"] = steps;
        for (const QString& key : findings.report.moreFields.keys()) {
            object[key] = findings.report.moreFields[key];
        }
        object["stuck"] = findings.report.path.stuck;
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
        lines << textOf({frameOf(findings.mistakes)}, findings.rules);
    }
    if (!findings.report.claim.isEmpty()) {
        lines << findings.report.claim;
    }
    for (qsizetype i = 0; i < findings.texts.size(); ++i) {
        const Step& step = findings.report.path.steps[i];
        //: A step: its number, its technique, its explanation.
        lines << Cli::tr("%1. %2: %3")
                     .arg(QString::number(i + 1),
                          isNameless(step, findings.report.manner) ? whatIfTitle()
                                                                   : nameOf(step.technique),
                          findings.texts[i]);
    }
    if (!findings.report.closing.isEmpty()) {
        lines << findings.report.closing;
    }
    if (findings.report.path.stuck) {
        lines << (findings.outOfTime ? outOfTimeNotice() : stuckNotice());
    } else if (lines.size() == 1) {
        lines << Cli::tr("There is no step to show.");
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace

QCommandLineOption notationOption()
{
    return QCommandLineOption("notation",
                              Cli::tr("Write each step in Eureka notation, not in words."));
}

QCommandLineOption withoutOption()
{
    return {"without", Cli::tr("Techniques not to use."), "ID,..."};
}

TechniqueSet techniquesFrom(const Arguments& arguments)
{
    TechniqueSet techniques = Search().techniques;
    for (const Technique technique : arguments.techniques("without")) {
        techniques.erase(technique);
    }
    return techniques;
}

void reportSteps(const Arguments& arguments, Console& console, const Inquiry& inquiry,
                 const StepSearch& search)
{
    const auto format = arguments.json() ? findingsAsJson : findingsAsText;
    const bool eureka = arguments.has("notation") && !arguments.json();
    answerEach(
        arguments, console,
        [&](const PuzzleState& state) {
            const Deadline deadline(timeLimitFor(state, inquiry.timeLimit));
            const Judgement judgement(state, deadline.token());
            const Findings findings =
                examine(state, judgement.solutions, inquiry, eureka, search, deadline);
            return Answer{format(judgement, findings), findings.outOfTime && judgement.isProper()
                                                           ? outOfTimeNotice()
                                                           : judgement.fault};
        },
        inquiry.screen);
}

} // namespace tokisuji
