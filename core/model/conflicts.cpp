#include "core/model/conflicts.h"

namespace tokisuji {

const CandidateSet& conflictsOf(Candidate candidate)
{
    static const auto table = [] {
        Table<Candidate, CandidateSet> conflicts;
        for (const Candidate each : CandidateSet::all()) {
            conflicts[each] = everyCandidate(allDigits - DigitSet{each.digit()}, {each.cell()}) |
                              everyCandidate({each.digit()}, peersOf(each.cell()));
        }
        return conflicts;
    }();
    return table[candidate];
}

CandidateSet conflictsOfAll(const CandidateSet& candidates)
{
    CandidateSet common = CandidateSet::all();
    for (const Candidate candidate : candidates) {
        common &= conflictsOf(candidate);
    }
    return common;
}

} // namespace tokisuji
