#pragma once

#include "ui/session/presenter.h"
#include "ui/widgets/step_list.h"

namespace tokisuji {

/// The solution path or, while one is open, the walkthrough's way. It marks where the board is.
class PathList : public StepList {
    Q_OBJECT

public:
    PathList(Analysis& analysis, Tutor& tutor, const Presenter& presenter);

private:
    void refresh();
    QString summaryOf(const Path& path) const;
    void list(const Steps& steps, Position position);
    void markCurrentRow();
    void showStep(int index);

    Tutor& tutor_;
    Steps listed_;
};

} // namespace tokisuji
