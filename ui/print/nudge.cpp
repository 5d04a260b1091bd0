#include "ui/print/nudge.h"

#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "core/hints/pruning.h"
#include "ui/print/worksheet.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// "Where can this digit go in that house?", when there is one answer.
struct Scan {
    Digit digit;
    House house;
};

/// People scan the boxes and fill the last cell of a house before they scan lines.
struct ScanningRound {
    explicit ScanningRound(const Position& position) : cellsLeft(position.emptyCells().size())
    {
        const Rules& rules = position.rules();
        collect(position, rules.boxes() | position.almostFullHouses());
        needsLines = found.empty();
        if (needsLines) {
            collect(position, rules.housesTouching(position.emptyCells()));
        }
    }

    int cellsLeft;
    bool needsLines = false;
    CandidateSet found;
    /// Of the digit that has the fewest places left, in the fullest house.
    std::optional<Scan> easiest;

private:
    void collect(const Position& position, HouseSet houses)
    {
        const auto effortOf = [&](Scan scan) {
            return std::pair(position.places(scan.digit).size(),
                             position.emptyCells(scan.house).size());
        };
        for (const House house : houses) {
            for (const Digit digit : position.digitsWithPlaces(house, 1, 1)) {
                found.insert(Candidate::of(digit, position.places(digit, house).first()));
                if (!easiest || effortOf({digit, house}) < effortOf(*easiest)) {
                    easiest = {digit, house};
                }
            }
        }
    }
};

/// After the first round: the first that the boxes do not serve, or else the one that offers the
/// fewest digits while a good part of the grid is still empty.
std::optional<ScanningRound> narrowestRoundFrom(Position position)
{
    const int blanks = position.emptyCells().size();
    std::optional<ScanningRound> narrowest;
    for (ScanningRound round(position); round.easiest;) {
        for (const Candidate single : round.found) {
            position.place(single);
        }
        round = ScanningRound(position);
        if (round.easiest && round.needsLines) {
            return round;
        }
        if (round.easiest && (!narrowest || (3 * round.cellsLeft >= blanks &&
                                             round.found.size() < narrowest->found.size()))) {
            narrowest = round;
        }
    }
    return narrowest;
}

QString questionOf(Scan scan, const Rules& rules)
{
    //: A digit; a house, such as "row 6".
    return Printing::tr("Where can %1 go in %2?")
        .arg(nameOf(scan.digit), nameOf(scan.house, rules));
}

/// The tutor's opening, unless that needs a figure, and the digits that matter.
QString pointerTo(const Step& step, const Position& position)
{
    const Rules& rules = position.rules();
    if (step.technique == Technique::HiddenSingle) {
        return questionOf({step.place.first().digit(), step.premises.first().house()}, rules);
    }
    CandidateSet pattern;
    for (const Premise premise : step.premises) {
        pattern |= premise.options(position);
    }
    const Message opening = framesOf(step, position).front().messages.front();
    if (const Family family = infoOf(step.technique).family;
        family == Family::Colouring || family == Family::Chain) {
        const auto* chain = std::get_if<Chain>(&step.pattern);
        const CandidateSet start = chain != nullptr ? chain->links.front().from.candidates()
                                                    : CandidateSet{pattern.first()};
        //: %1 is a candidate, such as "4 in r6c5".
        return Printing::tr("Start from %1.").arg(listOf(Entries{start}));
    }
    QStringList sentences{sentenceOf(opening, rules)};
    constexpr int mostDigits = 4;
    const bool isPlain = !pattern.empty() && digitsOf(pattern).size() <= mostDigits;
    const DigitSet digits = digitsOf(isPlain ? pattern : step.remove);
    if (step.place.empty() && digits.size() <= mostDigits &&
        opening.id != Message::Id(MessageId::LookAtDigitIn)) {
        //: %1 is one or more digits.
        sentences << Printing::tr("Think about %1.").arg(listOf(digits));
    }
    return joinSentences(sentences);
}

Search searchWhere(const std::function<bool(Technique)>& keep, const std::stop_token& stop)
{
    return narrowed({.stop = stop}, keep);
}

class NudgeWriter {
public:
    NudgeWriter(const Position& start, std::stop_token stop)
        : position_(start), reached_(start), cellsLeft_(start.emptyCells().size()),
          stop_(std::move(stop))
    {
        workThrough(reached_, searchWhere(isSingle, stop_));
    }

