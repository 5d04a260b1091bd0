#include "ui/widgets/technique_list.h"

#include "ui/text/names.h"
#include "ui/widgets/on_language.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QTreeWidget>

namespace tokisuji {

TechniqueList::TechniqueList(Settings& settings, const GameSession& session)
    : settings_(settings), session_(session), uniqueness_(new QCheckBox), tree_(new QTreeWidget)
{
    uniqueness_->setObjectName("uniqueness");
    tree_->setObjectName("techniques");
    tree_->setHeaderHidden(true);
    for (std::size_t i = 0; i < allLevels.size(); ++i) {
        tree_->addTopLevelItem(new QTreeWidgetItem);
    }
    for (const TechniqueInfo& info : ladder()) {
        auto* item = new QTreeWidgetItem(tree_->topLevelItem(static_cast<int>(info.level)));
        item->setData(0, Qt::UserRole, static_cast<int>(info.technique));
    }
    tree_->expandAll();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(uniqueness_);
    column->addWidget(tree_);

    connect(uniqueness_, &QCheckBox::clicked, this, [this](bool on) {
        settings_.change([on](Preferences& preferences) { preferences.useUniqueness = on; });
    });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const auto technique = static_cast<Technique>(item->data(0, Qt::UserRole).toInt());
        settings_.change([&](Preferences& preferences) {
            if (item->checkState(0) == Qt::Checked) {
                preferences.techniquesOff.erase(technique);
            } else {
                preferences.techniquesOff.insert(technique);
            }
        });
    });
    connect(&settings_, &Settings::changed, this, &TechniqueList::refresh);
    connect(&session_, &GameSession::gameReplaced, this, &TechniqueList::refresh);
    onLanguage(this, [this] { refresh(); });
}

void TechniqueList::refresh()
{
    const Preferences& preferences = settings_.get();
    const QSignalBlocker quiet(tree_);
    uniqueness_->setText(tr("Rely on there being one solution"));
    uniqueness_->setToolTip(tr("Rectangles and BUG+1 do. Some players would rather they did not."));
    uniqueness_->setChecked(preferences.useUniqueness);
    tree_->setAccessibleName(tr("Techniques that hints may use"));
    for (const Level level : allLevels) {
        QTreeWidgetItem* heading = tree_->topLevelItem(static_cast<int>(level));
        heading->setText(0, levelWithStars(level));
        for (int i = 0; i < heading->childCount(); ++i) {
            QTreeWidgetItem* item = heading->child(i);
            const auto technique = static_cast<Technique>(item->data(0, Qt::UserRole).toInt());
            item->setText(0, nameOf(technique));
            item->setCheckState(0, preferences.techniquesOff.contains(technique) ? Qt::Unchecked
                                                                                 : Qt::Checked);
            item->setHidden(!infoOf(technique).appliesTo(session_.game().rules()));
            item->setDisabled(infoOf(technique).assumesUniqueness() && !preferences.useUniqueness);
        }
    }
}

} // namespace tokisuji
