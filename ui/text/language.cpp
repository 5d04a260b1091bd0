#include "ui/text/language.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tokisuji {
namespace {

struct JapaneseTranslators {
    JapaneseTranslators()
    {
        if (!own.load(QStringLiteral(":/translations/tokisuji_ja.qm"))) {
            qFatal("The Japanese translation is missing from the build.");
        }
        // Without Qt's own, its standard dialogs stay in English and all else still works.
        std::ignore = qt.load(QStringLiteral("qtbase_ja"),
                              QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    QTranslator own;
    QTranslator qt;
};

JapaneseTranslators& japanese()
{
    static JapaneseTranslators translators;
    return translators;
}

Language& languageInUse()
{
    static Language language = Language::English;
    return language;
}

} // namespace

QString codeOf(Language language)
{
    return language == Language::Japanese ? QStringLiteral("ja") : QStringLiteral("en");
}

std::optional<Language> languageWithCode(const QString& code)
{
    for (const Language language : allLanguages) {
        if (codeOf(language) == code) {
            return language;
        }
    }
    return std::nullopt;
}

QString nativeNameOf(Language language)
{
    return language == Language::Japanese ? QStringLiteral("日本語") : QStringLiteral("English");
}

Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const std::optional<Language> language = languageWithCode(name.section(u'-', 0, 0))) {
            return *language;
        }
    }
    return Language::English;
}

void setLanguage(Language language)
{
    if (language == languageInUse()) {
        return;
    }
    languageInUse() = language;
    for (QTranslator* translator : {&japanese().qt, &japanese().own}) {
        if (language == Language::Japanese) {
            QCoreApplication::installTranslator(translator);
        } else {
            QCoreApplication::removeTranslator(translator);
        }
    }
}

Language currentLanguage()
{
    return languageInUse();
}

QString wordsIn(Language language, const char* source)
{
    return language == Language::Japanese ? japanese().own.translate("Words", source)
                                          : QString::fromUtf8(source);
}

} // namespace tokisuji
