#pragma once

#include "core/generate/random.h"
#include "core/generate/symmetry.h"
#include "core/techniques/catalogue.h"

#include <chrono>
#include <functional>
#include <optional>

namespace tokisuji {

/// With no level, technique or exclusion, the puzzle is unrated and minimal for its symmetry.
struct Order {
    std::optional<Level> level{};
    /// The earlier techniques cannot finish the puzzle, and adding this one can.
    std::optional<Technique> required{};
    /// The puzzle can be finished without these.
    TechniqueSet without{};
    Symmetry symmetry = Symmetry::Rotate180;
};

/// False if the order contradicts itself, so that no search could fill it.
bool isConsistent(const Order& order);

/// Searches for a puzzle with one solution, until `giveUp` returns true between two attempts. The
/// result depends only on the order and on the state of `random`.
std::optional<Grid> generate(const Order& order, Random random,
                             const std::function<bool()>& giveUp);

/// Searches until it succeeds, as it soon does at every level.
Grid generate(Level level, Random random);

/// The same for everyone on a date: easy on Monday and Tuesday, hard at the weekend, else medium.
Grid dailyPuzzle(std::chrono::year_month_day date);

} // namespace tokisuji
