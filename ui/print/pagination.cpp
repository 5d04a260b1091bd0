#include "ui/print/pagination.h"

#include "ui/print/glossary.h"
#include "ui/print/nudge.h"
#include "ui/print/on_threads.h"
#include "ui/print/typesetting.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"

#include <algorithm>
#include <ranges>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tokisuji {
namespace {

qreal lengthInTextSizes(const QString& words)
{
    constexpr qreal size = 100;
    constexpr qreal endless = 1e6;
    return words.isEmpty() ? 0 : TextBlock(words, typeface(size), endless).width() / size;
}

QString bulleted(QString lines)
{
    const QString bullet = QStringLiteral("• ");
    return lines.contains(u'\n') ? bullet + lines.replace(u'\n', u'\n' + bullet) : lines;
}

/// A large grid fills a page. In smaller cells than these, sums, signs and the marks of an exercise
/// are hard to read.
bool isLegibleOn(const PageLayout& layout, const PrintedPuzzle& puzzle)
{
    const Rules& rules = puzzle.rules();
    qreal smallestCell = puzzle.exercise ? 8 : 0;
    if (rules.hasClues()) {
        smallestCell = rules.cluesOf(ClueKind::Cage).empty() ? 7 : 8;
        smallestCell += puzzle.exercise ? 3 : 0;
    }
    return !puzzle.isLarge() &&
           layout.puzzles[0].grid.width() >= rules.side() * smallestCell * millimetre;
}

/// The passes through the puzzles, in their order, as stretches of a thousand.
struct Stretch {
    int from;
    int to;
};
constexpr Stretch previousSearch{0, 50};
constexpr Stretch ownSearch{50, 750};
constexpr Stretch nudgeSearch{750, 870};
constexpr Stretch previousSetting{870, 880};
constexpr Stretch ownSetting{880, 1000};

ProgressReport during(Stretch stretch, const ProgressReport& whole)
{
    const auto show = [stretch, &whole](int done, int total) {
        const qint64 gone = qint64{stretch.to - stretch.from} * done / total;
        whole.show(stretch.from + static_cast<int>(gone), ownSetting.to);
    };
    return {show, whole.stop, whole.jobs};
}

class Paginator {
public:
    Paginator(const Booklet& booklet, const ProgressReport& progress)
        : booklet_(booklet), options_(booklet.options), layout_(options_), progress_(progress)
    {
    }

    /// Incomplete if it is stopped.
    std::vector<Page> pages() &&
    {
        search();
        if (booklet_.isKey) {
            addAnswers(false);
            return std::move(pages_);
        }
        if (options_.cover) {
            pages_.push_back({Page::Kind::Cover});
        }
        addPuzzles();
        // Nudges come before the answers, so that looking one up spoils nothing.
        if (options_.nudges) {
            addNudges();
        }
        if (booklet_.previous) {
            addAnswers(true);
        }
        if (options_.answers == AnswerPlace::Back) {
            addAnswers(false);
        } else if (options_.answers == AnswerPlace::None && options_.worked) {
            addWorked({Page::Kind::Worked});
        }
        return std::move(pages_);
    }

private:
    /// The slow searches come before any font is loaded, so the two never take memory at once.
    void search()
    {
        const bool hasWorked = booklet_.isKey || options_.answers == AnswerPlace::Back ||
                               options_.answers == AnswerPlace::None;
        if (options_.worked && booklet_.previous && !booklet_.isKey) {
            *previousWays_ =
                classicWaysOf(*booklet_.previous, options_, during(previousSearch, progress_));
        }
        if (options_.worked && hasWorked) {
            *ways_ = classicWaysOf(booklet_, options_, during(ownSearch, progress_));
        }
        if (options_.nudges && !booklet_.isKey) {
            findNudges();
        }
#ifdef __GLIBC__
        // What other threads have freed is kept for them, and drawing could not use it.
        malloc_trim(0);
#endif
    }

