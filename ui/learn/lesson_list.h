#pragma once

#include "ui/session/study.h"

#include <QStandardItemModel>

namespace tokisuji {

/// The rounds and the suggested practice, then the course with what is done, and the other lessons.
class LessonList : public QStandardItemModel {
    Q_OBJECT

public:
    LessonList(Study& study, const Learner& learner, const Theme& theme, QObject* parent);

    /// The row of the open lesson or round.
    int currentRow() const;
    void openRow(int row);

private:
    /// A heading has none of these.
    struct Entry {
        const Lesson* lesson = nullptr;
        std::optional<Technique> suggested{};
        Study::Round round = Study::Round::None;
    };

    void add(const Entry& entry, const QString& words = {});
    void addHeading(const QString& words);
    void addChapters(bool sidePaths);
    void showProgress();

    const Learner& learner_;
    const Theme& theme_;
    Study& study_;
    std::vector<Entry> entries_;
    int opened_ = 0;
};

} // namespace tokisuji
