#pragma once

#include "ui/render/board_layout.h"
#include "ui/render/scene.h"

#include <QWidget>

namespace tokisuji {

/// A scene as assistive technology sees it: a table with the grid's rows and columns.
class SpokenBoard : public QWidget {
    Q_OBJECT

public:
    explicit SpokenBoard(QWidget* parent);

    const Scene& scene() const { return scene_; }
    BoardLayout boardLayout() const;

protected:
    /// Tells of a cursor that has moved, or of a change in its cell.
    void setScene(const Scene& scene);
    void focusInEvent(QFocusEvent* event) override;

private:
    Scene scene_;
};

} // namespace tokisuji
