#include "ui/window/view_menu.h"

#include "ui/text/names.h"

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
    addFilters(menu);
    menu.addSwitch(
            "centreMarks", [] { return tr("Marks in the &centre"); }, &Preferences::centreMarks)
        .keys({Qt::SHIFT | Qt::Key_M});
    const MenuBuilder errors = menu.addMenu("errors", [] { return tr("Show &errors"); });
    errors.addChoice(
        "errorsNone", [] { return tr("&None"); }, &Preferences::errors, ErrorDisplay::None);
    errors.addChoice(
        "errorsClashes", [] { return tr("Digits that &clash"); }, &Preferences::errors,
        ErrorDisplay::Clashes);
    errors.addChoice(
        "errorsSolution", [] { return tr("Digits that differ from the &solution"); },
        &Preferences::errors, ErrorDisplay::Solution);
    menu.addSwitch("showTimer", [] { return tr("Show the t&imer"); }, &Preferences::showTimer);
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

void ViewMenu::addFilters(const MenuBuilder& parent) const
{
    const MenuBuilder menu = parent.addMenu("filters", [] { return tr("Filter &by digit"); });
    for (const Digit digit : DigitSet::all()) {
        // From 10 up, F1 to F7 stand in for the keys that a keyboard lacks.
        const int above = digit.index() - classicSide;
        const auto key =
            static_cast<Qt::Key>(above < 0 ? Qt::Key_1 + digit.index() : Qt::Key_F1 + above);
        menu.add(
                "filter" + nameOf(digit), [digit] { return nameOf(digit); },
                [this, digit] { editor.toggleFilter(digit); })
            .keys({QKeyCombination(
                above < 0 ? Qt::AltModifier : Qt::ControlModifier | Qt::ShiftModifier, key)})
            .checkedWhen([this, digit] { return editor.filter().contains(digit); })
            .visibleWhen([this, digit] { return session.game().rules().digits().contains(digit); });
    }
    menu.addSeparator();
    menu.add(
            "nextFilter", [] { return tr("&Next digit"); }, [this] { editor.stepFilter(); })
        .keys({Qt::Key_U});
    menu.add(
            "clearFilter", [] { return tr("N&o digit"); }, [this] { editor.clearFilter(); })
        .keys({Qt::SHIFT | Qt::Key_U});
}

} // namespace tokisuji
