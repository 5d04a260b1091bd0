#pragma once

#include "core/step/message.h"

#include <QString>

namespace tokisuji {

/// The sentence in the current language. MessageId lists what each %n stands for.
QString patternOf(MessageId id);

} // namespace tokisuji
