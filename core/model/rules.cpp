#include "core/model/rules.h"

#include "core/model/design.h"

#include <atomic>
#include <stdexcept>

namespace tokisuji {
namespace {

const Design& classicDesign()
{
    static const Design design = Design::plain(classicSide);
    return design;
}

struct ConflictTable {
    explicit ConflictTable(const Rules& rules)
    {
        conflicts.reserve(static_cast<std::size_t>(rules.cells().size()) * rules.side());
        for (const Cell cell : rules.cells()) {
            starts[cell] = static_cast<int>(conflicts.size());
            for (const Digit digit : rules.digits()) {
                conflicts.push_back(everyCandidate(rules.digits() - DigitSet{digit}, {cell}) |
                                    everyCandidate({digit}, rules.peersOf(cell)));
            }
        }
    }

    const CandidateSet& operator[](Candidate candidate) const
    {
        return conflicts[isClassicOnly ? candidate.index()
                                       : starts[candidate.cell()] + candidate.digit().index()];
    }

    Table<Cell, int> starts;
    std::vector<CandidateSet> conflicts;
};

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): Rules::Shared holds one, and g++ wants it visible.
struct ClueIndex {
    explicit ClueIndex(const Design& design)
    {
        const auto* rule = design.find<Clues>();
        clues = rule != nullptr ? rule->withBareEdges(design.side) : std::vector<Clue>{};
        for (const Clue& clue : clues) {
            const ClueId id = ClueId::fromIndex(static_cast<int>(bonds.size()));
            byKind.at(static_cast<int>(clue.kind)).push_back(id);
            for (const Cell cell : bonds.emplace_back(bondOf(clue, *rule, design.side)).cells) {
                byCell[cell].push_back(id);
            }
        }
    }

    std::vector<Clue> clues;
    std::vector<Bond> bonds;
    std::array<std::vector<ClueId>, static_cast<int>(ClueKind::NoXv) + 1> byKind;
    Table<Cell, std::vector<ClueId>> byCell;
};

struct Rules::Shared {
    explicit Shared(Design stated)
        : design(std::move(stated)), geometry(geometryOf(design)), index(design)
    {
    }

    Design design;
    Geometry geometry;
    ClueIndex index;
    std::array<Derived, 12> derived;
};

Rules::Rules(const Design& design)
{
    if (flawIn(design)) {
        throw std::invalid_argument("no grid has this design");
    }
    if (Design tidy = tidied(design); tidy != classicDesign()) {
        shared_ = std::make_shared<Shared>(std::move(tidy));
        geometry_ = &shared_->geometry;
    }
}

const Design& Rules::design() const
{
    return isClassic() ? classicDesign() : shared_->design;
}

bool Rules::operator==(const Rules& other) const
{
    return shared_ == other.shared_ || design() == other.design();
}

int Rules::newKindOfTables()
{
    static std::atomic<int> kinds = 0;
    return kinds++;
}

Rules::Derived& Rules::derivedAt(int number) const
{
    return shared_->derived.at(number);
}

CellSet Rules::cellsOf(HouseSet houses) const
{
    CellSet found;
    for (const House house : houses) {
        found |= cellsOf(house);
    }
    return found;
}

HouseSet Rules::housesHolding(const CellSet& cells) const
{
    HouseSet found = houses();
    for (const Cell cell : cells) {
        found &= housesOf(cell);
    }
    return found;
}

HouseSet Rules::housesTouching(const CellSet& cells) const
{
    HouseSet found;
    for (const Cell cell : cells) {
        found |= housesOf(cell);
    }
    return found;
}

CellSet Rules::commonPeersOf(const CellSet& cells) const
{
    CellSet peers = this->cells();
    for (const Cell cell : cells) {
        peers &= peersOf(cell);
    }
    return peers;
}

std::optional<Leap> Rules::leapBetween(Cell first, Cell second) const
{
    if (!peersOf(first).contains(second) || housesOf(first).intersects(housesOf(second))) {
        return std::nullopt;
    }
    for (const ClueId id : cluesAt(first)) {
        if (clue(id).forbidsRepeats() && bond(id).cells.contains(second)) {
            return clue(id).kind == ClueKind::Cage ? Leap::Cage : Leap::Renban;
        }
    }
    if (AntiKnight::joins(first, second)) {
        return Leap::Knight;
    }
    if (AntiKing::joins(first, second)) {
        return Leap::King;
    }
    throw std::logic_error("A rule keeps two cells apart, but has no Leap to say so.");
}

std::span<const Clue> Rules::clues() const
{
    return isClassic() ? std::span<const Clue>() : shared_->index.clues;
}

const Bond& Rules::bond(ClueId id) const
{
    return shared_->index.bonds[id.index()];
}

std::span<const ClueId> Rules::cluesOf(ClueKind kind) const
{
    return isClassic() ? std::span<const ClueId>()
                       : shared_->index.byKind.at(static_cast<int>(kind));
}

std::span<const ClueId> Rules::cluesAt(Cell cell) const
{
    return isClassic() ? std::span<const ClueId>() : shared_->index.byCell[cell];
}

DigitSet Rules::digitsAllowedIn(Cell cell) const
{
    return digits().where([&](Digit digit) { return cellsAllowing(digit).contains(cell); });
}

const CandidateSet& Rules::conflictsOf(Candidate candidate) const
{
    return derived<ConflictTable>()[candidate];
}

CandidateSet Rules::conflictsOfAll(const CandidateSet& candidates) const
{
    const auto& table = derived<ConflictTable>();
    CandidateSet common = CandidateSet::all();
    for (const Candidate candidate : candidates) {
        common &= table[candidate];
    }
    return common;
}

} // namespace tokisuji
