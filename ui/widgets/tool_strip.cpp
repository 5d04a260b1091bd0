#include "ui/widgets/tool_strip.h"

#include "ui/text/names.h"
#include "ui/widgets/on_language.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tokisuji {

ToolStrip::ToolStrip(const Presenter& presenter, const GameSession& session, Editor& editor,
                     Settings& settings, QWidget* parent)
    : QWidget(parent), presenter_(presenter), session_(session), editor_(editor),
      settings_(settings), tools_(new QWidget)
{
    auto* column = new QVBoxLayout(this);
    auto* filters = new QHBoxLayout;
    auto* tools = new QHBoxLayout(tools_);
    column->addWidget(tools_, 1);
    column->addLayout(filters, 1);
    for (QLayout* each : std::initializer_list<QLayout*>{column, filters, tools}) {
        each->setContentsMargins({});
        each->setSpacing(3);
    }
    links_ = addButton(*tools, "linksKey", [&editor] { editor.toggleMode(InputMode::Link); });
    checkLinks_ = addButton(*tools, "checkLinksKey", [this] { emit checkLinksPressed(); });
    whatIf_ =
        addButton(*tools, "whatIfKey", [&editor] { editor.toggleMode(InputMode::Supposing); });
    singles_ = addButton(*tools, "singlesKey", [this] { emit singlesPressed(); });
    for (const Digit digit : DigitSet::all()) {
        filters_[digit] = addButton(*filters, "filterKey" + nameOf(digit),
                                    [&editor, digit] { editor.toggleFilter(digit); });
        filters_[digit]->setText(nameOf(digit));
        filters_[digit]->setCheckable(true);
    }
    twoMarks_ = addButton(*filters, "filterKeyTwo", [&settings] {
        settings.change([](Preferences& preferences) {
            preferences.highlightTwoCandidates = !preferences.highlightTwoCandidates;
        });
    });
    twoMarks_->setText(QStringLiteral("xy"));
    for (QPushButton* button : {twoMarks_, links_, whatIf_}) {
        button->setCheckable(true);
    }
    onLanguage(this, [this] { retranslate(); });
}

QPushButton* ToolStrip::addButton(QLayout& row, const QString& name,
                                  const std::function<void()>& act)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void ToolStrip::retranslate()
{
    links_->setText(tr("Links"));
    checkLinks_->setText(tr("Check chain"));
    whatIf_->setText(tr("What if"));
    singles_->setText(tr("Singles"));
    const auto describe = [](QPushButton* button, const QString& words) {
        button->setToolTip(words);
        button->setAccessibleName(words);
    };
    describe(twoMarks_, tr("Filter: cells with two marks"));
    for (const Digit digit : DigitSet::all()) {
        describe(filters_[digit], tr("Filter: %1").arg(digit.value()));
    }
}

void ToolStrip::refresh()
{
    const Sheet& sheet = session_.game().sheet();
    tools_->setVisible(settings_.get().showTools);
    setVisible(settings_.get().showTools || !editor_.filter().empty());
    for (const Digit digit : DigitSet::all()) {
        filters_[digit]->setVisible(sheet.rules().digits().contains(digit));
        filters_[digit]->setChecked(editor_.filter().contains(digit));
    }
    twoMarks_->setChecked(settings_.get().highlightTwoCandidates);
    links_->setChecked(editor_.mode() == InputMode::Link);
    whatIf_->setChecked(editor_.mode() == InputMode::Supposing || sheet.supposed);
    tools_->setEnabled(presenter_.isPlaying());
    checkLinks_->setEnabled(!sheet.supposed);
    whatIf_->setEnabled(!sheet.supposed);
}

int ToolStrip::fitTo(qreal scale)
{
    const QString rules =
        QStringLiteral("QPushButton, QPushButton:focus { font-size: %1px; padding: 0; min-width: "
                       "0; min-height: 0; border-radius: 4px }")
            .arg(std::max(11, qRound(14 * scale)));
    if (rules != styleSheet()) {
        setStyleSheet(rules);
    }
    const int row = std::max(22, qRound(30 * scale));
    return isHidden() ? 0 : row * (tools_->isHidden() ? 1 : 2);
}

} // namespace tokisuji
