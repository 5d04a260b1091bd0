#pragma once

#include "core/play/coaching.h"
#include "core/play/journal.h"
#include "core/play/walkthrough.h"
#include "ui/render/scene.h"
#include "ui/session/card.h"
#include "ui/session/preferences.h"

namespace tokisuji {

class Tutor;

/// Something that the Tutor can have open: a hint, an answer, a walkthrough, a notice. Each has a
/// card, and leaves the rest of the window as it is unless it overrides more.
class Activity {
public:
    /// What becomes of it when the board changes.
    enum class Fate : std::uint8_t { Closes, Stays, Changes };

    Activity() = default;
    virtual ~Activity() = default;
    Q_DISABLE_COPY_MOVE(Activity)

    virtual Card card(const Game& game, const Settings& settings) const = 0;
    /// What the board shows instead of the plain game.
    virtual std::optional<Scene> scene(const Sheet& /*sheet*/, Cell /*cursor*/) const
    {
        return std::nullopt;
    }
    /// The cell that the words have singled out, where the player would write next.
    virtual std::optional<Cell> cellInQuestion() const { return std::nullopt; }
    /// What the player can see to do, and may do by hand.
    virtual ApplyHint offer(const Sheet& /*sheet*/) const { return {}; }
    /// What showing it gives away, however the player came to it.
    virtual std::optional<Help> help(const Game& /*game*/) const { return std::nullopt; }
    virtual const Walkthrough* walkthrough() const { return nullptr; }
    virtual bool canGoBack() const { return false; }

    virtual Tour* tour() { return nullptr; }
    /// Its answer to the H key. False if it has none.
    virtual bool advance(Tutor& /*tutor*/) { return false; }
    virtual Fate follow(const Game& /*game*/) { return Fate::Closes; }
};

} // namespace tokisuji
