#pragma once

namespace tokisuji {

/// From now on, Ctrl+C only sets a flag, so that long work can stop tidily. A second one ends the
/// program as usual.
void catchInterruption();
bool wasInterrupted();

} // namespace tokisuji
