#include "core/classic/packed_steps.h"

#include "core/classic/wire.h"

namespace tokisuji {

PackedSteps::PackedSteps(std::vector<Step> steps) : numbers_(Wire::write(std::move(steps)))
{
    numbers_.shrink_to_fit();
}

std::vector<Step> PackedSteps::unpacked() const
{
    std::vector<Step> steps;
    Wire::read(numbers_, steps);
    return steps;
}

} // namespace tokisuji
