#include "ui/dialogs/scan_dialog.h"

#include "core/exact/solver.h"
#include "ui/dialogs/picture_view.h"
#include "ui/dialogs/prompts.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/text/verdicts.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace tokisuji {

ScanDialog::ScanDialog(std::vector<Find> finds, const Theme& theme, QWidget* parent)
    : QDialog(parent), check_(std::move(finds)), theme_(theme), picture_(new PictureView(theme)),
      board_(new BoardView), choice_(new QComboBox), heading_(new QLabel), advice_(new QLabel),
      legend_(new QLabel), given_(new QCheckBox(tr("&Given"))),
      right_(new QPushButton(tr("It is &right"))), play_(new QPushButton(tr("&Play")))
{
    setWindowTitle(tr("Check the puzzle"));
    setKind(heading_, "title");
    heading_->setObjectName("heading");
    advice_->setObjectName("advice");
    advice_->setWordWrap(true);
    advice_->setAlignment(Qt::AlignTop);
    advice_->setMinimumHeight(3 * advice_->fontMetrics().lineSpacing());
    legend_->setText(
        tr("Bold digits are the puzzle's own, and the others are yours; Space switches them. Small "
           "notes may be missed or misread with no warning; Ctrl+digit corrects one."));
    legend_->setWordWrap(true);
    board_->setMinimumSize(200, 200);
    choice_->setAccessibleName(tr("Puzzle"));
    const bool hasPages = check_.finds().back().page > 1;
    for (const Find& find : check_.finds()) {
        const QString name =
            tr("Puzzle %1 of %2").arg(choice_->count() + 1).arg(check_.finds().size());
        choice_->addItem(hasPages ? tr("%1, page %2").arg(name).arg(find.page) : name);
    }
    connect(choice_, &QComboBox::currentIndexChanged, this, [this](int index) {
        check_.show(index);
        refresh();
    });

    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(choice_);
    auto* pair = new QHBoxLayout;
    pair->addWidget(picture_, 1);
    pair->addWidget(board_, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(advice_);
    column->addLayout(pair, 1);
    column->addLayout(newKeys());
    column->addWidget(legend_);
    column->addWidget(newButtons());
    choice_->setVisible(choice_->count() > 1);
    resize(1060, 720);
    play_->setDefault(true);
    connectBoard();
    board_->setFocus();
    refresh();
}

std::vector<Record> ScanDialog::chosen() const
{
    std::vector<Record> records;
    std::ranges::transform(takesAll_ ? check_.finds() : std::vector{check_.current()},
                           std::back_inserter(records), &Find::record);
    return records;
}

QLayout* ScanDialog::newKeys()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](QAbstractButton* button, const std::function<void()>& edit) {
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, edit] {
            edit();
            refresh();
        });
    };
    for (const Digit digit : Rules().digits()) {
        auto* key = new QPushButton(QString::number(digit.value()));
        key->setMinimumWidth(36);
        add(key, [this, digit] { check_.write(digit); });
    }
    add(new QPushButton(tr("Blank")), [this] { check_.write(std::nullopt); });
    add(given_, [this] { check_.toggleGiven(); });
    return row;
}

QWidget* ScanDialog::newButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    right_->setFocusPolicy(Qt::NoFocus);
    buttons->addButton(right_, QDialogButtonBox::ResetRole);
    connect(right_, &QPushButton::clicked, this, [this] {
        check_.approve();
        refresh();
    });
    play_->setObjectName("play");
    buttons->addButton(play_, QDialogButtonBox::AcceptRole);
    if (check_.finds().size() > 1) {
        QPushButton* all =
            buttons->addButton(tr("Take &all as a collection"), QDialogButtonBox::ActionRole);
        all->setObjectName("takeAll");
        connect(all, &QPushButton::clicked, this, &ScanDialog::takeAll);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &ScanDialog::takeOne);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ScanDialog::connectBoard()
{
    const auto on = [this](auto* sender, auto signal, auto edit) {
        connect(sender, signal, this, edit);
        connect(sender, signal, this, &ScanDialog::refresh);
    };
    on(board_, &BoardView::digitPressed, [this](Digit digit, Chord chord) {
        chord == Chord::Plain ? check_.write(digit) : check_.toggleMark(digit);
    });
    on(board_, &BoardView::erasePressed, [this] { check_.write(std::nullopt); });
    on(board_, &BoardView::spacePressed, [this] { check_.toggleGiven(); });
    on(board_, &BoardView::enterPressed, [this] { pressEnter(); });
    on(board_, &BoardView::arrowPressed, [this](Direction direction) {
        Selection selection{check_.cursor()};
        selection.move(direction, Picking::Replace, Rules());
        check_.select(selection.cursor);
    });
    on(board_, &BoardView::clicked, [this](Candidate place) { check_.select(place.cell()); });
    on(board_, &BoardView::otherButtonClicked, [this](Candidate place) {
        check_.select(place.cell());
        check_.toggleMark(place.digit());
    });
    on(picture_, &PictureView::clicked, [this](Cell cell) { check_.select(cell); });
}

