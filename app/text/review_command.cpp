#include "app/cli/batch.h"
#include "app/text/commands.h"
#include "core/formats/journal_json.h"
#include "core/play/tour.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/text/review_words.h"
#include "ui/text/sentences.h"

#include <QJsonArray>

namespace tokisuji {
namespace {

/// Nested nets can take minutes, and a game may have many slips.
constexpr std::chrono::seconds usualReviewLimit{50};

QString stepsInWords(const Position& start, const Steps& steps, const Tour::Framing& framing)
{
    if (steps.empty()) {
        return textOf(framing.opening, start.rules());
    }
    Tour tour(start, steps, framing);
    QStringList texts;
    for (int index = 0; index < tour.stepCount(); ++index) {
        tour.goToStep(index);
        texts << textOf(tour.explanation().frames, start.rules());
    }
    return joinSentences(texts);
}

/// Why a slip is wrong, or what there was to see.
QString reasoningOf(const Finding& finding, const Game& game, const std::stop_token& stop)
{
    if (std::holds_alternative<Slip>(finding.what)) {
        const Why why = whyWrong(finding, game, stop);
        return why.kind == Why::Kind::Undecided
                   ? QString()
                   : stepsInWords(why.start, why.steps,
                                  {{why.claim()}, why.closing(), {}, why.manner});
    }
    return finding.sight.empty()
               ? QString()
               : joinSentences({sightInWords(finding),
                                stepsInWords(Position(finding.board), finding.sight, {})});
}

QJsonObject factsOf(const Finding& finding)
{
    const auto about = [](const char* kind, const CandidateSet& candidates) {
        return QJsonObject{{"kind", kind},
                           {"cells", notationsOf(cellsOf(candidates))},
                           {"candidates", notationsOf(candidates)}};
    };
    if (const auto* slip = std::get_if<Slip>(&finding.what)) {
        QJsonObject object =
            about(slip->isErasure ? "wrong-erasure" : "wrong-digit", slip->candidates);
        if (slip->mendedBy) {
            object["mended_by"] = *slip->mendedBy;
        }
        return object;
    }
    if (const auto* early = std::get_if<EarlyDigit>(&finding.what)) {
        return about("early-digit", {early->digit});
    }
    if (const auto* wait = std::get_if<LongestWait>(&finding.what)) {
        QJsonObject object = about(
            "longest-wait", finding.sight.empty() ? CandidateSet{} : finding.sight.back().place);
        object["length_ms"] = qint64{wait->length.count()};
        return object;
    }
    const Help& help = std::get<Help>(finding.what);
    QJsonObject object{{"kind", "help"},
                       {"help", idOf(help.kind)},
                       {"cells", notationsOf(help.cell ? CellSet{*help.cell} : CellSet{})}};
    if (help.technique) {
        object["technique"] = fromAscii(infoOf(*help.technique).id);
    }
    return object;
}

QString reviewAsJson(const Review& review, const QStringList& reasonings, const Game& game,
                     int hints)
{
    QJsonArray findings;
    for (const Finding& finding : review.findings) {
        QJsonObject object = factsOf(finding);
        object["move"] = finding.move;
        if (finding.time) {
            object["time_ms"] = qint64{finding.time->count()};
        }
        object["text"] = accountOf(finding, review);
        object["reasoning"] = reasonings[findings.size()];
        findings.append(object);
    }
    QJsonObject object{{"puzzle", puzzleLine(game.start().givens)},
                       {"solved", game.sheet().isSolved()},
                       {"timed", !review.lacksTimes},
                       {"hints", hints},
                       {"stuck", review.isCutShort},
                       {"findings", findings},
                       {"text", joinSentences(summaryOf(review, hints))}};
    if (review.homework) {
        object["practise"] = fromAscii(infoOf(review.homework->technique).id);
    }
    return jsonLine(object);
}

QString reviewAsText(const Review& review, const QStringList& reasonings, const Game& game,
                     int hints)
{
    QStringList lines = QStringList{puzzleLine(game.start().givens)} + summaryOf(review, hints);
    for (qsizetype index = 0; index < reasonings.size(); ++index) {
        const Finding& finding = review.findings[index];
        lines << Cli::tr("%1: %2").arg(whenOf(finding), accountOf(finding, review));
        if (!reasonings[index].isEmpty()) {
            lines << "  " + reasonings[index];
        }
    }
    if (review.homework) {
        lines << homeworkInWords(*review.homework);
    }
    return lines.join(u'\n') + u'\n';
}

Answer reviewGame(const Record& record, TimeLimit limit, bool json)
{
    const Progress progress = record.asGame();
    const auto refused = [&](const QString& error, const QString& cause) {
        return Answer{
            json ? jsonLine({{"puzzle", puzzleLine(progress.start.givens)}, {"error", error}})
                 : QString(),
            cause};
    };
    if (!record.progress) {
        return refused("not-a-game", Cli::tr("This is a puzzle with no moves. review takes a game "
                                             "that was saved with Game > Save as."));
    }
    const Deadline deadline(limit.value_or(usualReviewLimit));
    const std::optional<Game> game =
        Game::startingFrom(progress.start, progress.history, deadline.token());
    if (!game) {
        const Judgement judgement(progress.start, deadline.token());
        return refused(judgement.error, judgement.fault);
    }
    Review review = reviewOf(*game, progress.journal, progress.elapsed, deadline.token());
    QStringList reasonings;
    for (const Finding& finding : review.findings) {
        reasonings << reasoningOf(finding, *game, deadline.token());
    }
    review.isCutShort = deadline.hasPassed();
    return {(json ? reviewAsJson : reviewAsText)(review, reasonings, *game, progress.hints),
            review.isCutShort ? outOfTimeNotice() : QString()};
}

void runReview(const Arguments& arguments, Console& console)
{
    answerInOrder(arguments, console,
                  [limit = arguments.timeLimit(),
                   json = arguments.json()](const Record& record, qint64 /*puzzlesBefore*/) {
                      return reviewGame(record, limit, json);
                  });
}

} // namespace

Command reviewCommand()
{
    return {"review",
            Cli::tr("Review a saved game: its slips, its longest wait and its help."),
            Command::Input::Puzzles,
            {timeLimitOption(), jsonOption(), jobsOption()},
            runReview};
}

} // namespace tokisuji