    void findNudges()
    {
        const auto find = [&](int index) {
            const PrintedPuzzle& puzzle = booklet_.puzzles[index];
            const Position start = puzzle.startOfSolution(options_.marks);
            return puzzle.exercise ? nudgeTowards(*puzzle.exercise, start, progress_.stop)
                                   : nudgeFor(start, progress_.stop);
        };
        makeOnThreads(static_cast<int>(booklet_.puzzles.size()), during(nudgeSearch, progress_),
                      find, [&](int, const Nudge& nudge) {
                          nudges_.push_back(QStringView(nudge.text).toString());
                          named_.insert(nudge.named.begin(), nudge.named.end());
                      });
    }

    void addPuzzles()
    {
        const std::vector<PrintedPuzzle>& puzzles = booklet_.puzzles;
        for (int index = 0; index < std::ssize(puzzles); index += pages_.back().count) {
            const int section = puzzles[index].section;
            if (booklet_.examples.contains(section) &&
                (index == 0 || puzzles[index - 1].section != section)) {
                addIntroduction(index);
            }
            Page& page = pages_.emplace_back(pageOfPuzzlesFrom(index));
            const int number = static_cast<int>(pages_.size());
            std::set<int> earlier;
            for (const PrintedPuzzle& puzzle : std::span(puzzles).subspan(index, page.count)) {
                if (const QString rules = puzzle.rulesToPrint(); !rules.isEmpty()) {
                    earlier.insert(pagesOfRules_.try_emplace(rules, number).first->second);
                }
            }
            page.rulesOn.assign(earlier.begin(), earlier.lower_bound(number));
        }
    }

    void addIntroduction(int firstPuzzle)
    {
        using enum IntroductionPart;
        const std::vector parts =
            options_.largePrint ? std::vector{Idea, Example} : std::vector{Whole};
        for (const IntroductionPart part : parts) {
            pages_.push_back(
                {.kind = Page::Kind::Introduction, .puzzle = firstPuzzle, .part = part});
        }
    }

    /// With as many puzzles as the options ask for, or as stay legible.
    Page pageOfPuzzlesFrom(int first) const
    {
        const auto sortOf = [](const PrintedPuzzle& puzzle) {
            return std::pair(puzzle.section, puzzle.isLarge());
        };
        const auto rest = std::span(booklet_.puzzles).subspan(first);
        const PerPage asked = options_.largePrint ? PerPage::One : options_.perPage;
        Page page;
        for (const PerPage perPage : allPerPage | std::views::reverse) {
            page = {
                .kind = Page::Kind::Puzzles, .puzzle = first, .perPage = std::min(perPage, asked)};
            const int most =
                std::min(static_cast<int>(page.perPage), static_cast<int>(rest.size()));
            std::set<QString> stated{QString()};
            for (; page.count < most && sortOf(rest[page.count]) == sortOf(rest[0]); ++page.count) {
                const QString rules = rest[page.count].rulesToPrint();
                page.statesRules[page.count] =
                    !pagesOfRules_.contains(rules) && stated.insert(rules).second;
            }
            const PageLayout layout(options_, needsOf(booklet_, page));
            if (std::ranges::all_of(rest.first(page.count), std::bind_front(isLegibleOn, layout))) {
                break;
            }
        }
        return page;
    }

    /// They begin with the words that they use.
    void addNudges()
    {
        std::set<HouseKind> houses;
        for (const PrintedPuzzle& puzzle : booklet_.puzzles) {
            houses.merge(houseKindsOf(puzzle.rules()));
        }
        PassageSetter setter = nudgeSetterFor(layout_, options_);
        const auto add = [&](Passage passage) {
            place(passage, setter, {Page::Kind::Nudges});
            pages_.back().nudges.push_back(std::move(passage));
        };
        add({.heading = Printing::tr("How to read the hints"),
             .text = joinSentences(termsFor(named_, houses) << howToScan())});
        for (const Technique technique : named_) {
            add({.title = nameOf(technique), .text = definitionOf(technique)});
        }
        for (int index = 0; index < std::ssize(nudges_) && !progress_.stop.stop_requested();
             ++index) {
            Passage passage = openingOf(booklet_.puzzles[index], booklet_.numberOf(index));
            passage.text = bulleted(nudges_[index]);
            add(std::move(passage));
        }
    }

