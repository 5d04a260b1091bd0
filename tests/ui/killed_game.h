#pragma once

#include <QString>

namespace tokisuji {

/// With this flag and a folder, the test program is the child that the kill test kills.
inline constexpr const char* playUntilKilledFlag = "--play-until-killed";

int playUntilKilled(const QString& folder);

} // namespace tokisuji