void ScanDialog::pressEnter()
{
    check_.doubtful().empty() ? play_->click() : check_.approve();
}

void ScanDialog::takeOne()
{
    if (check_.doubtful().empty() ||
        confirm(this, tr("The yellow cells have not been checked. They may have been misread."),
                tr("&Play anyway"))) {
        accept();
    }
}

void ScanDialog::takeAll()
{
    if (check_.gridsInDoubt() == 0 ||
        confirm(this,
                tr("Puzzles with cells that you have not checked: %1. They may have been misread.")
                    .arg(check_.gridsInDoubt()),
                tr("&Take them anyway"))) {
        takesAll_ = true;
        accept();
        return;
    }
    const auto doubted = std::ranges::find_if(check_.finds(), &Find::isDoubtful);
    choice_->setCurrentIndex(static_cast<int>(doubted - check_.finds().begin()));
}

QString ScanDialog::nextThingToDo(const ScannedGrid& grid) const
{
    if (grid.doubtful.empty()) {
        return Sheet(check_.state()).isSolved()
                   ? tr("This grid is already complete, so nothing is left to solve.")
                   : tr("Compare the two. To correct a cell, select it and type its digit.");
    }
    if ((grid.doubtful & cellsOf(grid.marks)).contains(check_.cursor())) {
        return tr("%1 was read as holding only small notes. If that is right, press Enter. If it "
                  "has a large digit, type that.")
            .arg(nameOf(check_.cursor()));
    }
    return tr("Compare each yellow cell with the picture. Type its digit if it is wrong, and press "
              "Enter for the next.");
}

QString ScanDialog::advice() const
{
    const ScannedGrid* const grid = check_.current().grid();
    if (grid == nullptr) {
        return tr("This puzzle comes from a QR code, so it is exact.");
    }
    QStringList sentences;
    if (const Solutions solutions = solve(grid->givens); solutions.verdict() != Verdict::One) {
        const bool lacksGiven =
            solutions.verdict() == Verdict::Several && !check_.disowned().empty();
        sentences
            << whyImproper(PuzzleState(grid->givens), solutions)
            << (lacksGiven
                    ? tr("You made %1 your own. If it is printed in the picture, select it and "
                         "press Space again.")
                          .arg(listOf(check_.disowned()))
                    : tr("The picture may have been misread, or the puzzle may have other rules."));
    } else if (grid->changed.contains(check_.cursor())) {
        sentences << tr("%1 was hard to read, so this is a guess from the rest of the puzzle.")
                         .arg(listOf(CellSet{check_.cursor()}));
    }
    if (grid->doubtful.contains(check_.cursor()) && grid->givens.at(check_.cursor())) {
        sentences << tr("%1 was read as print, not handwriting. If you wrote it, press Space.")
                         .arg(nameOf(check_.cursor()));
    }
    sentences << nextThingToDo(*grid);
    return joinSentences(sentences);
}

void ScanDialog::refresh()
{
    const ScannedGrid* const grid = check_.current().grid();
    const Cell cursor = check_.cursor();
    picture_->setVisible(grid != nullptr);
    legend_->setVisible(grid != nullptr);
    if (grid != nullptr) {
        picture_->display(*grid, cursor);
    }
    board_->display(check_.scene(), theme_);
    const bool isSolvable = grid == nullptr || verdictOf(grid->givens) != Verdict::None;
    const QString verdict = isSolvable ? tr("Ready to play") : tr("No solution");
    heading_->setText(check_.doubtful().empty()
                          ? verdict
                          : tr("Cells to check: %1").arg(check_.doubtful().size()));
    advice_->setText(advice());
    board_->setAccessibleDescription(heading_->text() + u'\n' + advice_->text() +
                                     (grid != nullptr ? u'\n' + legend_->text() : QString()));
    given_->setEnabled(grid != nullptr && grid->digits.at(cursor));
    given_->setChecked(grid != nullptr && grid->givens.at(cursor));
    right_->setEnabled(!check_.doubtful().empty());
    play_->setEnabled(isSolvable);
}

} // namespace tokisuji
