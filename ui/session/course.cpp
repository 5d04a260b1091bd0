#include "ui/session/course.h"

#include "core/formats/library_line.h"
#include "core/formats/qt_notation.h"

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

std::map<Technique, std::vector<PuzzleState>> readPositions()
{
    std::map<Technique, std::vector<PuzzleState>> positions;
    for (const QString& line : builtIn("positions.txt").split(u'\n')) {
        if (const auto technique = techniqueWithId(line.section(u'\t', 0, 0).toStdString())) {
            positions[*technique].push_back(
                std::get<PuzzleState>(readLibraryLine(line.section(u'\t', 1, 1))));
        }
    }
    return positions;
}

} // namespace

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
    static const std::map<Technique, std::vector<PuzzleState>> positions = readPositions();
    return positions.at(technique);
}

} // namespace tokisuji
