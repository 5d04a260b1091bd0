#include "ui/window/library_browser.h"

#include "ui/window/complaints.h"

namespace tokisuji {

void LibraryBrowser::browse(LibraryDialog::Page page)
{
    session_.save();
    LibraryDialog dialog(library_, session_, shelf_, settings_.theme(), page, &window_);
    dialog.exec();
    emit libraryChanged();
    guarded(banner_, [&] {
        const LibraryDialog::Choice& choice = dialog.choice();
        if (const auto* id = std::get_if<GameId>(&choice)) {
            switcher_.resume(*id);
        } else if (const auto* place = std::get_if<InCollection>(&choice)) {
            collections_.play(*place);
        } else if (const auto* wanted = std::get_if<LibraryDialog::WantsReview>(&choice)) {
            review(wanted->game);
        } else if (std::holds_alternative<LibraryDialog::WantsImport>(choice)) {
            files_.chooseFile();
        }
    });
}

/// An unfinished game is taken up first, since its review counts as help.
void LibraryBrowser::review(GameId id)
{
    if (library_.games().summary(id).finished) {
        classroom_.review(library_.games().read(id));
    } else if (switcher_.resume(id)) {
        classroom_.reviewGame();
    }
}

} // namespace tokisuji
