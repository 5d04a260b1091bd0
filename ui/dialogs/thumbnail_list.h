#pragma once

#include "core/model/puzzle_state.h"
#include "ui/render/theme.h"

#include <QListView>

#include <functional>
#include <optional>

namespace tokisuji {

struct Thumbnail {
    PuzzleState position;
    QString title;
    QString detail;
};

/// A grid of small boards. Only those in view are ever fetched, so the count costs nothing.
class ThumbnailList : public QListView {
    Q_OBJECT

public:
    using Fetch = std::function<Thumbnail(int index)>;

    explicit ThumbnailList(const Theme& theme, QWidget* parent = nullptr);

    /// `whenEmpty` is shown if `count` is 0.
    void showItems(int count, Fetch fetch, const QString& whenEmpty);
    std::optional<int> current() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Painter;

    Model* model_;
    QString whenEmpty_;
};

} // namespace tokisuji
