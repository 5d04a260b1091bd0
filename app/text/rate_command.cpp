#include "app/cli/batch.h"
#include "app/text/commands.h"
#include "core/rating/puzzle_rating.h"
#include "ui/text/verdicts.h"

namespace tokisuji {
namespace {

QString hardestIdOf(const Grade& grade)
{
    const std::optional<Technique> hardest = grade.hardest();
    return hardest ? fromAscii(infoOf(*hardest).id) : QStringLiteral("none");
}

/// None for a puzzle that is not proper.
using Rated = std::optional<Assessment>;

bool isStuck(const Rated& rated)
{
    return rated && !rated->isComplete();
}

Assessment rate(const PuzzleState& puzzle, const Deadline& deadline)
{
    static thread_local Search search;
    search.stop = deadline.token();
    return assess(puzzle, search);
}

QJsonObject fieldsOf(const Assessment& assessment)
{
    const Grade& grade = assessment.grading.grade;
    QJsonObject uses;
    for (const auto& [technique, count] : grade.uses) {
        uses[fromAscii(infoOf(technique).id)] = count;
    }
    return {{"level", fromAscii(idOf(grade.level()))},
            {"rating", assessment.rating.rating.value()},
            {"estimated", assessment.rating.kind != PuzzleRating::Kind::Standard},
            {"hardest", hardestIdOf(grade)},
            {"uses", uses}};
}

QString gradingAsJson(const Judgement& judgement, const Rated& rated)
{
    QJsonObject object = judgement.json();
    const QJsonObject fields = rated ? fieldsOf(*rated) : QJsonObject();
    if (isStuck(rated)) {
        // Kept apart, so that no script takes a lower bound for the rating.
        object["so_far"] = fields;
        object["stuck"] = true;
    } else {
        for (const QString& key : fields.keys()) {
            object[key] = fields[key];
        }
    }
    return jsonLine(object);
}

QString gradingAsText(const Judgement& judgement, const Rated& rated)
{
    QStringList fields{judgement.puzzle};
    if (rated) {
        const Grade& grade = rated->grading.grade;
        const QString rating = QString::number(rated->rating.rating.value(), 'f', 1);
        fields << (isStuck(rated) ? "stuck" : fromAscii(idOf(grade.level())))
               << (isStuck(rated) ? ">=" + rating : rating) << hardestIdOf(grade);
    } else {
        fields << judgement.error << "-" << "-";
    }
    return fields.join(u'\t');
}

void runRate(const Arguments& arguments, Console& console)
{
    const auto format = arguments.json() ? gradingAsJson : gradingAsText;
    answerEach(
        arguments, console, [format, limit = arguments.timeLimit()](const PuzzleState& state) {
            const Deadline deadline(timeLimitFor(state, limit));
            const Judgement judgement(state, deadline.token());
            const Rated rated = judgement.isProper() ? rate(puzzleOf(state), deadline) : Rated{};
            if (!isStuck(rated)) {
                return Answer{format(judgement, rated), judgement.fault};
            }
            return Answer{format(judgement, rated),
                          deadline.hasPassed() ? outOfTimeNotice() : stuckNotice()};
        });
}

} // namespace

Command rateCommand()
{
    return {"rate",
            Cli::tr("Print the puzzle, its level, its rating and its hardest technique."),
            Command::Input::Puzzles,
            {timeLimitOption(), jsonOption(), jobsOption()},
            runRate};
}

} // namespace tokisuji
