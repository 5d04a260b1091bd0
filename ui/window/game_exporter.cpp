#include "ui/window/game_exporter.h"

#include "core/formats/atomic_file.h"
#include "core/formats/library_line.h"
#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/prompts.h"
#include "ui/print/picture.h"
#include "ui/session/shown_position.h"

#include <QFileDialog>
#include <QMimeData>

namespace tokisuji {
namespace {

/// On white whatever the theme, and without the selection and its highlights.
Picture pictureOf(const Scene& shown)
{
    return {{shown.sheet, shown.figure}};
}

} // namespace

void GameExporter::copy() const
{
    copier_.copy(libraryLine(stateShown(tutor_, session_.game())));
}

void GameExporter::saveAs()
{
    const QString path = askWhereToSave(&window_, tr("Save the game"),
                                        tr("Tokisuji games (*.tokisuji)"), "game.tokisuji");
    if (path.isEmpty()) {
        return;
    }
    if (const QString failure = writeGameFile(session_.saved(), path); !failure.isEmpty()) {
        banner_.tell(failure, Banner::Tone::Problem);
        return;
    }
    settings_.change([&](Preferences& preferences) { preferences.addRecentFile(path); });
    banner_.tell(tr("Saved as %1.").arg(path), Banner::Tone::Note);
}

void GameExporter::copyPicture() const
{
    // Each program that pastes takes the form that it can use.
    const Picture picture = pictureOf(presenter_.scene());
    auto data = std::make_unique<QMimeData>();
    data->setImageData(picture.image());
    data->setData("image/svg+xml", picture.encoded(PictureFormat::Svg));
    copier_.copy(std::move(data));
}

void GameExporter::savePicture()
{
    const Picture picture = pictureOf(presenter_.scene());
    QFileDialog dialog(&window_, tr("Save a picture"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("PNG images (*.png)"), tr("SVG drawings (*.svg)")});
    dialog.setDefaultSuffix("png");
    dialog.selectFile("tokisuji");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains("svg") ? "svg" : "png");
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().value(0);
    const std::optional<PictureFormat> format = pictureFormatOf(path);
    const QString failure =
        format ? picture.save(path, *format) : tr("A picture's name must end in .png or .svg.");
    banner_.tell(failure.isEmpty() ? tr("Saved as %1.").arg(path) : failure,
                 failure.isEmpty() ? Banner::Tone::Note : Banner::Tone::Problem);
}

bool GameExporter::isRefusedBy(const Writer& writer)
{
    const QString refusal = writer.whyRefused(session_.game().rules());
    if (!refusal.isEmpty()) {
        banner_.tell(refusal, Banner::Tone::Problem);
    }
    return !refusal.isEmpty();
}

std::optional<QString> GameExporter::gameAs(const Writer& writer)
{
    const SavedGame saved = session_.saved();
    // Only the game's own file has the history, and only the game's own position has its notes.
    const bool isOfTheGame =
        tourApart(tutor_) == nullptr || std::string_view(writer.id) == "tokisuji";
    const Record record = isOfTheGame ? Record{0,
                                               saved.game.sheet().state(),
                                               {},
                                               std::make_shared<Progress>(saved.progress())}
                                      : Record{0, stateShown(tutor_, saved.game)};
    return awaitSolver<QString>(
        window_, !saved.game.rules().hasClues(),
        [&writer, record](const std::stop_token&) { return writer.document(record); });
}

void GameExporter::copyAs(const Writer& writer)
{
    if (const std::optional<QString> text = isRefusedBy(writer) ? std::nullopt : gameAs(writer)) {
        copier_.copy(*text);
    }
}

void GameExporter::copyLinkToPuzzle()
{
    const Writer& writer = *std::ranges::find(allWriters(), std::string_view("link"), &Writer::id);
    const Record record{0, session_.game().puzzle()};
    if (const std::optional<QString> link = awaitSolver<QString>(
            window_, !session_.game().rules().hasClues(),
            [&writer, record](const std::stop_token&) { return writer.document(record); })) {
        copier_.copy(*link);
    }
}

void GameExporter::exportAs(const Writer& writer)
{
    if (isRefusedBy(writer)) {
        return;
    }
    const QString suffix = writer.suffix;
    const QString path =
        askWhereToSave(&window_, tr("Export the puzzle"), "*." + suffix, "puzzle." + suffix);
    const std::optional<QString> text = path.isEmpty() ? std::nullopt : gameAs(writer);
    if (!text) {
        return;
    }
    const QString failure = writeAtomically(
        path, [&](QIODevice& file) { return file.write(text->toUtf8() + '\n') >= 0; });
    banner_.tell(failure.isEmpty() ? tr("Saved as %1.").arg(path) : failure,
                 failure.isEmpty() ? Banner::Tone::Note : Banner::Tone::Problem);
}

} // namespace tokisuji
