#include "core/cells/combinations.h"

namespace tokisuji {
namespace {

void addCombinations(int count, int total, DigitSet from, DigitSet chosen,
                     std::vector<DigitSet>& found)
{
    if (count == 0 && total == 0) {
        found.push_back(chosen);
    }
    if (count <= 0) {
        return;
    }
    for (const Digit digit : from) {
        if (digit.value() * count + count * (count - 1) / 2 > total || from.size() < count) {
            return;
        }
        from.erase(digit);
        addCombinations(count - 1, total - digit.value(), from, chosen | DigitSet{digit}, found);
    }
}

} // namespace

int sumOf(DigitSet digits)
{
    int sum = 0;
    for (const Digit digit : digits) {
        sum += digit.value();
    }
    return sum;
}

std::vector<DigitSet> combinationsOf(int count, int total, DigitSet from)
{
    std::vector<DigitSet> found;
    addCombinations(count, total, from, {}, found);
    return found;
}

} // namespace tokisuji
