#pragma once

#include <QString>

class QWidget;

/// Small dialogs that several commands need. Their text is always shown as plain text.
namespace tokisuji {

void showProblem(QWidget* parent, const QString& text);
/// `verb` labels the button that goes ahead. Cancel is the default.
bool confirm(QWidget* parent, const QString& question, const QString& verb);
/// Empty if cancelled. A name typed without a suffix gets that of `suggestion`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                       const QString& suggestion);

} // namespace tokisuji
