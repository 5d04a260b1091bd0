#pragma once

#include "ui/render/theme.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace tokisuji {

/// A strip that tells the player something without getting in the way. Hidden while it is empty.
/// It never leaves by itself, since the board would then move under the pointer.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t {
        Note,
        Problem,
        Lasting, ///< cannot be closed
    };

    explicit Banner(QWidget* parent = nullptr);

    QString text() const;
    /// Plain text, whatever it contains. An empty one hides the banner.
    void tell(const QString& text, Tone tone);
    void dismiss() { tell({}, Tone::Note); }
    void setTheme(const Theme& theme);

private:
    void restyle();

    Theme theme_ = lightTheme();
    Tone tone_ = Tone::Note;
    QLabel* icon_;
    QLabel* label_;
    QToolButton* close_;
};

} // namespace tokisuji
