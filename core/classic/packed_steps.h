#pragma once

#include "core/classic/bridge.h"
#include "core/step/step.h"

namespace tokisuji {

/// Steps of a classic grid, in a small part of their usual room.
class PackedSteps {
public:
    explicit PackedSteps(std::vector<Step> steps);

    std::vector<Step> unpacked() const;

private:
    tokisuji_bridge::Numbers numbers_;
};

} // namespace tokisuji
