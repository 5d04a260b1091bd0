#include "ui/text/names.h"

namespace tokisuji {
namespace {

struct SizeNames {
    const char* naked;
    const char* hidden;
};

const SizeNames& namesOfSize(int size)
{
    static constexpr auto fromTwo = std::to_array<SizeNames>({
        {QT_TRANSLATE_NOOP("Words", "Naked Pair"), QT_TRANSLATE_NOOP("Words", "Hidden Pair")},
        {QT_TRANSLATE_NOOP("Words", "Naked Triple"), QT_TRANSLATE_NOOP("Words", "Hidden Triple")},
        {QT_TRANSLATE_NOOP("Words", "Naked Quad"), QT_TRANSLATE_NOOP("Words", "Hidden Quad")},
        {QT_TRANSLATE_NOOP("Words", "Naked Quintuple"),
         QT_TRANSLATE_NOOP("Words", "Hidden Quintuple")},
        {QT_TRANSLATE_NOOP("Words", "Naked Sextuple"),
         QT_TRANSLATE_NOOP("Words", "Hidden Sextuple")},
        {QT_TRANSLATE_NOOP("Words", "Naked Septuple"),
         QT_TRANSLATE_NOOP("Words", "Hidden Septuple")},
    });
    return fromTwo.at(size - 2);
}

QString nameOfTuple(Side side, int size, Language language)
{
    constexpr int largestWithAName = 7;
    static constexpr SizeNames bySize{QT_TRANSLATE_NOOP("Words", "Naked Tuple of %1"),
                                      QT_TRANSLATE_NOOP("Words", "Hidden Tuple of %1")};
    const SizeNames& names = size <= largestWithAName ? namesOfSize(size) : bySize;
    return wordsIn(language, side == Side::Naked ? names.naked : names.hidden)
        .replace("%1", QString::number(size));
}

const char* sourceNameOf(Technique technique)
{
    switch (technique) {
    case Technique::FullHouse:
        return QT_TRANSLATE_NOOP("Words", "Full House");
    case Technique::HiddenSingle:
        return QT_TRANSLATE_NOOP("Words", "Hidden Single");
    case Technique::NakedSingle:
        return QT_TRANSLATE_NOOP("Words", "Naked Single");
    case Technique::Pointing:
        return QT_TRANSLATE_NOOP("Words", "Pointing");
    case Technique::Claiming:
        return QT_TRANSLATE_NOOP("Words", "Claiming");
    case Technique::NakedPair:
    case Technique::NakedTriple:
    case Technique::NakedQuad:
        return namesOfSize(infoOf(technique).size).naked;
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
    case Technique::HiddenQuad:
        return namesOfSize(infoOf(technique).size).hidden;
    case Technique::XWing:
        return QT_TRANSLATE_NOOP("Words", "X-Wing");
    case Technique::Swordfish:
        return QT_TRANSLATE_NOOP("Words", "Swordfish");
    case Technique::Jellyfish:
        return QT_TRANSLATE_NOOP("Words", "Jellyfish");
    case Technique::LawOfLeftovers:
        return QT_TRANSLATE_NOOP("Words", "Law of Leftovers");
    case Technique::LargeNakedTuple:
        return QT_TRANSLATE_NOOP("Words", "Large Naked Tuple");
    case Technique::LargeHiddenTuple:
        return QT_TRANSLATE_NOOP("Words", "Large Hidden Tuple");
    case Technique::LastOfSum:
        return QT_TRANSLATE_NOOP("Words", "Last Cell of a Sum");
    case Technique::CageCombination:
        return QT_TRANSLATE_NOOP("Words", "Cage Combinations");
    case Technique::Inequality:
        return QT_TRANSLATE_NOOP("Words", "Chain of Signs");
    case Technique::Thermometer:
        return QT_TRANSLATE_NOOP("Words", "Thermometer Limits");
    case Technique::MarkedPair:
        return QT_TRANSLATE_NOOP("Words", "Marked Neighbours");
    case Technique::UnmarkedPair:
        return QT_TRANSLATE_NOOP("Words", "Unmarked Neighbours");
    case Technique::Palindrome:
        return QT_TRANSLATE_NOOP("Words", "Palindrome Twins");
    case Technique::Whisper:
        return QT_TRANSLATE_NOOP("Words", "Whisper Neighbours");
    case Technique::Renban:
        return QT_TRANSLATE_NOOP("Words", "Renban Runs");
    case Technique::ArrowLimits:
        return QT_TRANSLATE_NOOP("Words", "Arrow Limits");
    case Technique::RuleOf45:
        return QT_TRANSLATE_NOOP("Words", "Rule of 45");
    case Technique::CageSingle:
        return QT_TRANSLATE_NOOP("Words", "Digit a Cage Must Hold");
    case Technique::Arrangement:
        return QT_TRANSLATE_NOOP("Words", "Arrangements");
    case Technique::CagePointing:
        return QT_TRANSLATE_NOOP("Words", "Pointing Cage");
    case Technique::CageClaiming:
        return QT_TRANSLATE_NOOP("Words", "Digit Confined to a Cage");
    case Technique::InniesAndOuties:
        return QT_TRANSLATE_NOOP("Words", "Innies and Outies");
    case Technique::CluePointing:
        return QT_TRANSLATE_NOOP("Words", "Pointing Clue");
    case Technique::InnieOutieDifference:
        return QT_TRANSLATE_NOOP("Words", "Innie-Outie Difference");
    case Technique::Skyscraper:
        return QT_TRANSLATE_NOOP("Words", "Skyscraper");
    case Technique::TwoStringKite:
        return QT_TRANSLATE_NOOP("Words", "2-String Kite");
    case Technique::TurbotFish:
        return QT_TRANSLATE_NOOP("Words", "Turbot Fish");
    case Technique::EmptyRectangle:
        return QT_TRANSLATE_NOOP("Words", "Empty Rectangle");
    case Technique::XyWing:
        return QT_TRANSLATE_NOOP("Words", "XY-Wing");
    case Technique::XyzWing:
        return QT_TRANSLATE_NOOP("Words", "XYZ-Wing");
    case Technique::WWing:
        return QT_TRANSLATE_NOOP("Words", "W-Wing");
    case Technique::RemotePair:
        return QT_TRANSLATE_NOOP("Words", "Remote Pair");
    case Technique::UniqueRectangle1:
        return QT_TRANSLATE_NOOP("Words", "Unique Rectangle 1");
    case Technique::UniqueRectangle2:
        return QT_TRANSLATE_NOOP("Words", "Unique Rectangle 2");
    case Technique::UniqueRectangle3:
        return QT_TRANSLATE_NOOP("Words", "Unique Rectangle 3");
    case Technique::UniqueRectangle4:
        return QT_TRANSLATE_NOOP("Words", "Unique Rectangle 4");
    case Technique::UniqueRectangle5:
        return QT_TRANSLATE_NOOP("Words", "Unique Rectangle 5");
    case Technique::UniqueRectangle6:
        return QT_TRANSLATE_NOOP("Words", "Unique Rectangle 6");
    case Technique::HiddenRectangle:
        return QT_TRANSLATE_NOOP("Words", "Hidden Rectangle");
    case Technique::AvoidableRectangle:
        return QT_TRANSLATE_NOOP("Words", "Avoidable Rectangle");
    case Technique::BugPlusOne:
        return QT_TRANSLATE_NOOP("Words", "BUG+1");
    case Technique::FinnedXWing:
        return QT_TRANSLATE_NOOP("Words", "Finned X-Wing");
    case Technique::SashimiXWing:
        return QT_TRANSLATE_NOOP("Words", "Sashimi X-Wing");
    case Technique::SimpleColors:
        return QT_TRANSLATE_NOOP("Words", "Simple Colours");
    case Technique::FinnedSwordfish:
        return QT_TRANSLATE_NOOP("Words", "Finned Swordfish");
    case Technique::SashimiSwordfish:
        return QT_TRANSLATE_NOOP("Words", "Sashimi Swordfish");
    case Technique::FinnedJellyfish:
        return QT_TRANSLATE_NOOP("Words", "Finned Jellyfish");
    case Technique::SashimiJellyfish:
        return QT_TRANSLATE_NOOP("Words", "Sashimi Jellyfish");
    case Technique::MultiColors:
        return QT_TRANSLATE_NOOP("Words", "Multi-Colours");
    case Technique::UniqueLoop:
        return QT_TRANSLATE_NOOP("Words", "Unique Loop");
    case Technique::BugPlusN:
        return QT_TRANSLATE_NOOP("Words", "BUG+n");
    case Technique::XChain:
        return QT_TRANSLATE_NOOP("Words", "X-Chain");
    case Technique::XyChain:
        return QT_TRANSLATE_NOOP("Words", "XY-Chain");
    case Technique::WxyzWing:
        return QT_TRANSLATE_NOOP("Words", "WXYZ-Wing");
    case Technique::AlignedPair:
        return QT_TRANSLATE_NOOP("Words", "Aligned Pair Exclusion");
    case Technique::Medusa:
        return QT_TRANSLATE_NOOP("Words", "3D Medusa");
    case Technique::SueDeCoq:
        return QT_TRANSLATE_NOOP("Words", "Sue de Coq");
    case Technique::Aic:
        return QT_TRANSLATE_NOOP("Words", "AIC");
    case Technique::GroupedAic:
        return QT_TRANSLATE_NOOP("Words", "Grouped AIC");
    case Technique::AlsXz:
        return QT_TRANSLATE_NOOP("Words", "ALS-XZ");
    case Technique::AlsXyWing:
        return QT_TRANSLATE_NOOP("Words", "ALS-XY-Wing");
    case Technique::AlsChain:
        return QT_TRANSLATE_NOOP("Words", "ALS Chain");
    case Technique::AlsAic:
        return QT_TRANSLATE_NOOP("Words", "AIC with ALS");
    case Technique::DeathBlossom:
        return QT_TRANSLATE_NOOP("Words", "Death Blossom");
    case Technique::FrankenFish:
        return QT_TRANSLATE_NOOP("Words", "Franken Fish");
    case Technique::MutantFish:
        return QT_TRANSLATE_NOOP("Words", "Mutant Fish");
    case Technique::ForcingChain:
        return QT_TRANSLATE_NOOP("Words", "Forcing Chain");
    case Technique::Msls:
        return QT_TRANSLATE_NOOP("Words", "Multi-Sector Locked Set");
    case Technique::JuniorExocet:
        return QT_TRANSLATE_NOOP("Words", "Junior Exocet");
    case Technique::ForcingNet:
        return QT_TRANSLATE_NOOP("Words", "Forcing Net");
    case Technique::NestedForcingNet:
        return QT_TRANSLATE_NOOP("Words", "Nested Forcing Net");
    }
    return "";
}

} // namespace

QString nameOf(Count count)
{
    static constexpr std::array words{
        QT_TRANSLATE_NOOP("Words", "one"),   QT_TRANSLATE_NOOP("Words", "two"),
        QT_TRANSLATE_NOOP("Words", "three"), QT_TRANSLATE_NOOP("Words", "four"),
        QT_TRANSLATE_NOOP("Words", "five"),  QT_TRANSLATE_NOOP("Words", "six"),
        QT_TRANSLATE_NOOP("Words", "seven"), QT_TRANSLATE_NOOP("Words", "eight"),
        QT_TRANSLATE_NOOP("Words", "nine")};
    return count.value <= std::ssize(words) ? Words::tr(words.at(count.value - 1))
                                            : QString::number(count.value);
}

QString nameOf(Letter letter)
{
    constexpr int alphabet = 26;
    return QString(letter.index / alphabet + 1, QChar(u'A' + letter.index % alphabet));
}

QString nameOf(const Part& part)
{
    switch (part.name) {
    case PartName::None:
        break;
    case PartName::Set:
        return nameOf(part.letter);
    case PartName::Petal:
        return Words::tr("petal %1").arg(nameOf(part.letter));
    case PartName::Pivot:
        return Words::tr("pivot");
    case PartName::Wing:
        return Words::tr("wing");
    case PartName::Pair:
        return Words::tr("pair");
    case PartName::Bridge:
        return Words::tr("bridge");
    case PartName::Roof:
        return Words::tr("roof");
    case PartName::Floor:
        return Words::tr("floor");
    case PartName::Near:
        return Words::tr("near");
    case PartName::Far:
        return Words::tr("far");
    case PartName::Cross:
        return Words::tr("cross");
    case PartName::Fin:
        return Words::tr("fin");
    case PartName::Stem:
        return Words::tr("stem");
    case PartName::Core:
        return Words::tr("core");
    case PartName::Base:
        return Words::tr("base");
    case PartName::Target:
        return Words::tr("target");
    case PartName::Extra:
        return Words::tr("extra");
    case PartName::Start:
        return Words::tr("start");
    case PartName::End:
        return Words::tr("end");
    case PartName::Inner:
        return Words::tr("inner");
    case PartName::Inside:
        return Words::tr("inside");
    case PartName::Outside:
        return Words::tr("outside");
    case PartName::NoDigit:
        return Words::tr("no digit");
    case PartName::NoPlace:
        return Words::tr("no place");
    case PartName::Next:
        return Words::tr("next: %1").arg(part.digit ? nameOf(*part.digit) : QString());
    }
    return {};
}

QString nameOf(Level level)
{
    switch (level) {
    case Level::Beginner:
        return Words::tr("Beginner");
    case Level::Easy:
        return Words::tr("Easy");
    case Level::Medium:
        return Words::tr("Medium");
    case Level::Hard:
        return Words::tr("Hard");
    case Level::Expert:
        return Words::tr("Expert");
    case Level::Master:
        return Words::tr("Master");
    case Level::Extreme:
        return Words::tr("Extreme");
    }
    return {};
}

QString nameOf(Technique technique, Language language)
{
    return wordsIn(language, sourceNameOf(technique));
}

QString nameOf(const Tuple& tuple, Language language)
{
    return nameOfTuple(tuple.side, tuple.size(), language);
}

QString titleOf(const Step& step, const Explanation& explanation, Language language)
{
    if (explanation.counterpart) {
        return nameOf(*explanation.counterpart, language);
    }
    const Family family = infoOf(step.technique).family;
    if (family == Family::NakedTuple || family == Family::HiddenTuple) {
        return nameOfTuple(family == Family::NakedTuple ? Side::Naked : Side::Hidden,
                           step.premises.size(), language);
    }
    return nameOf(step.technique, language);
}

QString whatIfTitle()
{
    return Words::tr("Try it and see");
}

QString levelWithStars(std::optional<Level> level)
{
    if (!level) {
        return Words::tr("Beyond Hard");
    }
    return nameOf(*level) + u' ' + QString(static_cast<int>(*level) + 1, u'★');
}

QString needsOf(Level level)
{
    switch (level) {
    case Level::Beginner:
        return Words::tr("Scanning for a digit's only place");
    case Level::Easy:
        return Words::tr("Also cells with one digit left");
    case Level::Medium:
        return Words::tr("Pencil marks, pointing and pairs");
    case Level::Hard:
        return Words::tr("Triples, quads and fish");
    case Level::Expert:
        return Words::tr("Wings, short chains and rectangles");
    case Level::Master:
        return Words::tr("Long chains and almost locked sets");
    case Level::Extreme:
        break;
    }
    return Words::tr("Forcing chains and nets");
}

QString clockText(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss parts(time);
    const QString tail = QStringLiteral("%1:%2")
                             .arg(qint64{parts.minutes().count()}, 2, 10, QChar(u'0'))
                             .arg(qint64{parts.seconds().count()}, 2, 10, QChar(u'0'));
    return parts.hours().count() == 0 ? tail : QString::number(parts.hours().count()) + u':' + tail;
}

} // namespace tokisuji
