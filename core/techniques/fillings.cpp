#include "core/techniques/fillings.h"

#include "core/cells/combinations.h"

#include <algorithm>
#include <utility>

namespace tokisuji {
namespace {

constexpr int triesForEachQuestion = 3000;

/// Gives each cell a digit, moving others on where it must.
struct Matching {
    const Position& position;
    DigitSet digits;
    Table<Digit, std::optional<Cell>> holders{};

    bool seat(Cell cell, DigitSet& untried)
    {
        return std::ranges::any_of(position.candidates(cell) & digits, [&](Digit digit) {
            if (!untried.contains(digit)) {
                return false;
            }
            untried.erase(digit);
            const std::optional<Cell> holder = holders[digit];
            if (holder && !seat(*holder, untried)) {
                return false;
            }
            holders[digit] = cell;
            return true;
        });
    }
};

std::vector<DigitSet> runsWith(DigitSet written, int length, const Rules& rules)
{
    std::vector<DigitSet> runs;
    for (int lowest = 0; lowest + length <= rules.side(); ++lowest) {
        const DigitSet run = rules.digits().where([&](Digit digit) {
            return digit.index() >= lowest && digit.index() < lowest + length;
        });
        if (written.isSubsetOf(run)) {
            runs.push_back(run - written);
        }
    }
    return runs;
}

} // namespace

Fillings::Fillings(const Bond& bond, const Rules& rules, const Pencil& pencil)
    : bond_(bond), rules_(rules)
{
    places_.reserve(bond.cells.size());
    for (const Cell cell : bond.cells) {
        const auto term = std::ranges::find(bond.terms, cell, &Addend::cell);
        places_.push_back({cell, term != bond.terms.end() ? term->weight : 0, pencil[cell]});
    }
    std::ranges::sort(
        places_, {}, [](const Place& place) { return std::pair(place.digits.size(), place.cell); });
}

void Fillings::setBounds()
{
    int least = 0;
    int most = 0;
    for (auto place = places_.rbegin(); place != places_.rend() && !place->digits.empty();
         ++place) {
        const int low = place->weight * place->digits.first().value();
        const int high = place->weight * place->digits.last().value();
        place->least = least += std::min(low, high);
        place->most = most += std::max(low, high);
    }
}

DigitSet Fillings::allowedAt(std::size_t next) const
{
    const Cell cell = places_[next].cell;
    DigitSet allowed = places_[next].digits;
    for (const Place& earlier : std::span(places_).first(next)) {
        if (rules_.peersOf(cell).contains(earlier.cell)) {
            allowed.erase(way_[earlier.cell]);
        }
        for (const Tie& tie : bond_.ties) {
            if ((tie.first == cell || tie.second == cell) && tie.otherThan(cell) == earlier.cell) {
                allowed &= tie.partnersOf(earlier.cell, {way_[earlier.cell]});
            }
        }
    }
    return allowed;
}

template <typename Accept>
bool Fillings::search(std::size_t next, int total, const Accept& accept)
{
    if (next == places_.size()) {
        return total == 0 && accept();
    }
    const Place& place = places_[next];
    if (total < place.least || total > place.most) {
        return false;
    }
    return --patience_ < 0 ||
           std::ranges::any_of(
               allowedAt(next),
               [&](Digit digit) {
                   way_[place.cell] = digit;
                   return search(next + 1, total - place.weight * digit.value(), accept);
               });
}

Pencil Fillings::fitting()
{
    Pencil used;
    const auto note = [&] {
        std::ranges::for_each(places_,
                              [&](const Place& each) { used[each.cell].insert(way_[each.cell]); });
        return true;
    };
    for (Place& place : places_) {
        for (const Digit digit : place.digits) {
            if (!used[place.cell].contains(digit)) {
                const DigitSet all = std::exchange(place.digits, {digit});
                setBounds();
                patience_ = triesForEachQuestion;
                used[place.cell].insertIf(search(0, bond_.total, note), digit);
                place.digits = all;
            }
        }
        place.digits = used[place.cell];
        if (place.digits.empty()) {
            return {};
        }
    }
    return used;
}

std::optional<std::vector<Fillings::Way>> Fillings::all(std::size_t most)
{
    std::vector<Way> ways;
    setBounds();
    patience_ = triesForEachQuestion;
    const bool gaveUp = search(0, bond_.total, [&] {
        ways.push_back(way_);
        return ways.size() > most;
    });
    return gaveUp ? std::nullopt : std::optional(std::move(ways));
}

Remainder::Remainder(const Bond& bond, const Position& position) : total(bond.total)
{
    for (const auto& [cell, weight] : bond.terms) {
        total -= weight * position.digits().valueAt(cell);
        if (position.emptyCells().contains(cell)) {
            (weight > 0 ? plus : minus).insert(cell);
            isPlain = isPlain && std::abs(weight) == 1;
        }
    }
    if (plus.empty()) {
        std::swap(plus, minus);
        total = -total;
    }
}

std::optional<std::vector<DigitSet>> combinationsFor(const Cited& cited, const Bond& bond,
                                                     const Position& position)
{
    const Rules& rules = position.rules();
    const Clue* clue = clueOf(cited, rules);
    const bool allDiffer = clue != nullptr && clue->forbidsRepeats();
    const DigitSet written = allDiffer ? position.digits().digitsIn(bond.cells) : DigitSet{};
    if (bond.terms.empty()) {
        const bool isRun =
            allDiffer && (clue->kind == ClueKind::Renban || bond.cells.size() == rules.side());
        return isRun ? std::optional(runsWith(written, bond.cells.size(), rules)) : std::nullopt;
    }
    const Remainder rest(bond, position);
    const auto seesTheOthers = [&](Cell cell) {
        return (rest.plus - rules.peersOf(cell)).isSingle();
    };
    if (!rest.isPlain || !rest.minus.empty() || !std::ranges::all_of(rest.plus, seesTheOthers)) {
        return std::nullopt;
    }
    return combinationsOf(rest.plus.size(), rest.total, rules.digits() - written);
}

bool fitsAtAGlance(DigitSet combination, const CellSet& cells, const Position& position)
{
    return combination.isSubsetOf(position.digitsFitting(cells)) &&
           std::ranges::all_of(
               cells, [&](Cell cell) { return position.candidates(cell).intersects(combination); });
}

bool canBeArranged(DigitSet combination, const CellSet& cells, const Position& position)
{
    Matching matching{position, combination};
    return std::ranges::all_of(cells, [&](Cell cell) {
        DigitSet untried = combination;
        return matching.seat(cell, untried);
    });
}

} // namespace tokisuji
