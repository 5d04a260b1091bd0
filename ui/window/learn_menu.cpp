#include "ui/window/learn_menu.h"

namespace tokisuji {

void LearnMenu::addTo(const MenuBuilder& bar) const
{
    const MenuBuilder menu = bar.addMenu("learnMenu", [] { return tr("&Learn"); });
    menu.add(
            "lessons", [] { return tr("&Course…"); }, [this] { classroom.showCourse(); })
        .keys({Qt::Key_F2});
    menu.add(
            "rulesLesson", [] { return tr("The lesson for this &kind of grid…"); },
            [this] { classroom.showLesson(std::nullopt); })
        .visibleWhen([this] { return !session.game().rules().isClassic(); });
    menu.add(
            "practice", [] { return tr("&Practice…"); }, [this] { classroom.practiseNext(); })
        .keys({Qt::Key_F3});
    const MenuBuilder record = menu.addMenu("record", [] { return tr("&Review and progress"); });
    record
        .add(
            "review", [] { return tr("&Review this game…"); }, [this] { classroom.reviewGame(); })
        .keys({Qt::Key_F4});
    record.add("progress", [] { return tr("Pro&gress…"); }, [this] { classroom.showStandings(); });
}

} // namespace tokisuji
