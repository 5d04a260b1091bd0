#include "ui/session/open_hint.h"

#include "ui/session/play_words.h"
#include "ui/session/step_card.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"

namespace tokisuji {

OpenHint::OpenHint(Advice advice, Kind kind, const CandidateSet& unproved)
    : advice_(std::move(advice)), kind_(kind), unproved_(unproved)
{
}

Card OpenHint::card(const Game& /*game*/, const Settings& settings) const
{
    const Theme& theme = settings.theme();
    Card card = stepCard(tour_, settings);
    card.canGoBack = canGoBack();
    const QString goal = nameOf(advice_.cellToWorkOn());
    if (!unproved_.empty()) {
        card.kicker = Play::tr("Your chain holds, but proves less than it claims");
        card.body += paragraph(Play::tr("The chain does not prove what is claimed about %1.")
                                   .arg(listOf(Entries{unproved_})),
                               theme.mistake);
    } else if (kind_ == Kind::OwnChain) {
        card.kicker = Play::tr("Your chain holds");
    } else if (kind_ == Kind::KeyMove) {
        card.kicker = Play::tr("The key move: after it, the rest is easier");
    } else if (advice_.open) {
        card.kicker = Play::tr("A first step; the next digit is a long way off");
    } else if (!advice_.beyond.empty()) {
        card.kicker = Play::tr("%1, on the way to %2").arg(card.kicker, goal);
    }
    if (!advice_.beyond.empty() && tour_.atEnd()) {
        card.body += paragraph(Play::tr("This leads to a digit in %1. Steps still to go: %2. The "
                                        "next hint goes on from here.")
                                   .arg(stressed(goal, theme.accent))
                                   .arg(advice_.beyond.size()),
                               theme.ink);
    } else if (!advice_.open && tour_.atLastStage() && !tour_.atEnd() && !tour_.frame().announced) {
        card.body += paragraph(
            Play::tr("This is a step towards a digit in %1.").arg(stressed(goal, theme.accent)),
            theme.ink);
    }
    if (tour_.atLastStage()) {
        card.primary.label = applyLabel(tour_.step());
    }
    return card;
}

std::optional<Scene> OpenHint::scene(const Sheet& sheet, Cell /*cursor*/) const
{
    Figure figure = tour_.frame().figure;
    figure.struck -= erased_;
    std::erase_if(figure.arrows, [&](const Arrow& arrow) { return erased_.contains(arrow.to); });
    return sceneOf(sheet, after({{.remove = erased_}}, tour_.position()), figure);
}

CandidateSet OpenHint::digitsOffered() const
{
    const Frame& frame = tour_.frame();
    return frame.announced ? CandidateSet{*frame.announced} : frame.figure.placed;
}

std::optional<Cell> OpenHint::cellInQuestion() const
{
    const CellSet cells =
        cellsOf(digitsOffered()) | (tour_.frame().figure.pattern & cellsOf(tour_.step().place));
    return cells.isSingle() ? std::optional(cells.first()) : std::nullopt;
}

ApplyHint OpenHint::offer(const Sheet& sheet) const
{
    const Sheet shown = scene(sheet, {}).value().sheet;
    return {digitsOffered(), tour_.step().remove.where([&](Candidate mark) {
                return shown.marks(mark.cell()).contains(mark.digit());
            })};
}

std::optional<Help> OpenHint::help(const Game& /*game*/) const
{
    if (kind_ == Kind::OwnChain) {
        return std::nullopt;
    }
    return Help{Help::Kind::Hint, advice_.cellToWorkOn(), hardestOf(advice_.steps)};
}

bool OpenHint::advance(Tutor& tutor)
{
    if (tour_.atLastStage()) {
        const ApplyHint move = advice_.moveFor(tour_.stepIndex());
        tutor.session().play(kind_ == Kind::OwnChain ? Move(ApplyChain{move.place, move.remove})
                                                     : Move(move));
    } else {
        tutor.steer(&Tour::forward);
    }
    return true;
}

Activity::Fate OpenHint::follow(const Game& game)
{
    const std::optional<CandidateSet> erased =
        game.sheet().supposed
            ? std::nullopt
            : advice_.progressIn(tour_.stepIndex(), Position(game.sheet().state()));
    if (!erased) {
        return Fate::Closes;
    }
    if (!tour_.step().place.empty() || *erased != tour_.step().remove) {
        erased_ = *erased;
    } else if (tour_.stepIndex() + 1 < tour_.stepCount()) {
        tour_.goToStep(tour_.stepIndex() + 1);
        erased_ = {};
    } else {
        return Fate::Closes;
    }
    return Fate::Changes;
}

void showAsHint(Tutor& tutor, const Step& step)
{
    if (const Sheet& sheet = tutor.game().sheet(); !sheet.supposed) {
        tutor.show(std::make_shared<OpenHint>(Advice(sheet, {{step}})));
    }
}

} // namespace tokisuji
