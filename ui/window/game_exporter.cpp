#include "ui/window/game_exporter.h"

#include "core/formats/library_line.h"
#include "ui/dialogs/print_dialog.h"
#include "ui/dialogs/prompts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tokisuji {

void GameExporter::copy() const
{
    // Quietly, as everywhere: a banner would move the board under the pointer.
    QGuiApplication::clipboard()->setText(libraryLine(player_.session.game().sheet().state()));
}

void GameExporter::saveAs()
{
    const QString path = askWhereToSave(&window_, tr("Save the game"),
                                        tr("Tokisuji games (*.tokisuji)"), "game.tokisuji");
    if (path.isEmpty()) {
        return;
    }
    if (const QString failure = writeGameFile(player_.session.saved(), path); !failure.isEmpty()) {
        banner_.tell(failure, Banner::Tone::Problem);
        return;
    }
    player_.settings.change([&](Preferences& preferences) { preferences.addRecentFile(path); });
    banner_.tell(tr("Saved as %1.").arg(path), Banner::Tone::Note);
}

void GameExporter::print()
{
    PrintDialog dialog(player_.session.game(), player_.preferences().level, &window_);
    if (dialog.exec() == QDialog::Accepted && !dialog.savedPath().isEmpty()) {
        banner_.tell(tr("Saved as %1.").arg(dialog.savedPath()), Banner::Tone::Note);
    }
}

} // namespace tokisuji
