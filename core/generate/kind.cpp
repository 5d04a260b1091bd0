#include "core/generate/kind.h"

namespace tokisuji {
namespace {

constexpr std::array<std::string_view, allVariants.size()> variantIds{
    "diagonal",  "jigsaw",      "windoku",    "disjoint",    "even-odd",        "anti-knight",
    "anti-king", "killer",      "inequality", "consecutive", "non-consecutive", "kropki",
    "xv",        "thermometer", "arrow",      "renban",      "whisper",         "palindrome"};
static_assert(!variantIds.back().empty(), "each Variant has an id, in its order");

struct AddVariantsOf {
    std::set<Variant>& variants;

    void operator()(const Diagonals& /*rule*/) const { variants.insert(Variant::Diagonal); }
    void operator()(const ExtraRegions& /*rule*/) const { variants.insert(Variant::Windoku); }
    void operator()(const DisjointGroups& /*rule*/) const { variants.insert(Variant::Disjoint); }
    void operator()(const Parity& /*rule*/) const { variants.insert(Variant::EvenOdd); }
    void operator()(const AntiKnight& /*rule*/) const { variants.insert(Variant::AntiKnight); }
    void operator()(const AntiKing& /*rule*/) const { variants.insert(Variant::AntiKing); }
    void operator()(const Clues& clues) const
    {
        for (const auto& [kind, variant] : {std::pair(ClueKind::Cage, Variant::Killer),
                                            {ClueKind::Inequality, Variant::Inequality},
                                            {ClueKind::Xv, Variant::Xv},
                                            {ClueKind::Thermometer, Variant::Thermometer},
                                            {ClueKind::Arrow, Variant::Arrow},
                                            {ClueKind::Renban, Variant::Renban},
                                            {ClueKind::Whisper, Variant::Whisper},
                                            {ClueKind::Palindrome, Variant::Palindrome}}) {
            if (clues.has(kind) || (kind == ClueKind::Xv && clues.marksEveryXv)) {
                variants.insert(variant);
            }
        }
        if (clues.has(ClueKind::Ratio) || clues.marksEveryDouble) {
            variants.insert(Variant::Kropki);
        } else if (clues.has(ClueKind::Difference)) {
            variants.insert(Variant::Consecutive);
        } else if (clues.marksEveryConsecutivePair) {
            variants.insert(Variant::NonConsecutive);
        }
    }
};

} // namespace

std::string_view idOf(Variant variant)
{
    return variantIds.at(static_cast<int>(variant));
}

std::optional<Variant> variantWithId(std::string_view id)
{
    const auto* found = std::ranges::find(allVariants, id, [](Variant each) { return idOf(each); });
    return found == allVariants.end() ? std::nullopt : std::optional(*found);
}

GridKind GridKind::of(const Rules& rules)
{
    GridKind kind{rules.side()};
    if (rules.isJigsaw()) {
        kind.variants.insert(Variant::Jigsaw);
    }
    for (const Rule& rule : rules.design().rules) {
        std::visit(AddVariantsOf{kind.variants}, rule);
    }
    return kind;
}

Design GridKind::commonDesign() const
{
    Design design = Design::plain(side);
    for (const Variant variant : variants) {
        switch (variant) {
        case Variant::Diagonal:
            design.rules.emplace_back(Diagonals{});
            break;
        case Variant::Windoku:
            design.rules.emplace_back(
                ExtraRegions::windows(usualBoxOf(side).value_or(BoxShape{1, side})));
            break;
        case Variant::Disjoint:
            design.rules.emplace_back(DisjointGroups{});
            break;
        case Variant::AntiKnight:
            design.rules.emplace_back(AntiKnight{});
            break;
        case Variant::AntiKing:
            design.rules.emplace_back(AntiKing{});
            break;
        case Variant::NonConsecutive:
            design.rules.emplace_back(Clues{.marksEveryConsecutivePair = true});
            break;
        // Each puzzle of these has its own regions, cells or clues.
        case Variant::Jigsaw:
        case Variant::EvenOdd:
        case Variant::Killer:
        case Variant::Inequality:
        case Variant::Consecutive:
        case Variant::Kropki:
        case Variant::Xv:
        case Variant::Thermometer:
        case Variant::Arrow:
        case Variant::Renban:
        case Variant::Whisper:
        case Variant::Palindrome:
            break;
        }
    }
    return design;
}

} // namespace tokisuji
