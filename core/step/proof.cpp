#include "core/step/proof.h"

#include "core/step/shape.h"

#include <algorithm>
#include <vector>

namespace tokisuji {
namespace {

/// For each premise not yet met, the candidates that could meet it.
using Demands = std::vector<CandidateSet>;

bool conflict(Candidate left, Candidate right)
{
    return left.cell() == right.cell()
               ? left != right
               : left.digit() == right.digit() && peersOf(left.cell()).contains(right.cell());
}

Demands assumingTrue(const Demands& demands, Candidate chosen)
{
    Demands rest;
    for (const CandidateSet& options : demands) {
        if (!options.contains(chosen)) {
            rest.push_back(options.where([chosen](Candidate c) { return !conflict(c, chosen); }));
        }
    }
    return rest;
}

Demands assumingFalse(Demands demands, Candidate denied)
{
    for (CandidateSet& options : demands) {
        options.erase(denied);
    }
    return demands;
}

bool canAllBeMet(const Demands& demands)
{
    if (demands.empty()) {
        return true;
    }
    const CandidateSet& tightest = *std::ranges::min_element(demands, {}, &CandidateSet::size);
    return std::ranges::any_of(
        tightest, [&](Candidate choice) { return canAllBeMet(assumingTrue(demands, choice)); });
}

} // namespace

std::optional<Flaw> findFlaw(const Step& step, const Position& position)
{
    const CandidateSet conclusions = step.place | step.remove;
    if (conclusions.empty()) {
        return Flaw::NoConclusion;
    }
    Demands demands;
    for (const Premise premise : step.premises) {
        demands.push_back(premise.options(position));
    }
    if (std::ranges::any_of(demands, &CandidateSet::empty)) {
        return Flaw::SettledPremise;
    }
    if (!hasPromisedShape(step, position)) {
        return Flaw::WrongShape;
    }
    if (!canAllBeMet(demands)) {
        return Flaw::ImpossiblePremises;
    }
    if (!conclusions.isSubsetOf(position.candidatesOf(allDigits, cellsOf(conclusions)))) {
        return Flaw::NotACandidate;
    }
    const auto canBeFalse = [&](Candidate c) { return canAllBeMet(assumingFalse(demands, c)); };
    const auto canBeTrue = [&](Candidate c) { return canAllBeMet(assumingTrue(demands, c)); };
    if (std::ranges::any_of(step.place, canBeFalse) ||
        std::ranges::any_of(step.remove, canBeTrue)) {
        return Flaw::Unproved;
    }
    return std::nullopt;
}

} // namespace tokisuji
