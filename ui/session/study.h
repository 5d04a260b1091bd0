#pragma once

#include "core/learn/syllabus.h"
#include "ui/session/card.h"
#include "ui/session/drill.h"
#include "ui/session/player.h"

namespace tokisuji {

/// All the state behind the Learn window: a lesson, its example and its practice.
class Study : public QObject {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Text, Example, Practice };

    Study(Player& player, const Lesson& lesson, Technique technique);

    const Lesson& lesson() const { return *lesson_; }
    Technique technique() const { return drill_.technique(); }
    Page page() const { return page_; }
    const Drill& drill() const { return drill_; }
    /// The example, or the solution of the practice position; else null.
    const Tour* tour() const;
    Scene scene() const;
    /// For the example and for practice.
    Card card() const;

    void open(const Lesson& lesson, Technique technique);
    void turnTo(Page page);
    void perform(Card::Action action);
    void back();
    /// Does nothing unless the player is working on a practice position.
    void practise(const std::function<void(Drill&)>& input);

signals:
    void changed();
    void progressed();

private:
    Tour* openTour();
    void advance();
    void record(const Mastery& more);

    Player& player_;
    Random random_{freshSeed()};
    const Lesson* lesson_;
    Page page_ = Page::Text;
    Tour example_;
    Drill drill_;
};

} // namespace tokisuji
