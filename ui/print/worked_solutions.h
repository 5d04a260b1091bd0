#pragma once

#include "core/classic/packed_steps.h"
#include "ui/print/passage.h"

namespace tokisuji {

/// Shortest ways, by puzzle. Laying out finds them, and drawing need not search again.
using KnownWays = std::map<int, PackedSteps>;

/// The worked solutions of one issue, made as they are asked for.
class WorkedSolutions {
public:
    WorkedSolutions(const Booklet& issue, const PageLayout& layout, const PrintOptions& options,
                    std::stop_token stop);

    /// Once it is stopped, they are incomplete. A way that is not `known` is sought.
    const std::vector<Passage>& passagesOf(int puzzle, const KnownWays& known);
    /// The same, and a way that took long to find is added to `known`.
    std::vector<Passage> findPassagesOf(int puzzle, KnownWays& known) const;

    bool isStopped() const { return stop_.stop_requested(); }

    PassageSetter setter;

private:
    Steps wayOf(int puzzle, const KnownWays& known) const;
    std::vector<Passage> passagesAlong(const Steps& way, int puzzle) const;

    const Booklet& issue_;
    /// Exercises have theirs in any case.
    bool forWholePuzzles_;
    bool marks_;
    std::stop_token stop_;
    /// The latest two, since a folded booklet is drawn from both ends at once.
    std::array<std::pair<int, std::vector<Passage>>, 2> recent_{{{-1, {}}, {-1, {}}}};
};

} // namespace tokisuji
