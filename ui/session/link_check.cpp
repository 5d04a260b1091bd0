#include "ui/session/link_check.h"

#include "core/chains/eureka_reader.h"
#include "ui/session/mistake_check.h"
#include "ui/session/notice.h"
#include "ui/session/open_hint.h"
#include "ui/session/play_words.h"
#include "ui/session/thinking.h"
#include "ui/text/lists.h"

namespace tokisuji {
namespace {

QString reasonOf(const ChainFault& fault, const Theme& theme)
{
    using enum ChainFault::Kind;
    const auto named = [&](const Node& node) {
        return stressed(listOf(Entries{node.candidates()}), theme.mistake);
    };
    const auto ofEnds = [&](const QString& sentence) {
        return sentence.arg(named(fault.link.from), named(fault.link.to));
    };
    switch (fault.kind) {
    case NotStrong:
        return joinSentences(
            {ofEnds(Play::tr("It is drawn strong, but %1 and %2 could both be false.")),
             fault.others.empty()
                 ? Play::tr("They are not the two candidates of a cell, the places of a digit in a "
                            "house, or two digits of an almost locked set.")
                 : Play::tr("There is still %1.")
                       .arg(stressed(listOf(Entries{fault.others}), theme.blocker))});
    case NotWeak:
        return ofEnds(
            Play::tr("It is drawn weak, but %1 and %2 do not rule each other out: they neither "
                     "share a cell, nor are one digit in cells that all see each other."));
    case TwoWeak:
        return ofEnds(Play::tr("The link from %1 to %2 is weak where a strong one is needed. Links "
                               "must be strong and weak in turn."));
    case TwoStrong:
        return ofEnds(Play::tr("The link from %1 to %2 follows a strong one, so it must be weak. "
                               "But the two could both be true."));
    case Apart:
        return ofEnds(Play::tr("The link from %1 to %2 is not joined to an end of the chain."));
    case TooShort:
        return Play::tr("A chain needs at least two strong links, with a weak one between them. "
                        "Press G to draw them.");
    case TooLong:
        return Play::tr(
                   "A chain can be checked if its strong links use at most %1 cells and houses.")
            .arg(mostPremises);
    case Idle:
        break;
    }
    return Play::tr("Every link holds, so at least one end is true: %1, or %2. But no candidate "
                    "conflicts with both.")
        .arg(listOf(Entries{fault.link.from.candidates()}),
             listOf(Entries{fault.link.to.candidates()}));
}

Card cardOn(const EurekaFault& fault, const Theme& theme)
{
    constexpr int quotedLetters = 30;
    const QString quoted = QString::fromStdString(fault.text).left(quotedLetters).toHtmlEscaped();
    QString reason = Play::tr("A chain can have up to %1 links and %2 characters.")
                         .arg(mostDrawnLinks)
                         .arg(longestPostedChain);
    if (fault.kind == EurekaFault::Kind::NotACandidate) {
        reason = Play::tr("“%1” is not a candidate on this board.").arg(quoted);
    } else if (fault.kind == EurekaFault::Kind::Unreadable) {
        reason = quoted.isEmpty() ? Play::tr("The text ends too soon.")
                                  : Play::tr("The text cannot be read from “%1” on.").arg(quoted);
    }
    Card card = noteCard(Play::tr("The chain was not read"), reason, theme);
    card.body += paragraph(Play::tr("Eureka notation looks like this: %1")
                               .arg("(4)r1c1=r1c5-(4=7)r3c4 =&gt; r3c1&lt;&gt;4"),
                           theme.faint);
    return card;
}

std::variant<PostedChain, EurekaFault> chainIn(const QString& text, const Game& game)
{
    // As typed in Japanese, or prettified by a forum.
    QString plain = text.left(longestPostedChain + 1).normalized(QString::NormalizationForm_KC);
    for (const auto& [fancy, sign] :
         {std::pair{"–", "-"}, {"−", "-"}, {"—", "-"}, {"≠", "<>"}, {"⇒", "=>"}, {"→", "->"}}) {
        plain.replace(fancy, sign);
    }
    return readEureka(plain.toStdString(), Position(game.sheet().state()));
}

} // namespace

Card BrokenChain::card(const Game& /*game*/, const Settings& settings) const
{
    QString title = fault_.number > 0 ? Play::tr("Link %1 fails").arg(fault_.number)
                                      : Play::tr("Not a chain yet");
    if (fault_.kind == ChainFault::Kind::Idle) {
        title = Play::tr("It holds, but removes nothing");
    }
    return noteCard(title, reasonOf(fault_, settings.theme()), settings.theme());
}

void checkLinks(Tutor& tutor, const CandidateSet& claimedPlace, const CandidateSet& claimedRemove)
{
    if (!mayHelpNow(tutor, [=, &tutor] { checkLinks(tutor, claimedPlace, claimedRemove); })) {
        return;
    }
    const auto give = [=, &tutor](const ChainVerdict& verdict) {
        const auto* step = std::get_if<Step>(&verdict);
        if (step == nullptr) {
            tutor.show(std::make_shared<BrokenChain>(std::get<ChainFault>(verdict)));
            return;
        }
        const Sheet& sheet = tutor.game().sheet();
        const Position before(sheet.state());
        const CandidateSet unproved = (claimedPlace - step->place) |
                                      (claimedRemove & after({*step}, before).allCandidates()) |
                                      (claimedRemove & step->place);
        auto hint = std::make_shared<OpenHint>(Advice(sheet, {{*step}}), OpenHint::Kind::OwnChain,
                                               unproved);
        hint->tour()->goToLastStage();
        tutor.show(std::move(hint));
    };
    const Position position(tutor.game().sheet().state());
    Thinking::about(
        tutor, [give, position, links = standingIn(tutor.game().sheet().links, position)](
                   const std::stop_token& stop) {
            return [give, verdict = checkChain(links, position, stop)] { give(verdict); };
        });
}

bool isPostedChain(const QString& text, const Game& game)
{
    const std::variant<PostedChain, EurekaFault> reading = chainIn(text, game);
    const auto* fault = std::get_if<EurekaFault>(&reading);
    return fault == nullptr ? !std::get<PostedChain>(reading).links.empty()
                            : fault->kind == EurekaFault::Kind::NotACandidate;
}

void checkPostedChain(Tutor& tutor, const QString& text)
{
    if (!mayHelpNow(tutor, [&tutor, text] { checkPostedChain(tutor, text); })) {
        return;
    }
    const std::variant<PostedChain, EurekaFault> reading = chainIn(text, tutor.game());
    if (const auto* chain = std::get_if<PostedChain>(&reading)) {
        tutor.session().play(SetLinks{chain->links});
        checkLinks(tutor, chain->place, chain->remove);
    } else {
        showNotice(tutor,
                   [fault = std::get<EurekaFault>(reading)](
                       const Game& /*game*/, const Theme& theme) { return cardOn(fault, theme); });
    }
}

} // namespace tokisuji
