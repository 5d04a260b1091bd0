#include "ui/window/typed_puzzles.h"

#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/type_in_dialog.h"

namespace tokisuji {

void TypedPuzzles::typeIn()
{
    TypeInDialog dialog(draft_, settings_.theme(), &window_);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    draft_ = dialog.draft();
    std::optional<Game> game = accepted ? awaitGame(window_, draft_.givens()) : std::nullopt;
    if (game && switcher_.start({std::move(*game)}, Imported{})) {
        draft_ = {};
    }
}

bool TypedPuzzles::keepForCorrection(const Grid& givens)
{
    const bool isFree = draft_ == Draft() || draft_ == refused_;
    if (isFree) {
        draft_ = refused_ = Draft(givens);
    }
    return isFree;
}

} // namespace tokisuji
