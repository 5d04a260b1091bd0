#pragma once

#include "ui/print/booklet.h"
#include "ui/session/player.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace tokisuji {

class PagePreview;
class SectionList;

/// Puts a booklet together beside a preview, and prints it or exports it as PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(const Player& player, const PrintOptions& options, QWidget* parent);

    /// What it opens with the first time.
    static PrintOptions localOptions();

    PrintOptions options() const;
    /// Where the PDF and the puzzles went, once the dialog is accepted.
    const QStringList& report() const { return report_; }

private:
    QLayout* newPageForm(const PrintOptions& options);
    QLayout* newSwitches(const PrintOptions& options);
    QWidget* newButtons();
    void showOptions();
    void showShortfalls();
    void exportPdf();
    void print();
    /// `output` runs off the interface thread, and returns why it failed, or an empty string.
    void produce(const std::function<QString(const Booklet&, const ProgressReport&)>& output);
    void keep(const Booklet& booklet);

    const Player& player_;
    QStringList report_;
    SectionList* sections_;
    PagePreview* preview_;
    QLineEdit* title_;
    QComboBox* paper_;
    QComboBox* perPage_;
    std::vector<std::pair<QCheckBox*, bool PrintOptions::*>> switches_;
    QLabel* shortfalls_;
    QList<QPushButton*> outputs_;
};

} // namespace tokisuji
