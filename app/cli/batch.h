#pragma once

#include "app/cli/command.h"
#include "core/exact/solver.h"
#include "core/formats/qt_notation.h"

#include <QJsonObject>

#include <functional>

namespace tokisuji {

/// What a command has to say about one puzzle.
struct Answer {
    QString output;
    /// Reported on standard error, and makes the exit status 1.
    QString fault{};
};

/// Answers every input puzzle, on several threads and in input order, holding only a few at once.
void answerEach(const Arguments& arguments, Console& console,
                const std::function<Answer(const PuzzleState&)>& answer);

/// The exact solver's word on a puzzle's givens, in the forms that the commands print.
struct Judgement {
    explicit Judgement(const Grid& givens);

    bool isProper() const { return error.isEmpty(); }
    /// An object with `puzzle`, and `error` where that applies.
    QJsonObject json() const;

    Solutions solutions;
    QString puzzle;
    /// `no-solution`, `multiple-solutions` or empty.
    QString error;
    QString fault;
};

QString jsonLine(const QJsonObject& object);

} // namespace tokisuji
