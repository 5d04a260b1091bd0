#pragma once

#include "core/generate/kind.h"

#include <QPushButton>

#include <map>

class QCheckBox;
class QComboBox;
class QLabel;

namespace tokisuji {

/// A size, and any mix of variants.
class KindPicker : public QWidget {
    Q_OBJECT

public:
    explicit KindPicker(const GridKind& kind, QWidget* parent = nullptr);

    GridKind kind() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void changed();

private:
    QCheckBox* newBox(Variant variant);
    void toggle(Variant variant);
    void refresh();

    /// As the player left them, before the size has had its say.
    std::set<Variant> wanted_;
    QComboBox* size_;
    std::map<Variant, QCheckBox*> boxes_;
    /// Describes the variant that the pointer or the keyboard was last on.
    QLabel* caption_;
};

/// Names a kind, and opens a KindPicker, for dialogs where most players never want one.
class KindButton : public QPushButton {
    Q_OBJECT

public:
    explicit KindButton(GridKind kind, QWidget* parent = nullptr);

    const GridKind& kind() const { return kind_; }

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose();
    void showKind();

    GridKind kind_;
};

} // namespace tokisuji