    void addAnswers(bool looksBack)
    {
        Page next{.kind = Page::Kind::Answers, .looksBack = looksBack};
        const std::vector<PrintedPuzzle>& puzzles = next.issueIn(booklet_).puzzles;
        for (int grids = 0; next.puzzle < std::ssize(puzzles); ++next.puzzle) {
            if (puzzles[next.puzzle].exercise) {
                continue;
            }
            if (grids++ % layout_.answers.size() == 0) {
                pages_.push_back(next);
            }
            ++pages_.back().count;
        }
        addWorked({.kind = Page::Kind::Worked, .looksBack = looksBack});
    }

    void addWorked(Page next)
    {
        const Booklet& issue = next.issueIn(booklet_);
        WorkedSolutions solutions(issue, layout_, options_, progress_.stop);
        next.ways = next.looksBack ? previousWays_ : ways_;
        const int total = static_cast<int>(issue.puzzles.size());
        const ProgressReport progress =
            during(next.looksBack ? previousSetting : ownSetting, progress_);
        for (; next.puzzle < total && progress(next.puzzle, total); ++next.puzzle) {
            next.passage = 0;
            for (const Passage& passage : solutions.passagesOf(next.puzzle, *next.ways)) {
                place(passage, solutions.setter, next);
                ++next.passage;
            }
        }
    }

    /// On the last page if it belongs and fits there, and otherwise on `next`.
    void place(const Passage& passage, PassageSetter& setter, const Page& next)
    {
        if (pages_.empty() || pages_.back().kind != next.kind ||
            pages_.back().looksBack != next.looksBack || !setter.place(passage)) {
            pages_.push_back(next);
            setter.beginPage();
            setter.place(passage);
        }
        ++pages_.back().count;
    }

    const Booklet& booklet_;
    const PrintOptions& options_;
    PageLayout layout_;
    const ProgressReport& progress_;
    std::vector<Page> pages_;
    std::shared_ptr<KnownWays> ways_ = std::make_shared<KnownWays>();
    std::shared_ptr<KnownWays> previousWays_ = std::make_shared<KnownWays>();
    std::vector<QString> nudges_;
    /// The techniques that the nudges name.
    TechniqueSet named_;
    /// By the words of the rules, the number of the page that states them.
    std::map<QString, int> pagesOfRules_;
};

} // namespace

std::optional<std::vector<Page>> paginate(const Booklet& booklet, const ProgressReport& progress)
{
    std::vector<Page> pages = Paginator(booklet, progress).pages();
    return progress.stop.stop_requested() ? std::nullopt : std::optional(std::move(pages));
}

PageNeeds needsOf(const Booklet& booklet, const Page& page)
{
    using enum PageNeeds::RuleWords;
    const auto puzzles = std::span(booklet.puzzles).subspan(page.puzzle, page.count);
    PageNeeds needs{.most = page.perPage};
    for (int i = 0; i < page.count; ++i) {
        needs.hasOtherGrids = needs.hasOtherGrids || !puzzles[i].rules().isClassic();
        if (page.statesRules[i]) {
            const QString rules = puzzles[i].rulesToPrint();
            const auto sharing = std::ranges::count(puzzles, rules, &PrintedPuzzle::rulesToPrint);
            needs.ruleWords = sharing == page.count ? Once : UnderEachGrid;
            needs.ruleLength = std::max(needs.ruleLength, lengthInTextSizes(rules));
        }
    }
    return needs;
}

QString headingOf(const Booklet& booklet, const Page& page)
{
    const int issue = page.issueIn(booklet).issue;
    switch (page.kind) {
    case Page::Kind::Introduction:
    case Page::Kind::Puzzles:
        return booklet.headings.value(booklet.puzzles.at(page.puzzle).section);
    case Page::Kind::Nudges:
        return Printing::tr("Hints");
    case Page::Kind::Answers:
        return page.looksBack ? Printing::tr("Answers to issue %1").arg(issue)
                              : Printing::tr("Answers");
    case Page::Kind::Worked:
        return page.looksBack ? Printing::tr("Worked solutions to issue %1").arg(issue)
                              : Printing::tr("Worked solutions");
    case Page::Kind::Cover:
        break;
    }
    return {};
}

PassageSetter nudgeSetterFor(const PageLayout& layout, const PrintOptions& options)
{
    constexpr qreal narrowestColumn = 24; // text sizes
    return {layout, options, layout.body.width() > 2 * narrowestColumn * layout.textSize ? 2 : 1};
}

} // namespace tokisuji
