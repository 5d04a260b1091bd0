#include "core/techniques/supposition.h"

#include "core/model/conflicts.h"

#include <algorithm>

namespace tokisuji {
namespace {

constexpr std::int8_t settledPremise = 100;

struct Rules {
    Rules()
    {
        const Position empty{Grid{}};
        Table<Candidate, int> found;
        for (const Premise premise : allPremises) {
            options[premise] = premise.options(empty);
            for (const Candidate candidate : options[premise]) {
                premises[candidate].at(found[candidate]++) = premise;
            }
        }
    }

    Table<Premise, CandidateSet> options;
    /// Its cell, and its digit in its three houses.
    Table<Candidate, std::array<Premise, 4>> premises;
};

const Rules& rules()
{
    static const Rules table;
    return table;
}

} // namespace

Supposition::Supposition(const Position& position)
    : initial_(position.allCandidates()), open_(initial_)
{
    for (const Premise premise : allPremises) {
        const int options = (rules().options[premise] & open_).size();
        options_[premise] = static_cast<std::int8_t>(options == 0 ? settledPremise : options);
        if (options == 1) {
            pending_.push_back(premise);
        }
    }
}

CandidateSet Supposition::pivotal() const
{
    CandidateSet found;
    for (const Premise premise : allPremises) {
        if (options_[premise] == 2) {
            found |= rules().options[premise];
        }
    }
    return found & open_;
}

Supposition Supposition::withoutHistory() const
{
    constexpr int usualLength = 48;
    Supposition next;
    next.initial_ = initial_;
    next.open_ = open_;
    next.before_ = open_;
    next.options_ = options_;
    next.pending_.reserve(usualLength);
    next.pending_ = pending_;
    next.trail_.reserve(usualLength);
    return next;
}

Supposition Supposition::supposing(Candidate candidate) const
{
    Supposition next = withoutHistory();
    next.makeTrue(candidate, {});
    next.followSingles();
    return next;
}

void Supposition::accept(Refutation refutation)
{
    const Candidate candidate = refutation.net.events.front().candidate;
    trail_.push_back({candidate, {}, static_cast<std::uint16_t>(lemmas_.size())});
    lemmas_.push_back(std::move(refutation));
    makeFalse(candidate);
    followSingles();
}

void Supposition::makeTrue(Candidate candidate, Premise why)
{
    trail_.push_back({candidate, why, {}});
    open_.erase(candidate);
    for (const Premise premise : rules().premises[candidate]) {
        options_[premise] = settledPremise;
    }
    for (const Candidate other : conflictsOf(candidate) & open_) {
        makeFalse(other);
    }
}

void Supposition::makeFalse(Candidate candidate)
{
    open_.erase(candidate);
    for (const Premise premise : rules().premises[candidate]) {
        const int left = --options_[premise];
        if (left == 1) {
            pending_.push_back(premise);
        } else if (left == 0 && !broken_) {
            broken_ = premise;
        }
    }
}

void Supposition::followSingles()
{
    // Oldest first, which finds the contradiction that is the fewest inferences away.
    for (std::size_t next = 0; next < pending_.size() && !broken_; ++next) {
        if (const Premise premise = pending_[next]; options_[premise] == 1) {
            makeTrue((rules().options[premise] & open_).first(), premise);
        }
    }
    pending_.clear();
}

Supposition::Refutation Supposition::refutation() const
{
    using Kind = Net::Event::Kind;
    const Premise broken = broken_.value_or(Premise());
    // Each false candidate is put down to the earliest entry that rules it out.
    std::vector<CandidateSet> felled;
    CandidateSet standing = before_;
    for (const Entry& entry : trail_) {
        felled.push_back(standing & (entry.lemma ? CandidateSet{entry.candidate}
                                                 : conflictsOf(entry.candidate)));
        standing -= felled.back();
    }

    const Candidate supposed = trail_.front().candidate;
    std::vector<Net::Event> backwards{{Kind::Contradict, supposed, broken}};
    CandidateSet needed = rules().options[broken];
    for (std::size_t i = trail_.size() - 1; i > 0; --i) {
        const Entry& entry = trail_[i];
        if (!needed.intersects(felled[i])) {
            continue;
        }
        if (entry.lemma) {
            const Refutation& lemma = lemmas_[*entry.lemma];
            backwards.insert(backwards.end(), lemma.net.events.rbegin(), lemma.net.events.rend());
            needed |= lemma.leansOn;
        } else {
            backwards.push_back({Kind::Force, entry.candidate, entry.premise});
            needed |= rules().options[entry.premise] - CandidateSet{entry.candidate};
        }
    }
    backwards.push_back({Kind::Suppose, supposed});
    return {{{backwards.rbegin(), backwards.rend()}}, (needed & initial_) - before_};
}

} // namespace tokisuji
