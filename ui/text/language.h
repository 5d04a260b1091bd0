#pragma once

#include <QCoreApplication>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace tokisuji {

/// The translation context of names and explanations.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

enum class Language : std::uint8_t { English, Japanese };
inline constexpr std::array allLanguages{Language::English, Language::Japanese};

QString codeOf(Language language); ///< en, ja
std::optional<Language> languageWithCode(const QString& code);
/// The language's name in itself, so that a reader of it can always find it.
QString nativeNameOf(Language language);

/// The first of the system's preferred languages that Tokisuji speaks; else English.
Language systemLanguage();

/// Switches every later translation, Qt's own included. Needs a QCoreApplication.
void setLanguage(Language language);
Language currentLanguage();

/// A source text of the Words context in a given language, whatever the current one is.
QString wordsIn(Language language, const char* source);

} // namespace tokisuji
