#include "ui/window/tools_menu.h"

#include "core/formats/qt_notation.h"
#include "ui/session/easy_steps.h"
#include "ui/session/link_check.h"
#include "ui/session/open_walkthrough.h"
#include "ui/text/names.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tokisuji {

void ToolsMenu::addTo(const MenuBuilder& parent) const
{
    const auto playing = [this] { return presenter.isPlaying(); };
    const auto supposing = [this] {
        return presenter.canEdit() && session.game().sheet().supposed;
    };
    const auto inEarnest = [playing, supposing] { return playing() && !supposing(); };
    const MenuBuilder menu = parent.addMenu("tools", [] { return tr("Sol&ver's tools"); });
    menu.addSwitch(
            "showTools", [] { return tr("Show the tool &buttons"); }, &Preferences::showTools)
        .keys({Qt::Key_O});
    addFilters(menu);
    menu.addSwitch(
            "centreMarks", [] { return tr("Marks in t&he centre"); }, &Preferences::centreMarks)
        .keys({Qt::SHIFT | Qt::Key_M});
    menu.add(
            "selectMatching", [] { return tr("Select &matching cells"); },
            [this] { editor.selectMatching(); })
        .keys({Qt::Key_M})
        .enabledWhen(playing);
    menu.add(
            "colourMode", [] { return tr("Colour cells a&nd marks"); },
            [this] { editor.setMode(InputMode::Colour); })
        .enabledWhen(playing);
    menu.add(
            "eraseColours", [] { return tr("Erase all of &the colours"); },
            [this] { session.play(EraseColours{session.game().rules().cells()}); })
        .keys({Qt::SHIFT | Qt::Key_Q})
        .enabledWhen(playing);
    menu.add(
            "swapColours", [] { return tr("S&wap the two colours"); },
            [this] { editor.swapColours(); })
        .keys({Qt::Key_Q})
        .enabledWhen(playing);
    menu.addSeparator();
    menu.add(
            "drawLinks", [] { return tr("Draw &links"); },
            [this] { editor.toggleMode(InputMode::Link); })
        .keys({Qt::Key_G})
        .enabledWhen(playing)
        .checkedWhen([this] { return editor.mode() == InputMode::Link; });
    menu.add(
            "eraseLinks", [] { return tr("&Erase all links"); },
            [this] { session.play(SetLinks{}); })
        .keys({Qt::SHIFT | Qt::Key_G})
        .enabledWhen(playing);
    menu.add(
            "checkLinks", [] { return tr("&Check my chain"); }, [this] { checkLinks(tutor); })
        .keys({Qt::Key_R})
        .enabledWhen(inEarnest);
    menu.add(
            "pasteChain", [] { return tr("&Paste a chain and check it"); },
            [this] { checkPostedChain(tutor, QGuiApplication::clipboard()->text()); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_V})
        .enabledWhen(inEarnest);
    menu.addSeparator();
    menu.add(
            "whatIf", [] { return tr("What &if"); },
            [this] { editor.toggleMode(InputMode::Supposing); })
        .keys({Qt::Key_I})
        .enabledWhen(inEarnest);
    menu.add(
            "keepTrial", [] { return tr("&Keep the what-if"); },
            [this] { session.play(KeepTrial{}); })
        .keys({Qt::Key_J})
        .enabledWhen(supposing);
    menu.add(
            "dropTrial", [] { return tr("&Drop the what-if"); },
            [this] { session.play(DropTrial{}); })
        .keys({Qt::SHIFT | Qt::Key_J})
        .enabledWhen(supposing);
    menu.add(
            "refuteTrial", [] { return tr("Drop it, and e&rase its candidate"); },
            [this] { session.play(DropTrial{true}); })
        .keys({Qt::CTRL | Qt::Key_J})
        .enabledWhen(supposing);
    menu.addSeparator();
    menu.add(
            "fillSingles", [] { return tr("Fill in the &singles"); },
            [this] { fillSingles(tutor); })
        .keys({Qt::Key_V})
        .enabledWhen(playing);
    addSkipping(menu, inEarnest);
    menu.add(
            "playOn", [] { return tr("Play &on from this step of the walkthrough"); },
            [this] { playOnFromWalkthrough(tutor); })
        .keys({Qt::Key_Z})
        .enabledWhen([this] {
            return tutor.isWalkthrough() && !session.isPaused() && !session.game().sheet().supposed;
        });
}

void ToolsMenu::addFilters(const MenuBuilder& parent) const
{
    const MenuBuilder menu = parent.addMenu("filters", [] { return tr("&Filter by digit"); });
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

void ToolsMenu::addSkipping(const MenuBuilder& parent, const MenuBuilder::Test& isPossible) const
{
    const auto skip = [this] { skipUpTo(tutor, settings.get().skipLevel); };
    parent.add(
              "skipBasics", [] { return tr("Skip the b&asics"); }, skip)
        .keys({Qt::SHIFT | Qt::Key_V})
        .enabledWhen(isPossible);
    const MenuBuilder menu =
        parent.addMenu("skipLevels", [] { return tr("The basics go &up to"); });
    for (const Level level : allLevels) {
        if (level != Level::Extreme) {
            menu.addChoice(
                "skip-" + fromAscii(idOf(level)), [level] { return levelWithStars(level); },
                &Preferences::skipLevel, level);
        }
    }
}

} // namespace tokisuji
