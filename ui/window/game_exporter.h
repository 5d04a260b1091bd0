#pragma once

#include "core/formats/writers.h"
#include "ui/session/presenter.h"
#include "ui/widgets/banner.h"
#include "ui/window/copier.h"

namespace tokisuji {

/// The ways out for the position that the board shows: the clipboard, or a file.
class GameExporter {
    Q_DECLARE_TR_FUNCTIONS(GameExporter)

public:
    GameExporter(const GameSession& session, const Tutor& tutor, const Presenter& presenter,
                 Settings& settings, Copier& copier, Banner& banner, QWidget& window)
        : session_(session), tutor_(tutor), presenter_(presenter), settings_(settings),
          copier_(copier), banner_(banner), window_(window)
    {
    }

    void copy() const;
    void copyAs(const Writer& writer);
    /// For a friend, so with nothing that the player has written.
    void copyLinkToPuzzle();
    /// The game's own file, with its history.
    void saveAs();
    void exportAs(const Writer& writer);
    /// Of the board, with the hint if one is open.
    void copyPicture() const;
    void savePicture();

private:
    /// If it does, the banner says why.
    bool isRefusedBy(const Writer& writer);
    /// Some formats hold the solution. None if the player will not wait for it.
    std::optional<QString> gameAs(const Writer& writer);

    const GameSession& session_;
    const Tutor& tutor_;
    const Presenter& presenter_;
    Settings& settings_;
    Copier& copier_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji
