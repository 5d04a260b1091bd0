#pragma once

#include "ui/session/presenter.h"

#include <QKeySequence>
#include <QMenu>

#include <functional>

namespace tokisuji {

/// Adds items to a menu and keeps their words and state up to date. Actions are found by their
/// object names.
class MenuBuilder {
public:
    /// Asked again whenever the language changes.
    using Label = std::function<QString()>;
    using Test = std::function<bool()>;

    /// One added item, to say more about it.
    struct Item {
        QAction* action;
        const Presenter& presenter;

        const Item& keys(const QList<QKeySequence>& sequences) const;
        const Item& enabledWhen(const Test& test) const;
        const Item& visibleWhen(const Test& test) const;
        const Item& checkedWhen(const Test& test) const;
    };

    /// Of a menu bar, or of a menu.
    MenuBuilder(QWidget& holder, const Presenter& presenter, Settings& settings)
        : holder_(holder), presenter_(presenter), settings_(settings)
    {
    }

    /// Null for the menu bar.
    QMenu* menu() const { return qobject_cast<QMenu*>(&holder_); }
    /// The item that opens this menu.
    Item item() const { return {menu()->menuAction(), presenter_}; }
    /// `name` is the action's object name.
    Item add(const QString& name, const Label& words, const std::function<void()>& act) const;
    Item addSwitch(const QString& name, const Label& words, bool Preferences::* member) const;
    MenuBuilder addMenu(const QString& name, const Label& title) const;
    void addSeparator() const { menu()->addSeparator(); }

    /// One of several items that choose the value of a preference.
    template <typename Value>
    void addChoice(const QString& name, const Label& words, Value Preferences::* member,
                   const std::type_identity_t<Value>& value) const
    {
        Settings& settings = settings_;
        const Item item = add(name, words, [&settings, member, value] {
            settings.change([&](Preferences& preferences) { preferences.*member = value; });
        });
        item.checkedWhen([&settings, member, value] { return settings.get().*member == value; });
        joinChoices(item.action);
    }

private:
    void joinChoices(QAction* action) const;

    QWidget& holder_;
    const Presenter& presenter_;
    Settings& settings_;
};

} // namespace tokisuji
