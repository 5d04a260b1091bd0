#pragma once

#include "ui/session/player.h"

namespace tokisuji {

/// What the panel beside the board says and offers. An empty label means no such button.
struct Card {
    enum class Action : std::uint8_t {
        Advance,
        Close,
        TurnOver,
        LastStage,
        GoBeforeMistake,
        Resume,
        NewGame,
        NextPuzzle,
        Walkthrough,
    };
    struct Button {
        QString label;
        Action action{};
    };

    QString title;
    /// The technique's name in the other language.
    QString subtitle;
    QString counter;
    /// The name of an icon to show large, beside the words.
    QString emblem;
    /// Rich text, with words in the colours of the marks that they name.
    QString body;
    Button link;
    Button primary;
    bool hasBack = false;
    bool canGoBack = false;
    bool hasClose = false;
    bool busy = false;
};

Card cardOf(const Player& player);

} // namespace tokisuji
