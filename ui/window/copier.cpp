#include "ui/window/copier.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tokisuji {

void Copier::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    emit copied();
}

void Copier::copy(std::unique_ptr<QMimeData> data)
{
    QGuiApplication::clipboard()->setMimeData(data.release());
    emit copied();
}

} // namespace tokisuji
