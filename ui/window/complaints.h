#pragma once

#include "ui/widgets/banner.h"

#include <functional>

/// How a command says that it has failed.
namespace tokisuji {

/// Runs `work`, and shows the LibraryError if it throws one.
void guarded(Banner& banner, const std::function<void()>& work);
/// A cause, introduced by where it lies.
QString complaint(const QString& where, const QString& cause);
void complain(Banner& banner, const QString& where, const QString& cause);

} // namespace tokisuji
