#pragma once

#include "core/step/step.h"

#include <functional>
#include <optional>
#include <set>
#include <vector>

namespace tokisuji {

/// Iterates in ladder order.
using TechniqueSet = std::set<Technique>;

TechniqueSet techniquesWhere(const std::function<bool(const TechniqueInfo&)>& keep);
const TechniqueSet& everyTechnique();

/// A step of the first technique on the ladder that has one.
std::optional<Step> easiestStep(const Position& position, const TechniqueSet& techniques);

/// Every step of one technique that applies now.
std::vector<Step> stepsOf(Technique technique, const Position& position);

} // namespace tokisuji
