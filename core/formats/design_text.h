#pragma once

#include "core/model/design.h"
#include "core/model/rules.h"

#include <QString>

#include <span>

/// A grid's rules as one word, such as `6x6,diagonal`. Games and library lines store it, so its
/// names never change. See docs/formats.md.
namespace tokisuji {

QString designText(const Rules& rules);
/// Throws a Refusal, which names a rule that is not known.
Rules rulesInText(QStringView text);

/// For a design from any file, whose side has plainRules(). Throws a Refusal that names its flaw.
Rules rulesOf(const Design& design);
/// For a side from any file. Throws a Refusal if no grid is that size.
const Rules& plainRules(qint64 side);
bool hasUsualBoxes(const Rules& rules);
/// From 0. A grid with no regions has its rows for them.
int regionNumberOf(Cell cell, const Rules& rules);
/// The cells that share a label, from one label for each cell in reading order.
std::vector<CellSet> regionsLabelled(std::span<const int> labels, int side);

} // namespace tokisuji
