#include "ui/widgets/on_language.h"

#include <QEvent>

namespace tokisuji {
namespace {

class LanguageWatcher : public QObject {
public:
    LanguageWatcher(QWidget* owner, std::function<void()> retranslate)
        : QObject(owner), retranslate_(std::move(retranslate))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            retranslate_();
        }
        return false;
    }

private:
    std::function<void()> retranslate_;
};

} // namespace

void onLanguage(QWidget* owner, const std::function<void()>& retranslate)
{
    retranslate();
    owner->installEventFilter(new LanguageWatcher(owner, retranslate));
}

} // namespace tokisuji
