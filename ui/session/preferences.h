#pragma once

#include "core/generate/kind.h"
#include "core/play/game.h"
#include "core/techniques/catalogue.h"
#include "ui/render/theme.h"
#include "ui/text/language.h"

#include <QSettings>
#include <QStringList>
#include <QVariantMap>

#include <optional>

namespace tokisuji {

enum class ThemeChoice : std::uint8_t { Light, Dark, HighContrast };
enum class ErrorDisplay : std::uint8_t { None, Clashes, Solution };

const Theme& themeOf(ThemeChoice choice);

struct Preferences {
    /// Unknown keys and values are ignored, and left in the file.
    static Preferences load(const QSettings& settings, Preferences defaults);

    void addRecentFile(const QString& path);
    /// Those that are switched on. With several solutions, only those up to hard.
    TechniqueSet techniquesFor(const Game& game) const;

    /// None follows the system.
    std::optional<Language> language;
    ThemeChoice theme = ThemeChoice::Light;
    ErrorDisplay errors = ErrorDisplay::Clashes;
    /// Of the next new game.
    Level level = Level::Beginner;
    GridKind kind;
    bool highlightDigit = true;
    bool highlightPeers = true;
    bool highlightTwoCandidates = false;
    bool showTimer = true;
    bool automaticMarks = false;
    bool digitFirst = false;
    bool useUniqueness = true;
    bool showNotation = false;
    bool showTools = false;
    bool centreMarks = false;
    /// How far "Skip the basics" goes.
    Level skipLevel = Level::Medium;
    TechniqueSet techniquesOff = techniquesWhere(&TechniqueInfo::isOptional);
    QStringList recentFiles;
    QByteArray windowGeometry;

    bool operator==(const Preferences&) const = default;
};

/// The preferences in use. They are stored as they change.
class Settings : public QObject {
    Q_OBJECT

public:
    Settings(QString path, const Preferences& defaults);
    ~Settings() override;
    Q_DISABLE_COPY_MOVE(Settings)

    const Preferences& get() const { return preferences_; }
    const Theme& theme() const { return themeOf(preferences_.theme); }
    void change(const std::function<void(Preferences&)>& edit);

signals:
    void changed();
    /// After each change: why it could not be stored, or an empty string.
    void stored(const QString& problem);

private:
    bool store();

    QString path_;
    Preferences preferences_;
    /// Only what has changed is written, so that two running copies do not undo each other.
    QVariantMap unsaved_;
};

} // namespace tokisuji
