#pragma once

#include "core/generate/order.h"

namespace tokisuji {

/// Measures how far a grid is from filling an order, which tells the search where to go.
class Inspector {
public:
    /// Grids with several solutions are at least this far away, and puzzles are nearer.
    static constexpr int ambiguous = 10000;
    /// A puzzle this near has the technique, and at worst gets stuck with half the grid filled.
    static constexpr int usesTechnique = 42;

    Inspector(const Order& order, const std::stop_token& stop);

    /// From now on hints may come to an excluded technique, so long as there is a way without it.
    void relax() { strict_ = false; }

    /// 0 if a puzzle with one solution has the ordered logic and number of givens.
    int distanceOf(const Grid& puzzle) const;

    static int distanceOfAmbiguous(const Grid& grid);

    /// Checks everything afresh, and trusts nothing about how the puzzle was made.
    bool approves(const Grid& puzzle) const;

private:
    int logicDistanceOf(const Grid& puzzle) const;

    const Order& order_;
    /// The hardest technique on the path must be this or a later one.
    Technique floor_ = Technique::FullHouse;
    /// The order is for the top of the ladder, which finishes anything and is slow. It is then
    /// enough to see `reach_`, which stops short of it, get stuck.
    bool wantsStuck_ = false;
    bool strict_ = true;
    Search reach_;
    Search allowed_;
};

} // namespace tokisuji
