#include "core/formats/rules.h"

#include "core/formats/encoding.h"
#include "core/formats/refusal.h"
#include "core/model/design.h"

#include <QRegularExpression>

namespace tokisuji {
namespace {

/// In `pattern`, `%1` is a word that means only a rule, and `%2` one that has other uses too.
QRegularExpression withRuleWords(QString pattern)
{
    pattern.replace(
        "%1", R"((?:anti.?(?:knight|king|queen)|non.?consecutive|kropki|windoku)"
              R"(|thermo(?:meter)?|renban|whisper|palindrome|disjoint|little.?killer)"
              R"(|killer.?cage|extra.?region|between.?line|sudoku.?x(?!-)|x.?sudoku)"
              R"(|(?:entropic|modular|zipper|lockout|region.?sum).?line|girandola)"
              R"(|slow.?thermo(?:meter)?|double.?arrow)"
              R"(|x.?sum(?!s? (?:up )?to)|str8ts|colou?r.?sudoku|対角線|不等号|サムナンプレ)s?)");
    pattern.replace("%2", R"((?:killer|cage|diagonal|jigsaw|arrow|sandwich|hyper|irregular|xv)"
                          R"(|consecutive|(?:knight|king)\S{0,2}.?move|even.?odd|odd.?even)"
                          R"(|fortress|asterisk|argyle|cent(?:er|re).?dot|magic.?square|fog)"
                          R"(|inequalit(?:y|ie)|greater.?than(?! or)|キラー|ジグソー|アロー)s?)");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

template <typename Kind>
bool hasRule(const Rules& rules)
{
    return rules.design().find<Kind>() != nullptr;
}

template <ClueKind... Kinds>
bool hasClue(const Rules& rules)
{
    return (!rules.cluesOf(Kinds).empty() || ...);
}

bool isNonConsecutive(const Rules& rules)
{
    const auto* clues = rules.design().find<Clues>();
    return clues != nullptr && clues->marksEveryConsecutivePair;
}

struct UsualNames {
    const char* pattern;
    bool (*fit)(const Rules& rules);
};

/// A name comes before any other that it begins with.
constexpr std::array usualNames{
    UsualNames{"jigsaw|jigmap|irregular|ジグソー",
               [](const Rules& rules) { return rules.isJigsaw(); }},
    UsualNames{"diagonal|sudoku.?x|x.?sudoku|対角線", hasRule<Diagonals>},
    UsualNames{"windoku|hyper|girandola|asterisk|cent(?:er|re).?dot|colou?r.?sudoku",
               hasRule<ExtraRegions>},
    UsualNames{"extra.?region",
               [](const Rules& rules) {
                   return hasRule<ExtraRegions>(rules) || hasClue<ClueKind::Cage>(rules);
               }},
    UsualNames{"disjoint", hasRule<DisjointGroups>},
    UsualNames{"even.?odd|odd.?even|parity", hasRule<Parity>},
    UsualNames{R"(anti.?knight|knight\S{0,2}.?move)", hasRule<AntiKnight>},
    UsualNames{R"(anti.?king|king\S{0,2}.?move)", hasRule<AntiKing>},
    UsualNames{"killer.?cage|killer|cage|キラー|サムナンプレ", hasClue<ClueKind::Cage>},
    UsualNames{"thermo(?:meter)?|inequalit(?:y|ie)|greater.?than|不等号",
               hasClue<ClueKind::Inequality, ClueKind::Thermometer>},
    UsualNames{"non.?consecutive", isNonConsecutive},
    UsualNames{"consecutive", hasClue<ClueKind::Difference, ClueKind::NoDot, ClueKind::Renban>},
    UsualNames{"kropki|dot|ratio|difference",
               hasClue<ClueKind::Difference, ClueKind::Ratio, ClueKind::NoDot>},
    UsualNames{"xv", hasClue<ClueKind::Xv, ClueKind::NoXv>},
    UsualNames{"arrow|アロー", hasClue<ClueKind::Arrow>},
    UsualNames{"renban", hasClue<ClueKind::Renban>},
    UsualNames{"whisper", hasClue<ClueKind::Whisper>},
    UsualNames{"palindrome", hasClue<ClueKind::Palindrome>},
    UsualNames{"little.?killer|slow.?thermo(?:meter)?|double.?arrow",
               [](const Rules& /*rules*/) { return false; }},
};

/// None if it names only rules that the puzzle has.
std::optional<RuleSign> signOfAnotherRule(const RuleSign& sign, const Rules& rules)
{
    const QString& whole = sign.words.isEmpty() ? sign.name : sign.words;
    const QString rest = withoutNamesOf(rules, whole);
    if (rest == whole || sign.citesCells) {
        return sign;
    }
    if (!sign.words.isEmpty()) {
        return ruleInWords(rest);
    }
    return std::ranges::any_of(rest, [](QChar each) { return each.isLetter(); })
               ? std::optional(sign)
               : std::nullopt;
}

} // namespace

std::optional<RuleSign> ruleInWords(const QString& text)
{
    static const QRegularExpression mention = withRuleWords(
        R"((?<![a-z])(?<!no |not |non-)(?:%1|%2)(?![a-z]|\W{0,4}(?:false|no|none|off|0)\b))");
    // A field or a line that begins with it, is only it or announces it; or a sentence of rules.
    static const QRegularExpression statement = withRuleWords(
        R"((?:^|[,;\t|(#])[^\pL,;\t|(#]*+(?:%1(?![a-z])|(?:cage|arrow|sandwich)\D{0,9}\d)"
        R"(|(?!killer|キラー)%2(?: sudoku)?\W*?(?:$|[,;\t|])|%2\W{1,4}(?:true|yes|on)\W*$)"
        R"(|(?:(?:extra |special )?rules?|variants?|constraints?|type|ルール) ?[:=]))"
        R"(|\b(?:must|cannot|can't|may not|contains?|sums? to|appl(?:y|ies))\b)");
    // Cells after a rule's name, a bare list of cells, or cells that are compared or added.
    static const QRegularExpression clue = withRuleWords(
        R"(^\PL*+(?:%1|%2|sum|total|odd|even|dot|white|black|region|clone)(?![a-z]).{0,40}?)"
        R"((?:\br\d\d?c\d|\b[a-i]\d[ ,+-]+[a-i]\d\b|\(\d, ?\d\)))"
        R"(|\br\dc\d(?: ?[<>+] ?r\dc\d|\W{1,3}(?:is )?(?:odd|even)\W*$))"
        R"(|^\d\d? ?[:=] ?(?:[a-i]\d[ ,+]*+){2,9}$)"
        R"(|^\W*+(?:[a-z]{1,20}+\b)?\PL{0,12}+(?:r\dc\d[ ,;-]*+){2,81}+\W{0,4}\d{0,2}$)");
    if (text.size() < 3 || std::ranges::none_of(text, [](QChar each) { return each.isLetter(); })) {
        return std::nullopt;
    }
    const QRegularExpressionMatch named = mention.match(text);
    const bool citesCells = clue.match(text).hasMatch();
    if (!citesCells && !named.hasMatch()) {
        return std::nullopt;
    }
    return RuleSign{excerpt(citesCells ? text.trimmed().left(limits::ruleName) : named.captured()),
                    citesCells || statement.match(text).hasMatch(), citesCells, text};
}

bool namesRule(const QString& name)
{
    static const QRegularExpression rule = withRuleWords(
        R"((?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))(?:%1|%2|constraints?|regions|jigmap|knights?))"
        R"((?:sudoku)?(?-i:(?![a-z]))|cages|diag(?:onal|$)|region.?sum|extra.?rule)"
        R"(|^(?:odd|even|m(?:in|ax)imum)s?.?cells$|^(?:odd|even)s?$)"
        R"(|^(?:dots|quadruples?|clones?|skyscrapers|ratios?|differences?|parity|sums|is.?x|modular|entropic|zippers?)$)");
    return rule.match(name).hasMatch();
}

QString withoutNamesOf(const Rules& rules, QString text)
{
    static const QRegularExpression anyName = [] {
        QStringList patterns;
        std::ranges::transform(usualNames, std::back_inserter(patterns), &UsualNames::pattern);
        return QRegularExpression("(?i)(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))(?:(" +
                                  patterns.join(u")|(") + "))s?(?:sudoku)?(?-i:(?![a-z]))");
    }();
    if (rules.isClassic()) {
        return text;
    }
    qsizetype removed = 0;
    for (const QRegularExpressionMatch& match : anyName.globalMatch(text)) {
        if (usualNames.at(match.lastCapturedIndex() - 1).fit(rules)) {
            text.remove(match.capturedStart() - removed, match.capturedLength());
            removed += match.capturedLength();
        }
    }
    return text;
}

void applyRule(const RuleSign& sign, Record& record)
{
    const auto* state = record.state();
    const std::optional<RuleSign> other =
        state != nullptr ? signOfAnotherRule(sign, state->rules()) : std::nullopt;
    if (other && other->certain && sign.certain) {
        record = {record.line, Refusal::variant(other->name).fault()};
    } else if (other && !record.proviso) {
        record.proviso = {Proviso::Ground::Words, Refusal::variant(other->name).fault()};
    }
}

} // namespace tokisuji
