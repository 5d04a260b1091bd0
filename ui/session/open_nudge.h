#pragma once

#include "ui/session/tutor.h"

namespace tokisuji {

/// Names the cell or the technique of a hint, and no more.
class OpenNudge : public Activity {
public:
    enum class About : std::uint8_t { Cell, Technique };

    OpenNudge(Advice advice, About about) : advice_(std::move(advice)), about_(about) {}

    /// The link on a card that asks for one.
    static Card::Button linkTo(About about);
    const Advice& advice() const { return advice_; }

    Card card(const Game& game, const Settings& settings) const override;
    std::optional<Scene> scene(const Sheet& sheet, Cell cursor) const override;
    std::optional<Cell> cellInQuestion() const override;
    std::optional<Help> help(const Game& game) const override;
    bool advance(Tutor& tutor) override;

private:
    Advice advice_;
    About about_;
};

} // namespace tokisuji
