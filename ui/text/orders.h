#pragma once

#include "core/generate/order.h"

#include <QString>

namespace tokisuji {

QString nameOf(Symmetry symmetry);

/// The required technique, else the level; empty if the order has neither.
QString headingOf(const Order& order);

/// Why the order is not taken; empty if it is.
QString whyRefused(const Order& order);

} // namespace tokisuji
