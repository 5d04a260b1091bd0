#include "core/step/clue_shapes.h"

#include <algorithm>

namespace tokisuji {
namespace {

bool isSoundBalance(const Balance& balance, const Rules& rules)
{
    return balance.houses.isSubsetOf(rules.houses()) &&
           std::ranges::all_of(balance.cages, [&](ClueId id) {
               return rules.clue(id).kind == ClueKind::Cage && rules.clue(id).value > 0;
           });
}

bool mayCite(Technique technique, const Cited& cited, const Position& position)
{
    const Rules& rules = position.rules();
    if (const Clue* clue = clueOf(cited, rules)) {
        return std::ranges::count(clueKindsOf(technique), clue->kind) > 0;
    }
    if (!mayCiteBalance(technique) || !isSoundBalance(std::get<Balance>(cited), rules)) {
        return false;
    }
    const Bond bond = bondOf(cited, rules);
    return (bond.cells & position.emptyCells()).size() <= mostOpenCellsOfABalance &&
           (technique == Technique::CluePointing ||
            technique == techniqueOfBalance(bond, position));
}

} // namespace

Technique techniqueOfBalance(const Bond& bond, const Position& position)
{
    int innies = 0;
    int outies = 0;
    for (const auto& [cell, weight] : bond.terms) {
        (weight > 0 ? innies : outies) += static_cast<int>(position.emptyCells().contains(cell));
    }
    if (innies > 0 && outies > 0) {
        return Technique::InnieOutieDifference;
    }
    return innies + outies == 1 ? Technique::RuleOf45 : Technique::InniesAndOuties;
}

bool isNamedClueUse(const ClueUse& use, const Step& step, const Position& position)
{
    const Technique technique = step.technique;
    const Subjects subjects(step.premises);
    const bool places = infoOf(technique).traits().places;
    const bool citesSeveral =
        technique == Technique::Inequality || technique == Technique::UnmarkedPair;
    return (citesSeveral ? !use.cited.empty() : use.cited.size() == 1) &&
           std::ranges::all_of(
               use.cited,
               [&](const Cited& cited) { return mayCite(technique, cited, position); }) &&
           (places ? step.place.isSingle() && step.remove.empty() : step.place.empty()) &&
           (technique != Technique::LastOfSum || subjects.cells.isSingle()) &&
           (technique == Technique::CageClaiming
                ? subjects.houses.isSingle() && subjects.digits.isSingle()
                : subjects.houses.empty());
}

} // namespace tokisuji
