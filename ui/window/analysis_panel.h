#pragma once

#include "ui/session/player.h"

#include <QTabWidget>

namespace tokisuji {

/// The solution path, the steps available now, and the technique switches. Hidden until asked for.
class AnalysisPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(Player& player, QWidget* parent = nullptr);

    /// The pages are built only when they are first wanted, to keep start-up short.
    void setOpen(bool open);
    void setVisible(bool visible) override;

private:
    void addPages();
    void watchCurrentPage();

    Player& player_;
    /// How much wider the window was made for the panel.
    int widened_ = 0;
};

} // namespace tokisuji
