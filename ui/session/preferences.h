#pragma once

#include "core/play/game.h"
#include "core/techniques/catalogue.h"
#include "ui/render/theme.h"
#include "ui/text/language.h"

#include <QSettings>
#include <QStringList>

#include <optional>

namespace tokisuji {

enum class ThemeChoice : std::uint8_t { Light, Dark, HighContrast };
enum class ErrorDisplay : std::uint8_t { None, Clashes, Solution };

const Theme& themeOf(ThemeChoice choice);

struct Preferences {
    /// Unknown keys and values are ignored, and left in the file.
    static Preferences load(const QSettings& settings, Preferences defaults);
    /// Writes only what differs from `before`, so two running copies do not undo each other.
    void store(QSettings& settings, const Preferences& before) const;

    void addRecentFile(const QString& path);
    /// Those that are switched on. With several solutions, only those up to hard.
    TechniqueSet techniquesFor(const Game& game) const;

    /// None follows the system.
    std::optional<Language> language;
    ThemeChoice theme = ThemeChoice::Light;
    ErrorDisplay errors = ErrorDisplay::Clashes;
    /// Of the next new game.
    Level level = Level::Beginner;
    bool highlightDigit = true;
    bool highlightPeers = true;
    bool highlightTwoCandidates = false;
    bool showTimer = true;
    bool automaticMarks = false;
    bool digitFirst = false;
    bool useUniqueness = true;
    bool showNotation = false;
    TechniqueSet techniquesOff = techniquesWhere(&TechniqueInfo::isOptional);
    QStringList recentFiles;
    QByteArray windowGeometry;

    bool operator==(const Preferences&) const = default;
};

/// The preferences in use. They are stored as they change.
class Settings : public QObject {
    Q_OBJECT

public:
    Settings(const QString& path, const Preferences& defaults);

    const Preferences& get() const { return preferences_; }
    void change(const std::function<void(Preferences&)>& edit);

signals:
    void changed();

private:
    QSettings file_;
    Preferences preferences_;
};

} // namespace tokisuji
