#pragma once

#include "ui/session/open_walkthrough.h"

namespace tokisuji {

/// Finds the shortest way through the puzzle, and opens it as a walkthrough.
class Pathfinder : public QObject {
    Q_OBJECT

public:
    explicit Pathfinder(Tutor& tutor);

    /// From the board as it would be without mistakes, or from the beginning once it is solved. For
    /// the same position as last time, it opens where it was left.
    void walk();
    void walkFromBeginning();
    void seek(const Position& start, const std::function<void(const Path&)>& use);
    /// Opens a path that is known already, at one of its steps.
    void show(const Position& start, Path path, int step);

private:
    void walkFrom(const Position& start);

    Tutor& tutor_;
    std::shared_ptr<OpenWalkthrough> last_;
    /// The last walkthrough is of no use once these are switched.
    TechniqueSet lastTechniques_;
};

} // namespace tokisuji
