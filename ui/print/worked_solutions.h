#pragma once

#include "core/classic/packed_steps.h"
#include "ui/print/passage.h"

namespace tokisuji {

/// Shortest ways, by puzzle, so that laying out and drawing need not each search for them.
using KnownWays = std::map<int, PackedSteps>;

/// Those of the classic puzzles. Other grids' steps take too much room to keep.
KnownWays classicWaysOf(const Booklet& issue, const PrintOptions& options,
                        const ProgressReport& progress);

/// The worked solutions of one issue, made as they are asked for.
class WorkedSolutions {
public:
    WorkedSolutions(const Booklet& issue, const PageLayout& layout, const PrintOptions& options,
                    std::stop_token stop);

    /// Once it is stopped, they are incomplete. A way that is not `known` is sought.
    const std::vector<Passage>& passagesOf(int puzzle, const KnownWays& known);

    bool isStopped() const { return stop_.stop_requested(); }

    PassageSetter setter;

private:
    std::vector<Passage> makePassages(int puzzle, const KnownWays& known) const;

    const Booklet& issue_;
    /// Exercises have theirs in any case.
    bool forWholePuzzles_;
    bool marks_;
    std::stop_token stop_;
    /// The latest two, since a folded booklet is drawn from both ends at once.
    std::array<std::pair<int, std::vector<Passage>>, 2> recent_{{{-1, {}}, {-1, {}}}};
};

} // namespace tokisuji
