#include "ui/window/view_menu.h"

namespace tokisuji {

void ViewMenu::addTo(const MenuBuilder& bar) const
{
    const MenuBuilder menu = bar.addMenu("viewMenu", [] { return tr("&View"); });
    menu.addSwitch(
        "highlightDigit", [] { return tr("Highlight the selected &digit"); },
        &Preferences::highlightDigit);
    menu.addSwitch(
        "highlightPeers", [] { return tr("Highlight its &row, column and box"); },
        &Preferences::highlightPeers);
    menu.addSwitch(
            "highlightTwo", [] { return tr("Highlight cells with t&wo marks"); },
            &Preferences::highlightTwoCandidates)
        .keys({Qt::ALT | Qt::Key_0});
    const MenuBuilder errors = menu.addMenu("errors", [] { return tr("Show mistak&es"); });
    errors.addChoice(
        "errorsNone", [] { return tr("&None"); }, &Preferences::errors, ErrorDisplay::None);
    errors.addChoice(
        "errorsClashes", [] { return tr("Digits that &clash"); }, &Preferences::errors,
        ErrorDisplay::Clashes);
    errors.addChoice(
        "errorsSolution", [] { return tr("Digits that differ from the &solution"); },
        &Preferences::errors, ErrorDisplay::Solution);
    menu.addSwitch("showTimer", [] { return tr("Show the &clock"); }, &Preferences::showTimer);
    menu.addSeparator();
    const MenuBuilder themes = menu.addMenu("themes", [] { return tr("&Theme"); });
    themes.addChoice("light", [] { return tr("&Light"); }, &Preferences::theme, ThemeChoice::Light);
    themes.addChoice("dark", [] { return tr("&Dark"); }, &Preferences::theme, ThemeChoice::Dark);
    themes.addChoice(
        "highContrast", [] { return tr("&High contrast"); }, &Preferences::theme,
        ThemeChoice::HighContrast);
    addLanguages(menu);
    menu.add(
            "fullScreen", [] { return tr("&Full screen"); },
            [this] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); })
        .keys({Qt::Key_F11});
}

void ViewMenu::addLanguages(const MenuBuilder& parent) const
{
    // In both languages, so that a reader of either can find the way back.
    const MenuBuilder menu = parent.addMenu("languages", [] { return tr("&Language / 言語"); });
    menu.addChoice(
        "systemLanguage", [] { return tr("The &system's language"); }, &Preferences::language,
        std::nullopt);
    for (const Language language : allLanguages) {
        menu.addChoice(
            codeOf(language), [language] { return nativeNameOf(language); }, &Preferences::language,
            language);
    }
    // Not on a change of the preference: --lang may have overridden the one that is stored.
    for (const QAction* action : menu.menu()->actions()) {
        QObject::connect(action, &QAction::triggered, action, [this] {
            setLanguage(settings.get().language.value_or(systemLanguage()));
        });
    }
}

} // namespace tokisuji
