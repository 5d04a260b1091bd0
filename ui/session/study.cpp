#include "ui/session/study.h"

#include "core/hints/proved.h"
#include "core/learn/example.h"
#include "core/learn/grid_example.h"
#include "ui/session/course.h"
#include "ui/session/rounds.h"

#include <algorithm>
#include <utility>

namespace tokisuji {
namespace {

/// Where a lesson covers several kinds of grid, its example is on the kind being played.
Tour exampleIn(const Lesson& lesson, Technique technique, const Rules& rules)
{
    if (lesson.kind == Lesson::Kind::Grid) {
        return exampleOfRules(puzzlesFor(lesson));
    }
    std::vector<PuzzleState> choices = positionsFor(technique);
    if (lesson.isOnClues()) {
        const std::set<Variant> played = GridKind::of(rules).variants;
        const auto fitting = std::ranges::find_if(choices, [&](const PuzzleState& choice) {
            return std::ranges::includes(played, GridKind::of(choice.rules()).variants);
        });
        std::ranges::rotate(choices, fitting);
    }
    return exampleFor(lesson, technique, examplePosition(technique, choices));
}

template <typename AnyDrill>
auto* reasoningIn(AnyDrill& drill)
{
    auto& reasoning = drill.reasoning();
    return reasoning ? &*reasoning : nullptr;
}

/// Exercises get harder with each that is finished.
int gradeIn(const Lesson& lesson, Technique technique, const Learner& learner)
{
    const Chapter* chapter = chapterWithId(lesson.id);
    return chapter != nullptr && technique == lesson.techniques.front()
               ? learner.course().at(*chapter).exercises
               : learner.totals()[technique].right;
}

Grid puzzleIn(const Lesson& lesson, Random& random)
{
    const Chapter* chapter = chapterWithId(lesson.id);
    return chapter == nullptr ? Grid() : oneInDisguise(puzzlesFor(*chapter), random).givens;
}

/// Half of the time it is on something that is suggested.
Drill mixedDrillFor(const Learner& learner, Random& random)
{
    TechniqueSet known = learner.learned();
    known.insert({Technique::FullHouse, Technique::HiddenSingle});
    TechniqueSet wanted = known;
    // Each of those is any other single as well.
    wanted.erase(Technique::FullHouse);
    // Beside harder techniques, a single is seen at a glance.
    if (std::ranges::count_if(wanted, std::not_fn(isSingle)) > 1) {
        std::erase_if(wanted, isSingle);
    }
    TechniqueSet suggested;
    for (const Technique technique : learner.suggestions()) {
        if (wanted.contains(technique)) {
            suggested.insert(technique);
        }
    }
    return mixedDrill(!suggested.empty() && random.below(2) == 0 ? suggested : wanted, known,
                      random.below(Chapter::usualExercises), random);
}

} // namespace

Study::Study(Learner& learner, const Settings& settings, Rules played, const Lesson& lesson,
             Technique technique, Seed seed)
    : learner_(learner), settings_(settings), played_(std::move(played)), random_(seed),
      lesson_(&lesson), technique_(technique), example_(exampleIn(lesson, technique, played_)),
      drill_(drillIn(lesson, technique, gradeIn(lesson, technique, learner_), random_)),
      highlights_{.twoCandidates = settings.get().highlightTwoCandidates},
      puzzle_(puzzleIn(lesson, random_))
{
}

bool Study::hasPage(Page page) const
{
    return (page != Page::Practice || lesson_->kind != Lesson::Kind::Rules) &&
           (page != Page::Puzzle || chapter() != nullptr);
}

bool Study::isDrilling() const
{
    return page_ == Page::Practice && !drill_.reasoning() && !isPlacementOver();
}

bool Study::isOnChapter() const
{
    return round_ == Round::None && chapter() != nullptr &&
           (technique_ == lesson_->techniques.front() || lesson_->kind == Lesson::Kind::TwoSides);
}

bool Study::isReadyForPuzzle() const
{
    return isOnChapter() && learner_.course().stageOf(*chapter()) == CourseRecord::Stage::Puzzle;
}

bool Study::isOnlyLessonLeft() const
{
    return !hasPage(Page::Practice) && learner_.course().at(*chapter()).solved;
}

const Tour* Study::tour() const
{
    if (page_ == Page::Practice) {
        return reasoningIn(drill_);
    }
    return page_ == Page::Puzzle ? nullptr : &example_;
}

Tour* Study::openTour()
{
    if (page_ == Page::Practice) {
        return reasoningIn(drill_);
    }
    return page_ == Page::Puzzle ? nullptr : &example_;
}

void Study::followCourse()
{
    followsCourse_ = true;
    if (const Chapter* current = learner_.course().current()) {
        openChapter(*current);
    } else {
        begin(Round::Mixed);
    }
}

void Study::openChapter(const Chapter& chapter)
{
    open(*chapter.lesson, chapter.lesson->techniques.front());
    const CourseRecord::Stage stage = learner_.course().stageOf(chapter);
    if (stage == CourseRecord::Stage::Exercises || stage == CourseRecord::Stage::Puzzle) {
        turnTo(stage == CourseRecord::Stage::Puzzle ? Page::Puzzle : Page::Practice);
    }
}

void Study::open(const Lesson& lesson, Technique technique)
{
    const bool wasInRound = std::exchange(round_, Round::None) != Round::None;
    if (std::exchange(lesson_, &lesson) != &lesson || wasInRound) {
        page_ = Page::Text;
        puzzle_ = puzzleIn(lesson, random_);
    }
    technique_ = technique;
    example_ = exampleIn(lesson, technique, played_);
    nextDrill();
    if (followsCourse_ && chapter() != nullptr) {
        learner_.visit(*chapter());
    }
    emit changed();
}

void Study::practiseAside(Technique technique)
{
    const bool followed = std::exchange(followsCourse_, false);
    open(lessonOn(technique), technique);
    followsCourse_ = followed;
    turnTo(Page::Practice);
}

void Study::begin(Round round)
{
    round_ = round;
    placement_ = {};
    answered_ = 0;
    rightFirstTime_ = 0;
    page_ = Page::Practice;
    nextDrill();
    emit changed();
}

void Study::nextDrill()
{
    highlights_.digit.reset();
    if (round_ == Round::None) {
        const Technique graded = isOnChapter() ? lesson_->techniques.front() : technique_;
        drill_ = drillIn(*lesson_, technique_, gradeIn(*lesson_, graded, learner_), random_);
    } else if (round_ == Round::Mixed) {
        drill_ = mixedDrillFor(learner_, random_);
    } else if (const std::optional<Technique> question = placement_.question()) {
        drill_ = Drill(*question, exerciseOn(*question, 0, random_));
    }
}

void Study::turnTo(Page page)
{
    page_ = page;
    emit changed();
}

void Study::perform(Card::Action action)
{
    Tour* open = openTour();
    const bool placing = round_ == Round::Placement;
    if (action == Card::Action::Advance) {
        advance();
    } else if (action == Card::Action::Nudge && !placing) {
        practise(&Drill::nudge);
    } else if (action == Card::Action::Practise && !placing) {
        page_ = Page::Practice;
        nextDrill();
    } else if (action == Card::Action::Pass && placing && !isPlacementOver()) {
        placement_.answer(false);
        nextDrill();
    } else if (action == Card::Action::NextChapter && chapter() != nullptr) {
        followsCourse_ = true;
        const Chapter* next = learner_.course().nextAfter(*chapter());
        next != nullptr ? openChapter(*next) : begin(Round::Mixed);
    } else if (action == Card::Action::TurnOver && open != nullptr) {
        open->turnOver();
    } else if (action == Card::Action::LastStage && open != nullptr) {
        open->goToLastStage();
    }
    emit changed();
}

void Study::advance()
{
    Tour* open = openTour();
    if (page_ == Page::Text) {
        page_ = Page::Example;
    } else if (page_ == Page::Puzzle) {
        learner_.visit(*chapter());
        emit puzzleChosen(*chapter(), puzzle_);
    } else if (open != nullptr && !open->atEnd()) {
        open->forward();
    } else if (page_ == Page::Example) {
        if (chapter() != nullptr) {
            learner_.change(*chapter(), [](ChapterRecord& record) { record.read = true; });
        }
        page_ = hasPage(Page::Practice) ? Page::Practice : Page::Puzzle;
        if (isOnlyLessonLeft()) {
            perform(Card::Action::NextChapter);
        }
    } else {
        advancePractice();
    }
}

void Study::advancePractice()
{
    if (isPlacementOver()) {
        learner_.placeAt(placement_.start());
        followCourse();
    } else if (drill_.isRight()) {
        if (round_ == Round::Placement) {
            placement_.answer(true);
        }
        page_ = isReadyForPuzzle() && followsCourse_ ? Page::Puzzle : page_;
        nextDrill();
    } else if (drill_.reasoning()) {
        drill_.hideAnswer();
    } else {
        practise(&Drill::check);
    }
}

void Study::back()
{
    if (Tour* open = openTour()) {
        open->back();
        emit changed();
    }
}

bool Study::escape()
{
    if (page_ != Page::Practice || drill_.isRight() ||
        (!drill_.reasoning() && drill_.attempt() == Attempt{})) {
        return false;
    }
    drill_.reasoning() ? drill_.hideAnswer() : drill_.clear();
    emit changed();
    return true;
}

void Study::highlight(const Highlights& highlights)
{
    highlights_ = highlights;
    emit changed();
}

void Study::practise(const std::function<void(Drill&)>& input)
{
    if (!isDrilling()) {
        return;
    }
    const bool wasOpen = !drill_.score();
    input(drill_);
    // A technique that the placement asks about may be one that has never been taught.
    const bool counts = round_ != Round::Placement || drill_.score() == Score::Unaided;
    if (wasOpen && drill_.score() && counts) {
        learner_.addAnswer(drill_.technique(), *drill_.score());
        ++answered_;
        rightFirstTime_ += drill_.score() == Score::Unaided ? 1 : 0;
    }
    if (drill_.isRight() && !drill_.wasShown() && isOnChapter()) {
        learner_.change(*chapter(), [](ChapterRecord& record) { ++record.exercises; });
    }
    emit changed();
}

} // namespace tokisuji
