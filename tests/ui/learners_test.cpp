#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "tests/support/puzzles.h"
#include "ui/session/course.h"
#include "ui/session/player.h"
#include "ui/session/study.h"

#include <QTemporaryDir>

namespace tokisuji {
namespace {

void enterModelAnswer(Drill& drill)
{
    drill.choose(drill.technique());
    drill.clear();
    const Attempt answer = attemptAt(drill.model(), drill.position());
    for (const Node& node : answer.chain) {
        for (const Candidate each : node.candidates()) {
            drill.click(each, each != node.candidates().first());
        }
    }
    for (const Cell cell : answer.cells) {
        drill.click(Candidate::of(Digit(), cell));
    }
    for (const Candidate candidate : answer.candidates) {
        drill.toggleCandidate(candidate);
    }
}

/// Someone who follows the course's main button, and knows only what it has taught.
class SimulatedLearner {
public:
    /// One exercise in `struggles` is first missed, nudged or shown.
    SimulatedLearner(Seed seed, int struggles) : random_(seed), struggles_(struggles) {}

    /// In a new Study each time, as after closing the window. Returns the chapter that it was on.
    const Chapter* takeNextChapter()
    {
        Study study(player.learner(), player.settings(), Rules(), syllabus().front(),
                    Technique::FullHouse, random_.below(1 << 30));
        study.followCourse();
        if (study.round() == Study::Round::Mixed) {
            return nullptr;
        }
        const Chapter& chapter = *study.chapter();
        SCOPED_TRACE(chapter.id());
        EXPECT_EQ(study.page(), Study::Page::Text);
        const auto& offered = chapter.lesson->techniques;
        known_.insert(offered.begin(), offered.end());
        for (int press = 0; press < 500 && study.page() != Study::Page::Puzzle; ++press) {
            if (study.isDrilling()) {
                answer(study);
            }
            study.perform(Card::Action::Advance);
        }
        EXPECT_EQ(player.learner().course().at(chapter).exercises, chapter.exerciseCount());
        solvePuzzle(chapter, study.scene().sheet.givens);
        return &chapter;
    }

    QTemporaryDir folder;
    Player player{{folder.filePath("data"), folder.filePath("settings.ini")}};

private:
    void answer(Study& study)
    {
        EXPECT_TRUE(known_.contains(study.drill().technique()));
        for (const Technique choice : study.drill().choices()) {
            EXPECT_TRUE(known_.contains(choice));
        }
        if (random_.below(struggles_) == 0 && !study.drill().wasShown()) {
            for (int nudge = random_.below(4); nudge >= 0; --nudge) {
                study.perform(Card::Action::Nudge);
            }
        }
        study.practise(enterModelAnswer);
    }

    void solvePuzzle(const Chapter& chapter, const Grid& givens)
    {
        player.session().start({Game::of(givens)}, InCourse{QString::fromUtf8(chapter.id())});
        for (const Step& step : solutionPath(Position(givens), {known_}).steps) {
            for (const Candidate digit : step.place) {
                player.session().play(ToggleDigit{{digit.cell()}, digit.digit()});
            }
        }
        EXPECT_TRUE(player.session().isSolved());
    }

    Random random_;
    int struggles_;
    TechniqueSet known_;
};

TEST(Learners, EachGoesThroughTheWholeCourseOnWhatItHasTaught)
{
    for (const int struggles : {1000, 2}) {
        SimulatedLearner learner(struggles, struggles);
        for (const Chapter& chapter : chapters()) {
            ASSERT_EQ(learner.takeNextChapter(), &chapter) << chapter.id();
        }
        EXPECT_EQ(learner.takeNextChapter(), nullptr);
        for (const auto& [technique, standing] : learner.player.learner().standings()) {
            EXPECT_FALSE(standing.isMastered()) << "it was all done in a day";
        }
    }
}

TEST(Chapters, EachPuzzleNeedsItsSubjectAndNothingUntaught)
{
    for (const Chapter& chapter : chapters()) {
        SCOPED_TRACE(chapter.id());
        TechniqueSet others = chapter.taught;
        std::erase_if(others, [&](Technique each) { return chapter.subject.contains(each); });
        EXPECT_EQ(puzzlesFor(chapter).size(), 3);
        for (const PuzzleState& puzzle : puzzlesFor(chapter)) {
            EXPECT_TRUE(gradeOf(puzzle.givens, {chapter.taught}));
            EXPECT_TRUE(chapter.subject.empty() || !gradeOf(puzzle.givens, {others}));
        }
    }
}

void expectSoundAndTaught(const PuzzleState& exercise, const Chapter& chapter)
{
    EXPECT_TRUE(findMistakes(exercise, solve(exercise.givens).found.at(0)).empty());
    const Search search = isSidePath(chapter.unit) ? Search{chapter.taught} : Search{};
    const Technique next = easiestProvedStep(Position(exercise), search).value().technique;
    EXPECT_TRUE(chapter.subject.empty() ? next == Technique::HiddenSingle
                                        : chapter.subject.contains(next));
    EXPECT_TRUE(gradeOf(exercise.givens, {chapter.taught}));
}

TEST(Chapters, ExercisesGoFromFullBoardsToEmptyOnesAndNeedNothingUntaught)
{
    for (const Chapter& chapter : chapters()) {
        SCOPED_TRACE(chapter.id());
        int empty = 0;
        for (int grade = 0; grade < chapter.exerciseCount() && chapter.subject.size() < 2;
             ++grade) {
            EXPECT_EQ(exercisesFor(chapter, grade).size(), 3);
            for (const PuzzleState& exercise : exercisesFor(chapter, grade)) {
                expectSoundAndTaught(exercise, chapter);
                EXPECT_LE(empty, Position(exercise).emptyCells().size());
                empty = Position(exercise).emptyCells().size();
            }
        }
    }
    for (int grade = 0; grade < Chapter::usualExercises; ++grade) {
        for (const PuzzleState& each : exercisesFor(*chapterOn(Technique::HiddenSingle), grade)) {
            EXPECT_GE(each.digits.filledCells().size(), 36);
        }
    }
}

} // namespace
} // namespace tokisuji
