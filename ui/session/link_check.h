#pragma once

#include "core/chains/chain_check.h"
#include "ui/session/tutor.h"

namespace tokisuji {

/// Says why the player's links prove nothing.
class BrokenChain : public Activity {
public:
    explicit BrokenChain(const ChainFault& fault) : fault_(fault) {}

    const ChainFault& fault() const { return fault_; }
    Card card(const Game& game, const Settings& settings) const override;

private:
    ChainFault fault_;
};

/// Shows what the links on the board prove, as a hint, or why they prove nothing.
void checkLinks(Tutor& tutor, const CandidateSet& claimedPlace = {},
                const CandidateSet& claimedRemove = {});
/// It is in Eureka notation, whether or not it fits this board.
bool isPostedChain(const QString& text, const Game& game);
/// Draws a chain in Eureka notation, and checks it.
void checkPostedChain(Tutor& tutor, const QString& text);

} // namespace tokisuji
