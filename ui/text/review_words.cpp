#include "ui/text/review_words.h"

#include "ui/text/lists.h"
#include "ui/text/names.h"

#include <QCoreApplication>

#include <algorithm>

namespace tokisuji {
namespace {

class Reviews {
    Q_DECLARE_TR_FUNCTIONS(Reviews)
};

QString accountOfSlip(const Slip& slip)
{
    const QString deed =
        slip.isErasure
            ? Reviews::tr("You erased %1, which the solution needs.")
                  .arg(listOf(Erasures{slip.candidates}))
            : Reviews::tr("You wrote %1, which is wrong.").arg(listOf(Entries{slip.candidates}));
    return joinSentences({deed, slip.mendedBy
                                    ? Reviews::tr("Move %1 took it back.").arg(*slip.mendedBy)
                                    : Reviews::tr("It is still on the board.")});
}

QString accountOfHelp(const Help& help)
{
    const QString cell = help.cell ? nameOf(*help.cell) : QString();
    switch (help.kind) {
    case Help::Kind::Hint:
        return Reviews::tr("You took a hint about %1.").arg(cell);
    case Help::Kind::Nudge:
        return Reviews::tr("You took a nudge towards %1.").arg(cell);
    case Help::Kind::Answer:
        return Reviews::tr("You asked “Why not?” about %1.").arg(cell);
    case Help::Kind::Mistake:
        return Reviews::tr("You were shown the mistake in %1.").arg(cell);
    case Help::Kind::Review:
        return Reviews::tr("You opened the review before the end.");
    case Help::Kind::Skip:
        return Reviews::tr("You had easier steps made for you.");
    case Help::Kind::Walkthrough:
        break;
    }
    return Reviews::tr("You opened the walkthrough.");
}

template <typename Kind>
int countOfFindings(const Review& review)
{
    return static_cast<int>(std::ranges::count_if(review.findings, [](const Finding& finding) {
        return std::holds_alternative<Kind>(finding.what);
    }));
}

QString moveInWords(const Move& move, const Sheet& after)
{
    if (const auto* digit = std::get_if<ToggleDigit>(&move)) {
        const CandidateSet written =
            after.digits.entriesIn(digit->cells - after.givens.filledCells());
        return written.empty() ? Reviews::tr("Cleared %1.").arg(listOf(digit->cells))
                               : Reviews::tr("Wrote %1.").arg(listOf(Entries{written}));
    }
    if (const auto* erase = std::get_if<Erase>(&move)) {
        return Reviews::tr("Cleared %1.").arg(listOf(erase->cells));
    }
    if (const auto* mark = std::get_if<ToggleMark>(&move)) {
        return Reviews::tr("Changed the mark %1 in %2.")
            .arg(nameOf(mark->digit), listOf(mark->cells));
    }
    if (std::holds_alternative<ApplyHint>(move)) {
        return Reviews::tr("Applied a hint.");
    }
    if (std::holds_alternative<ApplyChain>(move)) {
        return Reviews::tr("Applied a chain of your own.");
    }
    if (std::holds_alternative<SetPosition>(move)) {
        return Reviews::tr("Played on from the walkthrough.");
    }
    if (const auto* trial = std::get_if<Suppose>(&move)) {
        return Reviews::tr("Supposed %1.").arg(listOf(Entries{{trial->mark}}));
    }
    if (std::holds_alternative<KeepTrial>(move) || std::holds_alternative<DropTrial>(move)) {
        return std::holds_alternative<KeepTrial>(move) ? Reviews::tr("Kept the what-if.")
                                                       : Reviews::tr("Dropped the what-if.");
    }
    if (std::holds_alternative<Correct>(move)) {
        return Reviews::tr("Had the mistakes put right.");
    }
    return std::holds_alternative<Restart>(move) ? Reviews::tr("Started again.")
                                                 : Reviews::tr("Changed marks, colours or links.");
}

} // namespace

QString whenOf(const Finding& finding)
{
    const bool isMove = std::holds_alternative<Slip>(finding.what) ||
                        std::holds_alternative<EarlyDigit>(finding.what);
    const QString move =
        (isMove ? Reviews::tr("Move %1") : Reviews::tr("Before move %1")).arg(finding.move);
    return finding.time ? move + " · " + clockText(*finding.time) : move;
}

QString headlineOf(const Finding& finding)
{
    if (const auto* slip = std::get_if<Slip>(&finding.what)) {
        return (slip->isErasure ? Reviews::tr("Wrong erasure in %1")
                                : Reviews::tr("Wrong digit in %1"))
            .arg(listOf(cellsOf(slip->candidates)));
    }
    if (const auto* early = std::get_if<EarlyDigit>(&finding.what)) {
        return Reviews::tr("Early digit in %1").arg(nameOf(early->digit.cell()));
    }
    if (const auto* wait = std::get_if<LongestWait>(&finding.what)) {
        return Reviews::tr("Longest wait: %1").arg(clockText(wait->length));
    }
    const std::optional<Cell> cell = std::get<Help>(finding.what).cell;
    return cell ? Reviews::tr("Help with %1").arg(nameOf(*cell))
                : Reviews::tr("Help with the whole grid");
}

QString accountOf(const Finding& finding, const Review& review)
{
    if (const auto* slip = std::get_if<Slip>(&finding.what)) {
        return accountOfSlip(*slip);
    }
    if (const auto* early = std::get_if<EarlyDigit>(&finding.what)) {
        return Reviews::tr(
                   "You wrote %1, which is right. But no technique up to level %2 shows it "
                   "until other digits are placed. The moves do not tell whether you looked "
                   "further ahead or tried it out.")
            .arg(listOf(Entries{{early->digit}}), nameOf(review.level));
    }
    if (const auto* wait = std::get_if<LongestWait>(&finding.what)) {
        return Reviews::tr("From here, %1 passed with no new right digit.")
            .arg(clockText(wait->length));
    }
    const Help& help = std::get<Help>(finding.what);
    return help.technique
               ? joinSentences({accountOfHelp(help),
                                Reviews::tr("Its technique was %1.").arg(nameOf(*help.technique))})
               : accountOfHelp(help);
}

QString sightInWords(const Finding& finding)
{
    const Step& last = finding.sight.back();
    const QString technique = nameOf(hardestOf(finding.sight));
    return last.place.empty() ? Reviews::tr("There was a step to find, by %1.").arg(technique)
                              : Reviews::tr("%2 would have led to %1.")
                                    .arg(listOf(Entries{last.place}), technique);
}

QStringList summaryOf(const Review& review, int hints)
{
    QStringList lines{Reviews::tr("Slips: %1. Early digits: %2. Hints used: %3.")
                          .arg(countOfFindings<Slip>(review))
                          .arg(countOfFindings<EarlyDigit>(review))
                          .arg(hints)};
    lines << Reviews::tr("A slip is a wrong digit or a wrong erasure. An early digit is a right "
                         "one, written before the puzzle's techniques could show it.");
    if (review.journal.empty()) {
        lines << Reviews::tr("No move has been made yet.");
    }
    if (review.lacksTimes) {
        lines << Reviews::tr(
            "Moves of this game were saved without their times. For those, the "
            "review cannot show waits, moves that were undone and replaced, or help "
            "that wrote no digit.");
    }
    if (review.isCutShort) {
        lines << Reviews::tr("The review was stopped before the end.");
    }
    return lines;
}

QString homeworkInWords(const Homework& homework)
{
    const QString name = nameOf(homework.technique);
    switch (homework.ground) {
    case Homework::Ground::Help:
        return Reviews::tr("One thing to practise: %1. You took help with it.").arg(name);
    case Homework::Ground::Wait:
        return Reviews::tr("One thing to practise: %1. It was there to see in your longest wait.")
            .arg(name);
    case Homework::Ground::Slip:
        return Reviews::tr("One thing to practise: %1. It was there to see when you slipped or "
                           "wrote a digit early.")
            .arg(name);
    case Homework::Ground::Hardest:
        break;
    }
    return Reviews::tr("One thing to practise: %1. This puzzle calls for it.").arg(name);
}

QString deedInWords(const Deed& deed, const Sheet& after)
{
    if (const auto* move = std::get_if<Move>(&deed.what)) {
        return moveInWords(*move, after);
    }
    const auto* help = std::get_if<Help>(&deed.what);
    return help != nullptr ? accountOfHelp(*help) : Reviews::tr("Undid or redid moves.");
}

} // namespace tokisuji
