#pragma once

#include "ui/print/introduction.h"
#include "ui/print/worked_solutions.h"

#include <bitset>

namespace tokisuji {

/// Where a page's content begins. Its figures are made again when the page is drawn, so a long
/// booklet takes little more memory than a short one.
struct Page {
    enum class Kind : std::uint8_t { Cover, Introduction, Puzzles, Nudges, Answers, Worked };

    Kind kind{};
    /// The first puzzle on it, and which of that puzzle's passages comes first.
    int puzzle = 0;
    int passage = 0;
    /// Of grids or passages.
    int count = 0;
    /// The number of puzzles that it is laid out for.
    PerPage perPage = PerPage::One;
    IntroductionPart part = IntroductionPart::Whole;
    /// Its answers are to the previous issue.
    bool looksBack = false;
    /// Which of its puzzles are the first in the booklet to have their rules.
    std::bitset<static_cast<std::size_t>(PerPage::Six)> statesRules{};
    /// The numbers of the earlier pages that state the rules of the others.
    std::vector<int> rulesOn{};
    std::vector<Passage> nudges{};
    /// On a page of worked solutions, those of its whole issue.
    std::shared_ptr<const KnownWays> ways{};

    bool givesAway() const { return kind == Kind::Answers || kind == Kind::Worked; }
    /// The booklet that `puzzle` counts in.
    const Booklet& issueIn(const Booklet& booklet) const
    {
        return looksBack ? *booklet.previous : booklet;
    }
    const Booklet& issueIn(const Booklet&& booklet) const = delete;
};

/// None if it is cancelled.
std::optional<std::vector<Page>> paginate(const Booklet& booklet,
                                          const ProgressReport& progress = {});

/// Of a page of puzzles.
PageNeeds needsOf(const Booklet& booklet, const Page& page);

/// The section, or the part of the back, that the page belongs to. It may be empty.
QString headingOf(const Booklet& booklet, const Page& page);

PassageSetter nudgeSetterFor(const PageLayout& layout, const PrintOptions& options);

} // namespace tokisuji
