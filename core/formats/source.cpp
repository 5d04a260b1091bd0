#include "core/formats/source.h"

#include "core/formats/cell_text.h"
#include "core/formats/library_line.h"
#include "core/formats/programs/links.h"
#include "core/formats/programs/solo.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QUrl>

#include <algorithm>

namespace tokisuji {
namespace {

Source sourceOf(const QString& name, std::unique_ptr<QIODevice> device)
{
    if (!device->isOpen()) {
        return {name, nullptr, Formats::tr("Cannot open the file: %1").arg(device->errorString())};
    }
    return {name, std::move(device), {}};
}

bool looksLikePuzzle(const QString& argument)
{
    const QString text = argument.normalized(QString::NormalizationForm_KC).trimmed();
    const auto cells = std::ranges::count_if(text, isCellChar);
    const auto letters = std::ranges::count_if(
        text, [](QChar character) { return character.isLetter() && !isCellChar(character); });
    const bool linkOrId = text.contains(u"://") || !puzzlesInLinks(text).empty() ||
                          !puzzlesInSoloIds(text).empty() || linkWithoutPuzzle(text);
    return linkOrId || isLibraryLine(text) || text.contains(u'\n') || cells >= Cell::count ||
           cells > gridSide * letters;
}

} // namespace

Source Source::file(const QString& path)
{
    auto device = std::make_unique<QFile>(path);
    std::ignore = device->open(QIODevice::ReadOnly);
    return sourceOf(path, std::move(device));
}

Source Source::text(const QString& text)
{
    auto device = std::make_unique<QBuffer>();
    device->setData(text.toUtf8());
    device->open(QIODevice::ReadOnly);
    return sourceOf({}, std::move(device));
}

Source Source::standardInput()
{
    auto device = std::make_unique<QFile>();
    std::ignore = device->open(stdin, QIODevice::ReadOnly);
    return sourceOf(QStringLiteral("<stdin>"), std::move(device));
}

Source Source::named(const QString& argument)
{
    if (argument.startsWith(u"file://")) {
        return file(QUrl(argument).toLocalFile());
    }
    return !QFileInfo::exists(argument) && looksLikePuzzle(argument) ? text(argument)
                                                                     : file(argument);
}

} // namespace tokisuji
