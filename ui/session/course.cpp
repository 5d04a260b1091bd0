#include "ui/session/course.h"

#include "core/formats/library_line.h"
#include "core/formats/qt_notation.h"
#include "core/generate/disguise.h"
#include "core/learn/reflection.h"
#include "ui/session/play_words.h"

#include <QFile>

#include <map>

namespace tokisuji {
namespace {

QString builtIn(const QString& name)
{
    QFile file(":/lessons/" + name);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("%s is missing from the build.", qPrintable(file.fileName()));
    }
    return QString::fromUtf8(file.readAll());
}

/// By the id of a technique or of a lesson. Those of an id are read when it is first asked for.
const std::vector<PuzzleState>& positionsNamed(std::string_view id)
{
    static const QStringList lines = (builtIn("positions.txt") + builtIn("other-grids.txt") +
                                      builtIn("clues.txt") + builtIn("course.txt"))
                                         .split(u'\n');
    static std::map<std::string, std::vector<PuzzleState>> known;
    const auto [entry, isNew] = known.try_emplace(std::string(id));
    if (isNew) {
        const QString start = fromAscii(id) + u'\t';
        for (const QString& line : lines) {
            if (line.startsWith(start)) {
                entry->second.push_back(
                    std::get<PuzzleState>(readLibraryLine(line.section(u'\t', 1, 1))));
            }
        }
    }
    return entry->second;
}

/// The only disguise that every grid of houses allows.
PuzzleState withDigitsShuffled(const PuzzleState& state, Random& random)
{
    const Rules& rules = state.rules();
    const auto digits = random.shuffled(rules.digits());
    PuzzleState shuffled = state;
    shuffled.removed = {};
    for (const Candidate entry : state.digits.entriesIn(rules.cells())) {
        const Digit digit = digits[entry.digit().index()];
        shuffled.digits.set(entry.cell(), digit);
        shuffled.givens.set(entry.cell(),
                            state.givens.at(entry.cell()) ? std::optional(digit) : std::nullopt);
    }
    for (const Candidate removed : state.removed) {
        shuffled.removed.insert(Candidate::of(digits[removed.digit().index()], removed.cell()));
    }
    return shuffled;
}

} // namespace

QString titleOf(Unit unit)
{
    switch (unit) {
    case Unit::Scanning:
        return Play::tr("Scanning");
    case Unit::Intersections:
        return Play::tr("Boxes and lines");
    case Unit::Tuples:
        return Play::tr("Tuples and their hidden sides");
    case Unit::Fish:
        return Play::tr("Fish");
    case Unit::Wings:
        return Play::tr("Short chains and wings");
    case Unit::Chains:
        return Play::tr("Chains");
    case Unit::Grids:
        return Play::tr("Side path: other grids");
    case Unit::Killer:
        return Play::tr("Side path: killer");
    case Unit::Marks:
        break;
    }
    return Play::tr("Side path: signs and lines");
}

QString titleOf(const Lesson& lesson, Language language)
{
    return textOf(lesson, language).section(u'\n', 0, 0).section(u' ', 1);
}

QString textOf(const Lesson& lesson, Language language)
{
    return builtIn(codeOf(language) + u'/' + fromAscii(lesson.id) + ".md");
}

const std::vector<PuzzleState>& positionsFor(Technique technique)
{
    return positionsNamed(infoOf(technique).id);
}

const std::vector<PuzzleState>& puzzlesFor(const Lesson& lesson)
{
    return positionsNamed(lesson.id);
}

const std::vector<PuzzleState>& exercisesFor(const Chapter& chapter, int grade)
{
    return positionsNamed(std::string(chapter.id()) + '/' + std::to_string(grade));
}

const std::vector<PuzzleState>& puzzlesFor(const Chapter& chapter)
{
    return positionsNamed(std::string(chapter.id()) + "/puzzle");
}

PuzzleState oneInDisguise(std::span<const PuzzleState> choices, Random& random)
{
    const PuzzleState state = random.oneOf(choices);
    const Rules& rules = state.rules();
    if (rules.hasClues()) {
        return reflected(state, random.below(reflectionCount));
    }
    if (rules.isClassic()) {
        return Disguise::keepingSymmetryOf(state.givens.filledCells(), random)(state);
    }
    return GridKind::of(rules).variants.contains(Variant::EvenOdd)
               ? state
               : withDigitsShuffled(state, random);
}

PuzzleState exerciseOn(Technique technique, int grade, Random& random)
{
    constexpr std::size_t inEachGrade = 4;
    const std::span stock = positionsFor(technique);
    const Chapter* chapter = chapterOn(technique);
    if (chapter == nullptr) {
        return oneInDisguise(stock.first(std::min(stock.size(), inEachGrade * (grade + 1))),
                             random);
    }
    return oneInDisguise(grade < Chapter::usualExercises ? exercisesFor(*chapter, grade) : stock,
                         random);
}

} // namespace tokisuji
