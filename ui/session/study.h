#pragma once

#include "core/generate/random.h"
#include "core/learn/placement.h"
#include "ui/session/drill_display.h"
#include "ui/session/learner.h"

namespace tokisuji {

/// All the state behind the Learn window: a lesson with its example, practice and puzzle, or a
/// round of exercises that belongs to no lesson.
class Study : public QObject {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Text, Example, Practice, Puzzle };
    enum class Round : std::uint8_t { None, Mixed, Placement };

    /// `played` are the rules of the game in hand.
    Study(Learner& learner, const Settings& settings, Rules played, const Lesson& lesson,
          Technique technique, Seed seed = freshSeed());

    const Lesson& lesson() const { return *lesson_; }
    /// Null for a lesson outside the course.
    const Chapter* chapter() const { return chapterWithId(lesson_->id); }
    Technique technique() const { return technique_; }
    Page page() const { return page_; }
    bool hasPage(Page page) const;
    Round round() const { return round_; }
    const Drill& drill() const { return drill_; }
    /// The drill is in view, and not its reasoning.
    bool isDrilling() const;
    const Highlights& highlights() const { return highlights_; }
    /// The example, or the reasoning of the exercise; else null.
    const Tour* tour() const;
    Scene scene() const;
    /// For every page but the text.
    Card card() const;

    /// Opens the course where it was left. From then on it remembers each chapter that is opened.
    void followCourse();
    /// At the page that comes next in it.
    void openChapter(const Chapter& chapter);
    void open(const Lesson& lesson, Technique technique);
    /// Practice that leaves the place in the course as it is.
    void practiseAside(Technique technique);
    void begin(Round round);
    void turnTo(Page page);
    void perform(Card::Action action);
    void back();
    /// Closes the answer, or clears the picks. False if there is neither.
    bool escape();
    void highlight(const Highlights& highlights);
    /// Does nothing unless the player is working on an exercise.
    void practise(const std::function<void(Drill&)>& input);

signals:
    void changed();
    /// The chapter's puzzle is to be played in the main window.
    void puzzleChosen(const tokisuji::Chapter& chapter, const tokisuji::Grid& givens);

private:
    Tour* openTour();
    /// Its exercises count towards the chapter.
    bool isOnChapter() const;
    bool isPlacementOver() const { return round_ == Round::Placement && !placement_.question(); }
    bool isReadyForPuzzle() const;
    /// The guided puzzle was solved before its chapter was read.
    bool isOnlyLessonLeft() const;
    void advance();
    void advancePractice();
    void nextDrill();
    Card practiceCard() const;
    Card placementCard() const;
    Card puzzleCard() const;

    Learner& learner_;
    const Settings& settings_;
    Rules played_;
    Random random_;
    const Lesson* lesson_;
    Technique technique_;
    Page page_ = Page::Text;
    Round round_ = Round::None;
    bool followsCourse_ = false;
    Tour example_;
    Drill drill_;
    Highlights highlights_;
    Placement placement_;
    /// Of the round under way.
    int answered_ = 0;
    int rightFirstTime_ = 0;
    /// Of the chapter, if the lesson is one.
    Grid puzzle_;
};

} // namespace tokisuji
