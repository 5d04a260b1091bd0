#pragma once

#include "ui/session/study.h"

#include <QStandardItemModel>

namespace tokisuji {

/// The lessons under their levels, after the techniques that are suggested for practice.
class LessonList : public QStandardItemModel {
    Q_OBJECT

public:
    LessonList(Player& player, Study& study, QObject* parent);

    /// The row of the open lesson.
    int currentRow() const;
    void openRow(int row);

private:
    struct Entry {
        /// Null for a heading.
        const Lesson* lesson = nullptr;
        /// Set for a suggestion.
        std::optional<Technique> suggested{};
    };

    void addHeading(const QString& words);
    void showProgress();

    Player& player_;
    Study& study_;
    std::vector<Entry> entries_;
    int opened_ = 0;
};

} // namespace tokisuji
