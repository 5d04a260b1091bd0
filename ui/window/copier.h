#pragma once

#include <QObject>

#include <memory>

class QMimeData;

namespace tokisuji {

/// Puts things on the clipboard, and says that it has.
class Copier : public QObject {
    Q_OBJECT

public:
    void copy(const QString& text);
    void copy(std::unique_ptr<QMimeData> data);

signals:
    void copied();
};

} // namespace tokisuji
