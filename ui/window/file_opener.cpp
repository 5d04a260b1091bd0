#include "ui/window/file_opener.h"

#include "core/formats/library_line.h"
#include "core/formats/limits.h"
#include "core/import/importer.h"
#include "core/scan/picture_reader.h"
#include "ui/dialogs/progress.h"
#include "ui/dialogs/sliced_progress.h"
#include "ui/text/lists.h"
#include "ui/window/complaints.h"
#include "ui/window/pictures.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QStandardPaths>

namespace tokisuji {
namespace {

QString shortNameOf(const Source& source)
{
    return source.name.isEmpty() ? FileOpener::tr("Pasted text")
                                 : QString::fromUtf8(QFileInfo(source.name).fileName().toUtf8());
}

QStringList sentencesOf(const Credits& credits)
{
    QStringList sentences;
    if (!credits.title.isEmpty()) {
        sentences << FileOpener::tr("The title is “%1”.").arg(credits.title);
    }
    if (!credits.author.isEmpty()) {
        sentences << FileOpener::tr("The author is %1.").arg(credits.author);
    }
    if (!credits.comment.isEmpty()) {
        sentences << FileOpener::tr("The puzzle's comment: “%1”").arg(credits.comment);
    }
    return sentences;
}

} // namespace

void FileOpener::chooseFile()
{
    const QString folder = QFileInfo(settings_.get().recentFiles.value(0)).path();
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Open a puzzle, game or collection"), folder);
    if (!path.isEmpty()) {
        open(Source::file(path));
    }
}

void FileOpener::choosePicture()
{
    const QString pictures = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open a photo, screenshot or PDF"),
        QFileInfo::exists(pictures) ? pictures
                                    : QFileInfo(settings_.get().recentFiles.value(0)).path(),
        tr("Pictures and PDFs (%1)").arg("*.png *.jpg *.jpeg *.webp *.gif *.pdf"));
    if (!path.isEmpty()) {
        open(Source::file(path));
    }
}

void FileOpener::open(const Source& source)
{
    if (!source.device) {
        source.name.isEmpty() ? banner_.tell(source.error, Banner::Tone::Problem)
                              : complain(banner_, source.name, source.error);
        return;
    }
    guarded(banner_, [&] {
        if (openPuzzles(source) && !source.name.isEmpty() && source.name.isValidUtf16()) {
            settings_.change([&](Preferences& preferences) {
                preferences.addRecentFile(QFileInfo(source.name).absoluteFilePath());
            });
        }
    });
}

bool FileOpener::openPuzzles(const Source& source)
{
    QStringList lines;
    qsizetype characters = 0;
    const auto keep = [&](const PuzzleState& state) {
        lines << libraryLine(state);
        return (characters += lines.back().size()) <= limits::collection;
    };
    Import found;
    const bool isOfPicture = isPicture(*source.device);
    if (isOfPicture) {
        std::optional<std::vector<Record>> records;
        session_.whilePaused(
            [&] { records = checkedPuzzlesOf(*source.device, settings_.theme(), window_); });
        if (!records) {
            return false;
        }
        found = importOfPages(*records, keep);
    } else if (!runWithProgress(&window_, tr("Reading puzzles…"), 0, [&](Job& job) {
                   found = importPuzzles(source, keep, std::bind_front(&Job::report, &job));
               })) {
        return false;
    }
    const QString name =
        isOfPicture && source.name.isEmpty() ? tr("Pasted picture") : shortNameOf(source);
    if (found.overflowed) {
        complain(banner_, name,
                 tr("It holds more puzzles than one collection can. Split it into smaller files."));
        return false;
    }
    banner_.dismiss();
    bool started = false;
    QStringList report;
    if (lines.size() > 1) {
        const QString& title = found.first->credits.title;
        const QString collection = title.isEmpty() ? name : title;
        SlicedProgress progress(&window_, tr("Adding the puzzles to the library…"));
        const std::optional<CollectionId> id = library_.collections().add(
            collection, lines, std::bind_front(&SlicedProgress::report, &progress));
        progress.reset();
        if (!id) {
            return false;
        }
        started = collections_.goOnWith(*id);
        report << tr("%1 puzzles are in the library as the collection “%2”.")
                      .arg(QLocale().toString(lines.size()), collection);
    } else if (const std::optional<Record>& only = found.first) {
        started = opener_.open(*only, shortNameOf(source), !source.name.isEmpty());
        report << sentencesOf(started ? only->credits : Credits{});
        if (const Game& game = session_.game(); started && isOfPicture && !session_.isSolved() &&
                                                game.sheet().digits != game.sheet().givens) {
            report << tr("Press Check (C) to see whether your digits are right.");
        }
    }
    report << found.skipped.sentences(name);
    // Opening the puzzle may have had something to say too.
    const QString earlier = banner_.text();
    if (!earlier.isEmpty()) {
        report << earlier;
    }
    banner_.tell(joinSentences(report), found.skipped.count() == 0 && earlier.isEmpty()
                                            ? Banner::Tone::Note
                                            : Banner::Tone::Problem);
    return started;
}

} // namespace tokisuji
