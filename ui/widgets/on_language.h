#pragma once

#include <QWidget>

#include <functional>

namespace tokisuji {

/// Runs `retranslate` now, and again whenever the language changes while `owner` lives.
void onLanguage(QWidget* owner, const std::function<void()>& retranslate);

} // namespace tokisuji
