#include "app/cli/batch.h"
#include "core/hints/grade.h"

namespace tokisuji {
namespace {

QString hardestIdOf(const Grade& grade)
{
    const std::optional<Technique> hardest = grade.hardest();
    return hardest ? fromAscii(infoOf(*hardest).id) : QStringLiteral("none");
}

QString gradeAsJson(const Judgement& judgement, const std::optional<Grade>& grade)
{
    QJsonObject object = judgement.json();
    if (grade) {
        QJsonObject uses;
        for (const auto& [technique, count] : grade->uses) {
            uses[fromAscii(infoOf(technique).id)] = count;
        }
        object["level"] = fromAscii(idOf(grade->level()));
        object["rating"] = grade->rating.value();
        object["hardest"] = hardestIdOf(*grade);
        object["uses"] = uses;
    }
    return jsonLine(object);
}

QString gradeAsText(const Judgement& judgement, const std::optional<Grade>& grade)
{
    QStringList fields{judgement.puzzle};
    if (grade) {
        fields << fromAscii(idOf(grade->level())) << QString::number(grade->rating.value(), 'f', 1)
               << hardestIdOf(*grade);
    } else {
        fields << judgement.error << "-" << "-";
    }
    return fields.join(u'\t');
}

void runRate(const Arguments& arguments, Console& console)
{
    const auto format = arguments.json() ? gradeAsJson : gradeAsText;
    answerEach(arguments, console, [format](const PuzzleState& state) {
        const Judgement judgement(state);
        return Answer{format(judgement, judgement.isProper() ? gradeOf(Position(puzzleOf(state)))
                                                             : std::nullopt),
                      judgement.fault};
    });
}

} // namespace

Command rateCommand()
{
    return {"rate",
            Cli::tr("Print the puzzle, its level, its rating and its hardest technique."),
            Command::Input::Puzzles,
            {jsonOption(), jobsOption()},
            runRate};
}

} // namespace tokisuji
