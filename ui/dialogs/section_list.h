#pragma once

#include "core/library/library.h"
#include "ui/print/recipe.h"
#include "ui/session/preferences.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;
class QMenu;
class QPushButton;
class QSpinBox;

namespace tokisuji {

class KindButton;

/// Chooses what goes into a booklet.
class SectionList : public QWidget {
    Q_OBJECT

public:
    /// It offers to add the sections of the `last` booklet again.
    SectionList(const Library& library, const Game& game, const Settings& settings,
                const Recipe& last);

    Plan plan() const;
    void setSections(const Recipe& recipe);

signals:
    void changed();

private:
    QLayout* newQuickRow();
    QPushButton* newOtherButton(const std::vector<PlannedSection>& last);
    void fillWorksheetMenu(QMenu& menu);
    void add(PlannedSection section);
    Workshop::Task quickTask() const;
    void addUnlessRefused(const PlannedSection& section);
    void addFullOrder();
    void addFile();
    void addCollection(const Collection& collection);
    void removeCurrent();
    void refresh();

    const Library& library_;
    const Game& game_;
    const Settings& settings_;
    const Seed seed_ = freshSeed();
    std::vector<PlannedSection> sections_;
    /// The list holds only what it opened with, which the first real choice replaces.
    bool untouched_ = false;
    QListWidget* list_;
    KindButton* grid_;
    QComboBox* kind_;
    QSpinBox* count_;
    QPushButton* remove_;
    QCheckBox* rising_;
};

} // namespace tokisuji
