#include "core/formats/design_text.h"

#include "core/formats/clue_text.h"
#include "core/formats/encoding.h"
#include "core/formats/qt_notation.h"
#include "core/formats/refusal.h"

#include <QMap>
#include <QRegularExpression>

#include <deque>

namespace tokisuji {
namespace {

template <typename SymbolOf>
QString mapOfCells(const Rules& rules, const SymbolOf& symbolOf)
{
    QString map;
    for (const Cell cell : rules.cells()) {
        map += QChar(symbolOf(cell));
    }
    return map;
}

struct TextOfRule {
    const Rules& rules;

    QString operator()(const Diagonals& rule) const
    {
        if (rule.falling && rule.rising) {
            return "diagonal";
        }
        return rule.falling ? "diagonal=falling" : "diagonal=rising";
    }
    QString operator()(const ExtraRegions& rule) const
    {
        if (rules.box() && rule == ExtraRegions::windows(*rules.box())) {
            return "windoku";
        }
        QStringList regions;
        for (const CellSet& region : rule.regions) {
            QString& names = regions.emplace_back();
            for (const Cell cell : region) {
                names += fromAscii(notation(cell));
            }
        }
        return "extra=" + regions.join(u'+');
    }
    QString operator()(const DisjointGroups& /*rule*/) const { return "disjoint"; }
    QString operator()(const Parity& rule) const
    {
        return "even-odd=" + mapOfCells(rules, [&](Cell cell) {
                   const char16_t otherwise = rule.odd.contains(cell) ? u'o' : u'-';
                   return rule.even.contains(cell) ? u'e' : otherwise;
               });
    }
    QString operator()(const AntiKnight& /*rule*/) const { return "anti-knight"; }
    QString operator()(const AntiKing& /*rule*/) const { return "anti-king"; }
    QString operator()(const Clues& rule) const { return termsOfClues(rule).join(u','); }
};

/// Empty for the usual boxes.
QString textOfRegions(const Rules& rules)
{
    if (rules.isJigsaw()) {
        return "jigsaw=" +
               mapOfCells(rules, [&](Cell cell) { return u'a' + regionNumberOf(cell, rules); });
    }
    const std::optional<BoxShape> box = rules.box();
    if (!box) {
        return "boxes=none";
    }
    return hasUsualBoxes(rules) ? QString()
                                : QStringLiteral("boxes=%1x%2").arg(box->height).arg(box->width);
}

/// One `name` or `name=value` of the text.
struct Term {
    QString name;
    QString value;
    /// A grid of the right side.
    const Rules& plain;

    Refusal damaged() const { return Refusal::damaged(name); }

    const QString& map(QStringView symbols) const
    {
        const auto isSymbol = [&](QChar each) { return symbols.contains(each); };
        if (value.size() != plain.cellCount() || !std::ranges::all_of(value, isSymbol)) {
            throw damaged();
        }
        return value;
    }

    BoxShape box() const
    {
        const int height = value.section(u'x', 0, 0).toInt();
        const int width = value.section(u'x', 1).toInt();
        return height > 0 && qint64{height} * width == plain.side() ? BoxShape{height, width}
                                                                    : throw damaged();
    }

    std::vector<CellSet> jigsaw() const
    {
        const QByteArray letters = map(u"abcdefghijklmnop").toLatin1();
        return regionsLabelled(std::vector<int>(letters.begin(), letters.end()), plain.side());
    }

    Diagonals diagonals() const
    {
        if (!value.isEmpty() && value != u"falling" && value != u"rising") {
            throw damaged();
        }
        return {value != u"rising", value != u"falling"};
    }

    ExtraRegions extraRegions() const
    {
        ExtraRegions rule;
        for (const QString& names : value.split(u'+')) {
            CellSet& region = rule.regions.emplace_back();
            for (const QString& rest : names.split(u'r', Qt::SkipEmptyParts)) {
                const auto cell = fromNotation<Cell>('r' + rest.toStdString(), plain);
                region.insert(cell ? *cell : throw damaged());
            }
        }
        return rule;
    }

    Parity parity() const
    {
        const QString& symbols = map(u"eo-");
        const auto cellsWith = [&](QChar symbol) {
            return plain.cells().where(
                [&](Cell cell) { return symbols[plain.numberOf(cell)] == symbol; });
        };
        return {cellsWith(u'e'), cellsWith(u'o')};
    }

