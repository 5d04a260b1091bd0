#include "core/formats/grids/captions.h"

#include <utility>

namespace tokisuji {

void Captions::add(Record&& record)
{
    if (const auto* state = record.state()) {
        if (inAnswers_ && state->givens.isFull()) {
            return;
        }
        inAnswers_ = false;
    }
    release();
    if (credits_ != Credits{}) {
        record.credits = std::exchange(credits_, {});
    }
    rulesLead_ = rule_ && rule_->certain;
    if (rule_) {
        applyRule(*std::exchange(rule_, std::nullopt), record);
    }
    held_ = std::move(record);
}

void Captions::rule(const RuleSign& sign, bool afterGap)
{
    // To the other neighbour it applies only if that needs it.
    const bool above = held_ && !rulesLead_ && (sign.citesCells || !afterGap);
    if (held_ && (!rule_ || (sign.certain && above))) {
        applyRule({sign.name, sign.certain && above, sign.citesCells, sign.words}, *held_);
    }
    if (!rule_ || !rule_->certain) {
        rule_ = {sign.name, sign.certain && !above, sign.citesCells, sign.words};
    }
}

bool Captions::release()
{
    if (held_) {
        out_.push_back(std::move(*held_));
        held_.reset();
    }
    anyPuzzle_ = true;
    return !rule_ && !inAnswers_ && credits_ == Credits{};
}

void Captions::end()
{
    if (held_ && rule_) {
        applyRule(*std::exchange(rule_, std::nullopt), *held_);
    }
    release();
}

} // namespace tokisuji
