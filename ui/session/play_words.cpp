#include "ui/session/play_words.h"

#include "ui/text/names.h"

namespace tokisuji {

QString levelLabelOf(const Game& game)
{
    return game.hasSeveralSolutions() ? Play::tr("Several solutions")
                                      : levelWithStars(game.level());
}

} // namespace tokisuji
