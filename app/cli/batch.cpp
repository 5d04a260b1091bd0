#include "app/cli/batch.h"

#include "app/cli/inputs.h"
#include "core/model/notation.h"
#include "ui/text/verdicts.h"

#include <QJsonDocument>
#include <QThreadPool>
#include <QtConcurrentMap>

namespace tokisuji {

void answerEach(const Arguments& arguments, Console& console,
                const std::function<Answer(const PuzzleState&)>& answer)
{
    const auto answerInput = [&](const Input& input) {
        const auto* state = std::get_if<PuzzleState>(&input.reading);
        return state != nullptr ? answer(*state) : Answer{{}, std::get<Fault>(input.reading).cause};
    };
    QThreadPool pool;
    pool.setMaxThreadCount(arguments.jobs());
    const qsizetype batchSize = qsizetype{256} * pool.maxThreadCount();
    QList<Input> batch;
    qint64 done = 0;
    const auto flush = [&] {
        const QList<Answer> answers = QtConcurrent::blockingMapped(&pool, batch, answerInput);
        for (qsizetype i = 0; i < batch.size(); ++i) {
            if (!answers[i].output.isNull()) {
                console.print(answers[i].output);
            }
            if (!answers[i].fault.isEmpty()) {
                console.fail(batch[i].where + ": " + answers[i].fault);
            }
        }
        done += batch.size();
        console.showProgress(done);
        batch.clear();
    };
    forEachInput(arguments.inputs(), [&](Input input) {
        batch.push_back(std::move(input));
        if (batch.size() == batchSize) {
            flush();
        }
        return !console.isBroken();
    });
    flush();
}

Judgement::Judgement(const Grid& givens)
    : solutions(solve(givens)), puzzle(fromAscii(notation(givens))),
      fault(whyImproper(givens, solutions))
{
    if (solutions.verdict() != Verdict::One) {
        error = solutions.verdict() == Verdict::None ? "no-solution" : "multiple-solutions";
    }
}

QJsonObject Judgement::json() const
{
    QJsonObject object{{"puzzle", puzzle}};
    if (!isProper()) {
        object["error"] = error;
    }
    return object;
}

QString jsonLine(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace tokisuji
