#pragma once

#include "ui/window/file_opener.h"
#include "ui/window/game_exporter.h"
#include "ui/window/menu_builder.h"
#include "ui/window/post_menu.h"
#include "ui/window/tools_menu.h"

namespace tokisuji {

class EditMenu {
    Q_DECLARE_TR_FUNCTIONS(EditMenu)

public:
    void addTo(const MenuBuilder& bar) const;

    GameSession& session;
    Editor& editor;
    Tutor& tutor;
    const Presenter& presenter;
    GameExporter& exporter;
    FileOpener& files;
    PostMenu posts;
    ToolsMenu tools;
    std::function<void()> toggleCombinations;

private:
    static QString labelOf(const Writer& writer);
    void addBookmarks(const MenuBuilder& parent) const;
    void addCopyAs(const MenuBuilder& parent) const;
    void addExportAs(const MenuBuilder& parent) const;
};

} // namespace tokisuji