    /// `box` is the shape of the boxes stated so far.
    Rule rule(std::optional<BoxShape> box) const
    {
        if (name == u"diagonal") {
            return diagonals();
        }
        if (name == u"extra") {
            return extraRegions();
        }
        if (name == u"even-odd") {
            return parity();
        }
        if (!value.isEmpty()) {
            throw Refusal::variant(excerpt((name + u'=' + value).left(limits::ruleName)));
        }
        if (name == u"windoku") {
            return ExtraRegions::windows(box ? *box : throw damaged());
        }
        for (const Rule& rule : std::array<Rule, 3>{DisjointGroups{}, AntiKnight{}, AntiKing{}}) {
            if (name == std::visit(TextOfRule{plain}, rule)) {
                return rule;
            }
        }
        throw Refusal::variant(excerpt(name.left(limits::ruleName)));
    }
};

} // namespace

QString designText(const Rules& rules)
{
    QStringList terms{QStringLiteral("%1x%1").arg(rules.side()), textOfRegions(rules)};
    for (const Rule& rule : rules.design().rules) {
        terms << std::visit(TextOfRule{rules}, rule);
    }
    terms.removeAll(QString());
    return terms.join(u',');
}

Rules rulesInText(QStringView text)
{
    static const QRegularExpression size(QStringLiteral(R"(^([0-9]{1,4})x\1$)"));
    QStringList terms = text.toString().split(u',');
    const QRegularExpressionMatch match = size.match(terms.takeFirst());
    requireOf("rules", match.hasMatch());
    const Rules plain = plainRules(match.captured(1).toInt());
    Design design = plain.design();
    std::optional<BoxShape> box = plain.box();
    Clues clues;
    terms.removeAll(QString());
    for (const QString& each : terms) {
        const Term term{each.section(u'=', 0, 0), each.section(u'=', 1), plain};
        if (term.name == u"jigsaw") {
            design.regions = term.jigsaw();
        } else if (each == u"boxes=none") {
            design.regions.clear();
        } else if (term.name == u"boxes") {
            box = term.box();
            design.regions = boxesOf(*box);
        } else if (!addClueTerm(term.name, term.value, clues)) {
            design.rules.push_back(term.rule(box));
        }
    }
    if (!clues.isIdle()) {
        design.rules.emplace_back(std::move(clues));
    }
    return rulesOf(design);
}

Rules rulesOf(const Design& design)
{
    if (design.rules.empty() && design == plainRules(design.side).design()) {
        return plainRules(design.side);
    }
    // The puzzles of a file mostly have the same rules, and so can share their tables.
    constexpr std::size_t mostKept = 4;
    static thread_local std::deque<std::pair<Design, Rules>> recent;
    for (const auto& [known, rules] : recent) {
        if (known == design) {
            return rules;
        }
    }
    if (const auto* clues = design.find<Clues>()) {
        checkClues(*clues, design.side);
    }
    try {
        recent.emplace_front(design, Rules(design));
    } catch (const std::invalid_argument&) {
        const std::optional<DesignFlaw> flaw = flawIn(design);
        if (!flaw || !flaw->rule) {
            throw Refusal(Formats::tr("The regions do not divide the grid into parts of %1 cells.")
                              .arg(design.side));
        }
        const QString rule = std::visit(TextOfRule{plainRules(design.side)}, *flaw->rule);
        throw Refusal(Formats::tr("The rule “%1” does not fit this grid, or is stated twice.")
                          .arg(rule.section(u'=', 0, 0)));
    }
    recent.resize(std::min(recent.size(), mostKept));
    return recent.front().second;
}

const Rules& plainRules(qint64 side)
{
    static const std::vector<Rules> bySide = [] {
        std::vector<Rules> all;
        for (int each = smallestSide; each <= largestSide; ++each) {
            all.emplace_back(Design::plain(each));
        }
        return all;
    }();
    if (side < smallestSide || side > largestSide) {
        throw Refusal::size(side);
    }
    return bySide[side - smallestSide];
}

bool hasUsualBoxes(const Rules& rules)
{
    return rules.box() && rules.box() == usualBoxOf(rules.side());
}

int regionNumberOf(Cell cell, const Rules& rules)
{
    const HouseSet box = rules.housesOf(cell) & rules.boxes();
    return box.empty() ? cell.row() : box.first().number();
}

std::vector<CellSet> regionsLabelled(std::span<const int> labels, int side)
{
    QMap<int, CellSet> byLabel;
    for (int number = 0; const int label : labels) {
        byLabel[label].insert(Cell::at(number / side, number % side));
        ++number;
    }
    return {byLabel.begin(), byLabel.end()};
}

} // namespace tokisuji
