#include "core/formats/library_line.h"
#include "core/formats/limits.h"
#include "core/formats/puzzle_reader.h"
#include "core/play/puzzle_solutions.h"
#include "ui/dialogs/progress.h"
#include "ui/text/lists.h"
#include "ui/text/verdicts.h"
#include "ui/window/game_switcher.h"

#include <QFileInfo>

#include <algorithm>

namespace tokisuji {
namespace {

struct Harvest {
    void gather(QIODevice& device, const Job& job)
    {
        constexpr std::size_t mostNamed = 3;
        PuzzleReader reader(device);
        for (auto record = reader.next(); record && !job.cancelled && !isTooLarge();
             record = reader.next()) {
            if (const auto* state = std::get_if<PuzzleState>(&record->reading)) {
                puzzles << libraryLine(*state);
                characters += puzzles.back().size();
                firstPuzzle = firstPuzzle ? firstPuzzle : record;
            } else if (++faults; firstFaults.size() < mostNamed) {
                firstFaults.push_back(*record);
            }
        }
    }
    bool isTooLarge() const { return characters > limits::collection; }

    /// Library lines.
    QStringList puzzles;
    qsizetype characters = 0;
    std::optional<Record> firstPuzzle;
    std::vector<Record> firstFaults;
    qint64 faults = 0;
};

QString shortNameOf(const Source& source)
{
    return source.name.isEmpty() ? GameSwitcher::tr("Pasted text")
                                 : QFileInfo(source.name).fileName();
}

QStringList sentencesOf(const Credits& credits)
{
    QStringList sentences;
    if (!credits.title.isEmpty()) {
        sentences << GameSwitcher::tr("The title is “%1”.").arg(credits.title);
    }
    if (!credits.author.isEmpty()) {
        sentences << GameSwitcher::tr("The author is %1.").arg(credits.author);
    }
    if (!credits.comment.isEmpty()) {
        sentences << GameSwitcher::tr("Its comment says “%1”.").arg(credits.comment);
    }
    return sentences;
}

} // namespace

void GameSwitcher::open(const QList<QUrl>& urls, const QString& text)
{
    if (urls.size() == 1 && urls[0].isLocalFile()) {
        open(Source::file(urls[0].toLocalFile()));
    } else if (std::ranges::any_of(urls, &QUrl::isLocalFile)) {
        banner_.tell(tr("Open one file at a time."), Banner::Tone::Problem);
    } else {
        // The text that comes with a dragged link may be only its caption.
        open(Source::text(urls.isEmpty() ? text : QUrl::toStringList(urls).join(u'\n')));
    }
}

void GameSwitcher::open(const Source& source)
{
    if (!source.device) {
        complain(source.name, source.error);
        return;
    }
    guarded([&] {
        if (openPuzzles(source) && !source.name.isEmpty()) {
            player_.settings.change([&](Preferences& preferences) {
                preferences.addRecentFile(QFileInfo(source.name).absoluteFilePath());
            });
        }
    });
}

bool GameSwitcher::openPuzzles(const Source& source)
{
    Harvest harvest;
    if (!runWithProgress(&window_, tr("Reading puzzles…"), 0,
                         [&](const Job& job) { harvest.gather(*source.device, job); })) {
        return false;
    }
    const QString name = shortNameOf(source);
    if (harvest.isTooLarge()) {
        complain(name,
                 tr("It holds more puzzles than one collection can. Split it into smaller files."));
        return false;
    }
    const auto lineOf = [&](const Record& record) {
        return tr("%1, line %2").arg(name, QString::number(record.line));
    };
    banner_.dismiss();
    bool started = false;
    QStringList report;
    if (harvest.puzzles.size() > 1) {
        const QString& title = harvest.firstPuzzle->credits.title;
        const QString collection = title.isEmpty() ? name : title;
        started = play({player_.library.collections().add(collection, harvest.puzzles), 0});
        report << tr("%1 puzzles are in the library as the collection “%2”.")
                      .arg(QLocale().toString(harvest.puzzles.size()), collection);
    } else if (const std::optional<Record>& only = harvest.firstPuzzle) {
        started = start(*only, lineOf(*only));
        report << sentencesOf(started ? only->credits : Credits{});
    }
    for (const Record& fault : harvest.firstFaults) {
        report << tr("%1: %2").arg(lineOf(fault), std::get<Fault>(fault.reading).cause);
    }
    if (harvest.faults > std::ssize(harvest.firstFaults)) {
        report << tr("In all, %1 entries could not be read.").arg(harvest.faults);
    }
    // Opening the puzzle may have had something to say too.
    const QString earlier = banner_.text();
    if (!earlier.isEmpty()) {
        report << earlier;
    }
    banner_.tell(joinSentences(report), harvest.faults == 0 && earlier.isEmpty()
                                            ? Banner::Tone::Note
                                            : Banner::Tone::Problem);
    return started;
}

bool GameSwitcher::start(const Record& record, const QString& where)
{
    const Progress progress = record.asGame();
    if (std::optional<SavedGame> saved = SavedGame::resuming(progress)) {
        return start(std::move(*saved), Imported{});
    }
    QStringList sentences{whyImproper(progress.start, solutionsOf(progress.start))};
    if (draft_ == Grid{} || draft_ == refused_) {
        draft_ = refused_ = progress.start.givens;
        sentences << tr("You can correct it under Game > Type in a puzzle.");
    }
    complain(where, joinSentences(sentences));
    return false;
}

} // namespace tokisuji
