#pragma once

#include "ui/widgets/step_list.h"
#include "ui/widgets/step_row.h"

namespace tokisuji {

/// The steps that apply to the board that is shown, sorted and filtered.
class OptionList : public StepList {
    Q_OBJECT

public:
    OptionList(Analysis& analysis, const Tutor& tutor);

private:
    void refresh();
    void list();
    void listInPlace();
    StepRow rowOf(int index) const;
    void markStepShown();

    const Tutor& tutor_;
    /// What the rows were made from.
    std::shared_ptr<const std::vector<StepOption>> options_;
    StepSieve sieve_;
    std::vector<QTreeWidgetItem*> rows_;
};

} // namespace tokisuji
