#pragma once

#include <QString>

namespace tokisuji {

/// Where a player's files are kept.
struct Home {
    /// The platform's data and configuration folders.
    static Home standard();

    QString libraryFolder;
    QString settingsFile;
};

} // namespace tokisuji
