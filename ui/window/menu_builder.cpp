#include "ui/window/menu_builder.h"

#include "ui/widgets/on_language.h"

#include <QActionGroup>
#include <QRegularExpression>

namespace tokisuji {
namespace {

void keepUpToDate(QAction* action, const Presenter& presenter, const std::function<void()>& update)
{
    QObject::connect(&presenter, &Presenter::changed, action, update);
    update();
}

/// Without the ellipsis and the mnemonic, which Japanese adds in brackets.
QString plainLabel(QString label)
{
    static const QRegularExpression trimmings(QStringLiteral(R"(\(&.\)|&|…)"));
    return label.remove(trimmings);
}

} // namespace

const MenuBuilder::Item& MenuBuilder::Item::keys(const QList<QKeySequence>& sequences) const
{
    action->setShortcuts(sequences);
    return *this;
}

const MenuBuilder::Item& MenuBuilder::Item::enabledWhen(const Test& test) const
{
    keepUpToDate(action, presenter, [target = action, test] { target->setEnabled(test()); });
    return *this;
}

const MenuBuilder::Item& MenuBuilder::Item::visibleWhen(const Test& test) const
{
    keepUpToDate(action, presenter, [target = action, test] { target->setVisible(test()); });
    return *this;
}

const MenuBuilder::Item& MenuBuilder::Item::checkedWhen(const Test& test) const
{
    action->setCheckable(true);
    keepUpToDate(action, presenter, [target = action, test] { target->setChecked(test()); });
    return *this;
}

MenuBuilder::Item MenuBuilder::add(const QString& name, const Label& words,
                                   const std::function<void()>& act) const
{
    QAction* action = holder_.addAction(QString());
    action->setObjectName(name);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, &holder_, act);
    onLanguage(&holder_, [action, words] {
        action->setText(words());
        action->setIconText(plainLabel(words()));
    });
    return {action, presenter_};
}

MenuBuilder::Item MenuBuilder::addSwitch(const QString& name, const Label& words,
                                         bool Preferences::* member) const
{
    Settings& settings = settings_;
    return add(name, words,
               [&settings, member] {
                   settings.change([&](Preferences& preferences) {
                       preferences.*member = !(preferences.*member);
                   });
               })
        .checkedWhen([&settings, member] { return settings.get().*member; });
}

MenuBuilder MenuBuilder::addMenu(const QString& name, const Label& title) const
{
    auto* submenu = new QMenu(&holder_);
    holder_.addAction(submenu->menuAction());
    submenu->setObjectName(name);
    onLanguage(submenu, [submenu, title] { submenu->setTitle(title()); });
    return {*submenu, presenter_, settings_};
}

void MenuBuilder::joinChoices(QAction* action) const
{
    auto* group = holder_.findChild<QActionGroup*>({}, Qt::FindDirectChildrenOnly);
    (group != nullptr ? group : new QActionGroup(&holder_))->addAction(action);
}

} // namespace tokisuji
