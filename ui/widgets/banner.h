#pragma once

#include "ui/render/theme.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QToolButton;

namespace tokisuji {

/// A strip that tells the player something without getting in the way. Hidden while it is empty.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t {
        Note,    ///< goes away by itself
        Problem, ///< stays until it is closed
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
    QTimer expiry_;
};

} // namespace tokisuji
