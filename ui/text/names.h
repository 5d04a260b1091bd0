#pragma once

#include "core/explain/explanation.h"
#include "ui/text/cell_names.h"
#include "ui/text/houses.h"
#include "ui/text/language.h"

#include <chrono>

namespace tokisuji {

QString nameOf(Count count); ///< two
QString nameOf(Letter letter);
/// As short as a tag on the board must be; empty for a part with no name.
QString nameOf(const Part& part);
QString nameOf(Level level);
QString nameOf(Technique technique, Language language = currentLanguage());
QString nameOf(const Tuple& tuple, Language language = currentLanguage());
QString titleOf(const Step& step, const Explanation& explanation,
                Language language = currentLanguage());

/// For a step that goes by no technique's name.
QString whatIfTitle();

/// "Medium ★★★". No level means above hard, and not yet told apart.
QString levelWithStars(std::optional<Level> level);

/// What a level asks of the player, in a few words.
QString needsOf(Level level);

/// 06:42, or 1:06:42.
QString clockText(std::chrono::milliseconds time);

} // namespace tokisuji