    Nudge write()
    {
        if (const std::optional<Scan> first = ScanningRound(position_).easiest) {
            //: %1 is a question, such as "Where can 4 go in row 6?"
            lines_ << Printing::tr("To begin: %1").arg(questionOf(*first, position_.rules()));
        }
        Position end = position_;
        const std::optional<Technique> hardest =
            workThrough(end, {techniquesUpTo(Level::Master), stop_}).hardest();
        if (!end.isFull()) {
            tellOfExtreme();
        } else if (hardest <= Technique::HiddenSingle) {
            tellOfScanning();
        } else {
            tellUpTo(*hardest);
        }
        return {lines_.join(u'\n'), named_};
    }

private:
    void tellOfScanning()
    {
        if (const std::optional<ScanningRound> round = narrowestRoundFrom(position_)) {
            //: %2 is a question, such as "Where can 4 go in row 6?"
            lines_ << Printing::tr("Stuck with about %1 cells left? %2")
                          .arg(QString::number(round->cellsLeft),
                               questionOf(*round->easiest, position_.rules()));
        }
    }

    void tellOfExtreme()
    {
        const std::optional<Technique> first = tellAfter(isSingle, ladder().back().technique);
        if (first && infoOf(*first).level != Level::Extreme) {
            lines_ << Printing::tr("Later on, it takes a forcing chain or net.");
            named_.insert({Technique::ForcingChain, Technique::ForcingNet});
        } else {
            admitGapIf(!reached_.isFull());
        }
    }

    /// Above hard there are too many steps to tell.
    void tellUpTo(Technique hardest)
    {
        if (!isSingle(hardest) && infoOf(hardest).level <= Level::Hard) {
            tellEachStep(hardest);
        } else if (isSingle(hardest) || tellAfter(isSingle, hardest) != hardest) {
            tellAfter([&](Technique each) { return each < hardest; }, hardest);
        }
        admitGapIf(!reached_.isFull());
    }

    /// The first few that are needed beyond singles, and the first of the hardest kind wherever
    /// that comes.
    void tellEachStep(Technique hardest)
    {
        constexpr int mostTold = 5;
        const Search search = searchWhere([&](Technique each) { return each <= hardest; }, stop_);
        int told = 0;
        const Steps needed =
            withoutIdleRemovalSteps(solutionPath(position_, search).steps, position_, stop_);
        for (const Step& step : needed) {
            const bool isOwed = !named_.contains(hardest);
            const bool hasRoom = told < mostTold - (isOwed ? 1 : 0);
            if (!isSingle(step.technique) && (hasRoom || (isOwed && step.technique == hardest))) {
                tell(step);
                ++told;
            }
            apply(step, position_);
        }
    }

    /// Goes as far as the techniques that are `easy` lead, and tells of the step that is next.
    std::optional<Technique> tellAfter(const std::function<bool(Technique)>& easy,
                                       Technique hardest)
    {
        workThrough(position_, searchWhere(easy, stop_));
        const std::optional<Step> step = nextHint(
            position_, searchWhere([&](Technique each) { return each <= hardest; }, stop_));
        if (!step) {
            return std::nullopt;
        }
        tell(*step);
        return step->technique;
    }

    void tell(const Step& step)
    {
        admitGapIf(!reached_.allCandidates().isSubsetOf(position_.allCandidates()));
        const QString name = nameOf(step.technique);
        const QString pointer = pointerTo(step, position_);
        if (const int left = position_.emptyCells().size();
            std::exchange(cellsLeft_, left) != left) {
            //: %2 is a technique, and %3 a sentence such as "Look at row 6."
            lines_ << Printing::tr("With %1 cells left, try %2: %3")
                          .arg(QString::number(left), name, pointer);
        } else {
            lines_ << (lines_.isEmpty() ? Printing::tr("To begin, try %1: %2")
                                        : Printing::tr("After that, try %1: %2"))
                          .arg(name, pointer);
        }
        named_.insert(step.technique);
        reached_ = position_;
        apply(step, reached_);
        workThrough(reached_, searchWhere(isSingle, stop_));
    }

    void admitGapIf(bool isGap)
    {
        if (isGap) {
            lines_ << Printing::tr("Then come steps that have no hint here.");
        }
    }

    Position position_;
    /// Where singles take a reader who has followed the last line.
    Position reached_;
    int cellsLeft_;
    std::stop_token stop_;
    QStringList lines_;
    TechniqueSet named_;
};

} // namespace

Nudge nudgeFor(const Position& start, const std::stop_token& stop)
{
    return NudgeWriter(start, stop).write();
}

Nudge nudgeTowards(Technique technique, const Position& position, const std::stop_token& stop)
{
    const std::optional<Step> step = exerciseStepOf(technique, position, stop);
    return {step ? pointerTo(*step, position) : QString(), {technique}};
}

} // namespace tokisuji
