#include "ui/window/classroom.h"

#include "ui/dialogs/prompts.h"
#include "ui/learn/learn_dialog.h"
#include "ui/learn/progress_dialog.h"
#include "ui/learn/review_dialog.h"

namespace tokisuji {
namespace {

Technique techniqueToPractise(const Learner& learner)
{
    if (const std::vector<Technique> suggested = learner.suggestions(); !suggested.empty()) {
        return suggested.front();
    }
    const Chapter* current = learner.course().current();
    return (current != nullptr ? current->lesson : &syllabus().front())->techniques.front();
}

} // namespace

void Classroom::showStudy(const Lesson& lesson, const std::function<void(Study&)>& prepare)
{
    const Chapter* chosen = nullptr;
    Grid givens;
    session_.whilePaused([&] {
        Study study(learner_, settings_, session_.game().rules(), lesson,
                    lesson.techniques.front());
        LearnDialog dialog(study, learner_, settings_.theme(), &window_);
        QObject::connect(&study, &Study::puzzleChosen, &dialog,
                         [&](const Chapter& chapter, const Grid& puzzle) {
                             chosen = &chapter;
                             givens = puzzle;
                         });
        prepare(study);
        dialog.exec();
    });
    if (chosen != nullptr) {
        newGames_.playChapter(*chosen, givens);
    }
}

void Classroom::showCourse()
{
    showStudy(syllabus().front(), &Study::followCourse);
}

void Classroom::showLesson(std::optional<Technique> technique)
{
    const Lesson& lesson = technique ? lessonOn(*technique) : lessonOn(session_.game().rules());
    showStudy(lesson, [&](Study& study) {
        study.open(lesson, technique.value_or(lesson.techniques.front()));
    });
}

void Classroom::practise(Technique technique)
{
    showStudy(syllabus().front(), [technique](Study& study) { study.practiseAside(technique); });
}

void Classroom::practiseNext()
{
    practise(techniqueToPractise(learner_));
}

void Classroom::showStandings()
{
    std::optional<Technique> chosen;
    session_.whilePaused([&] { chosen = showProgress(learner_, settings_.theme(), &window_); });
    if (chosen) {
        practise(*chosen);
    }
}

void Classroom::reviewGame()
{
    const SavedGame saved = session_.saved();
    if (!session_.solvedIn() && !session_.isSolved() && !hasWalkthrough(session_.journal()) &&
        !confirm(&window_,
                 tr("This game is not finished. Its review gives away mistakes and next steps, so "
                    "it counts as help."),
                 tr("Review it"))) {
        return;
    }
    session_.countHelp({Help::Kind::Review});
    review(saved);
}

void Classroom::review(const SavedGame& saved)
{
    std::optional<Technique> homework;
    session_.whilePaused([&] { homework = showReview(settings_, saved, &window_); });
    if (homework) {
        practise(*homework);
    }
}

} // namespace tokisuji
