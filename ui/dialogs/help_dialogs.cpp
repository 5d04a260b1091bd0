#include "ui/dialogs/help_dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>

namespace tokisuji {
namespace {

class HelpWords {
    Q_DECLARE_TR_FUNCTIONS(HelpWords)
};

QString shortcutRow(const QString& keys, const QString& meaning)
{
    return QStringLiteral("<tr><td width='42%'><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QString shortcutTable(const QString& heading, const QString& rows)
{
    return QStringLiteral("<h3>%1</h3><table width='100%' cellpadding='3'>%2</table>")
        .arg(heading, rows);
}

QString boardShortcutRows()
{
    return shortcutRow("1–9", HelpWords::tr("Enter a digit or mark, or choose a colour")) +
           shortcutRow(HelpWords::tr("1, then at once 0–6"),
                       HelpWords::tr("10 to 16, on a large grid")) +
           shortcutRow("Ctrl+1–9", HelpWords::tr("Pencil mark; in colour mode, paint that mark")) +
           shortcutRow("Shift+1–9", HelpWords::tr("Corner mark")) +
           shortcutRow("0, Delete, Backspace", HelpWords::tr("Erase")) +
           shortcutRow("Space", HelpWords::tr("Next input mode")) +
           shortcutRow(HelpWords::tr("Arrows, W A S D"), HelpWords::tr("Move")) +
           shortcutRow(HelpWords::tr("Shift+arrows; drag; Shift+click"),
                       HelpWords::tr("Select more cells")) +
           shortcutRow(HelpWords::tr("Ctrl+arrows"),
                       HelpWords::tr("Move without changing the selection")) +
           shortcutRow(HelpWords::tr("Ctrl+Enter; Ctrl+click"),
                       HelpWords::tr("Add or drop one cell")) +
           shortcutRow("Enter", HelpWords::tr("Digit first: use the chosen key here")) +
           shortcutRow("Enter; Shift+Enter",
                       HelpWords::tr("In colour mode, paint with the first colour; the second")) +
           shortcutRow(HelpWords::tr("Double-click"), HelpWords::tr("Select matching cells")) +
           shortcutRow(HelpWords::tr("Right-click"),
                       HelpWords::tr("Toggle the mark under the pointer"));
}

} // namespace

void showShortcuts(QWidget* parent, const QList<QAction*>& actions)
{
    QString commands;
    for (const QAction* action : actions) {
        QStringList keys;
        for (const QKeySequence& sequence : action->shortcuts()) {
            keys << sequence.toString(QKeySequence::NativeText);
        }
        if (!keys.isEmpty() && action->isVisible()) {
            commands += shortcutRow(keys.join(", "), action->iconText());
        }
    }
    QDialog dialog(parent);
    dialog.setWindowTitle(HelpWords::tr("Keyboard shortcuts"));
    auto* page = new QTextBrowser;
    page->document()->setDocumentMargin(16);
    page->setHtml(shortcutTable(HelpWords::tr("On the board"), boardShortcutRows()) +
                  shortcutTable(HelpWords::tr("Commands"), commands));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(page);
    column->addWidget(buttons);
    dialog.resize(700, 560);
    dialog.exec();
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, HelpWords::tr("About Tokisuji"),
        QStringLiteral("<h3>Tokisuji 解き筋 " TOKISUJI_VERSION "</h3><p>%1</p><p>%2</p>")
            .arg(HelpWords::tr(
                     "A number place player that teaches. Fill the grid so that every row, "
                     "column and box holds each digit from 1 to 9 once."),
                 HelpWords::tr("Free software under the MIT licence, made with Qt.")));
}

} // namespace tokisuji
