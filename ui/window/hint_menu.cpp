#include "ui/window/hint_menu.h"

#include "ui/session/key_move.h"
#include "ui/session/mistake_check.h"
#include "ui/session/why_not.h"

namespace tokisuji {

void HintMenu::addTo(const MenuBuilder& bar) const
{
    const auto inView = [this] { return !tutor.session().isPaused(); };
    const MenuBuilder menu = bar.addMenu("hintMenu", [] { return tr("H&int"); });
    menu.add(
            "hint", [] { return tr("&Hint, or its next stage"); }, [this] { adviser.advance(); })
        .keys({Qt::Key_H})
        .enabledWhen(inView);
    menu.add(
            "hintBack", [] { return tr("&Back a stage"); }, [this] { tutor.back(); })
        .keys({Qt::SHIFT | Qt::Key_H})
        .enabledWhen([this, inView] { return inView() && tutor.canGoBack(); });
    menu.add(
            "lastStage", [] { return tr("&Skip to the conclusion"); },
            [this] { tutor.goToLastStage(); })
        .keys({Qt::Key_L})
        .enabledWhen([this, inView] { return inView() && tutor.tour() != nullptr; });
    menu.add(
            "turnOver", [] { return tr("&Turn the tuple over"); }, [this] { tutor.turnOver(); })
        .keys({Qt::Key_T})
        .enabledWhen([this, inView] {
            return inView() && tutor.tour() != nullptr && tutor.tour()->canTurnOver();
        });
    menu.add(
            "hintLesson", [] { return tr("The &lesson for this hint…"); },
            [this] { classroom.showLesson(presenter.card().lesson); })
        .keys({Qt::SHIFT | Qt::Key_F2})
        .enabledWhen([this] { return tutor.isOpen() && presenter.card().lesson; });
    menu.add(
            "close", [] { return tr("&Close, or clear the selection"); },
            [this] {
                const bool wasAnalysing = analysis.isWorking();
                if (wasAnalysing) {
                    analysis.cancel();
                }
                if (tutor.isOpen()) {
                    tutor.close();
                } else if (!wasAnalysing) {
                    editor.reset();
                    dismissNotices();
                }
            })
        .keys({Qt::Key_Escape})
        .enabledWhen(inView);
    menu.addSeparator();
    const auto playing = [this] { return presenter.isPlaying(); };
    menu.add(
            "nudgeCell", [] { return tr("Nudge: which c&ell?"); },
            [this] { adviser.nudge(OpenNudge::About::Cell); })
        .keys({Qt::Key_N})
        .enabledWhen(playing);
    menu.add(
            "nudgeTechnique", [] { return tr("Nudge: which techni&que?"); },
            [this] { adviser.nudge(OpenNudge::About::Technique); })
        .keys({Qt::SHIFT | Qt::Key_N})
        .enabledWhen(playing);
    menu.add(
            "why", [] { return tr("Wh&y not?"); }, [this] { startAsking(tutor); })
        .keys({Qt::Key_Y})
        .enabledWhen(playing);
    menu.addSeparator();
    menu.add(
            "check", [] { return tr("Chec&k for mistakes"); }, [this] { checkForMistakes(tutor); })
        .keys({Qt::Key_C})
        .enabledWhen([this] { return presenter.canEdit(); });
    menu.add(
            "beforeMistake", [] { return tr("Go back to before the first &mistake"); },
            [this] { goBeforeMistake(tutor); })
        .keys({Qt::SHIFT | Qt::Key_C})
        .enabledWhen([this] { return presenter.canEdit(); });
    menu.addSeparator();
    menu.add(
            "walkthrough", [] { return tr("&Walk through the solution"); },
            [this] { pathfinder.walk(); })
        .keys({Qt::CTRL | Qt::Key_H})
        .enabledWhen(inView);
    addStudy(menu);
}

void HintMenu::addStudy(const MenuBuilder& parent) const
{
    const MenuBuilder menu = parent.addMenu("study", [] { return tr("St&udy the solution"); });
    menu.add(
            "analysis", [] { return tr("Show or hide the &analysis"); }, toggleAnalysis)
        .keys({Qt::CTRL | Qt::Key_I});
    menu.add(
            "keyMove", [] { return tr("Show the key m&ove"); },
            [this] { showKeyMove(tutor, pathfinder); })
        .keys({Qt::Key_K})
        .enabledWhen([this] { return presenter.isPlaying(); });
    menu.addSwitch(
        "notation", [] { return tr("Show Eureka &notation"); }, &Preferences::showNotation);
    menu.addSeparator();
    const auto walking = [this] { return !tutor.session().isPaused() && tutor.isWalkthrough(); };
    menu.add(
            "nextRealStep", [] { return tr("Next step beyond sin&gles"); },
            [this] { walkToRealStep(tutor, 1); })
        .keys({Qt::Key_PageDown})
        .enabledWhen(walking);
    menu.add(
            "previousRealStep", [] { return tr("&Previous step beyond singles"); },
            [this] { walkToRealStep(tutor, -1); })
        .keys({Qt::Key_PageUp})
        .enabledWhen(walking);
}

} // namespace tokisuji
