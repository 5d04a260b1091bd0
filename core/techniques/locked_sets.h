#pragma once

#include "core/model/bit_set.h"

namespace tokisuji {

/// The search behind tuples and fish: every `size` of the `keys` that have exactly `size` options
/// between them, and so use those options up.
///
///     pattern        keys                options
///     naked tuple    a house's cells     their digits
///     hidden tuple   a house's digits    their cells
///     fish           rows                the columns where a digit fits in them, or the reverse
///
/// `chosen` and `used` carry the part picked so far. A branch ends as soon as it has too many
/// options, so few of the subsets are ever formed.
template <typename Keys, typename OptionsOf, typename Report,
          typename Options = std::invoke_result_t<OptionsOf, typename Keys::value_type>>
void forEachLockedSet(Keys keys, int size, const OptionsOf& optionsOf, const Report& report,
                      Keys chosen = {}, Options used = {})
{
    if (chosen.size() == size) {
        if (used.size() == size) {
            report(chosen, used);
        }
        return;
    }
    for (const auto key : keys) {
        keys.erase(key);
        const Options options = optionsOf(key);
        if (!options.empty() && (used | options).size() <= size) {
            forEachLockedSet(keys, size, optionsOf, report, chosen | Keys{key}, used | options);
        }
    }
}

} // namespace tokisuji
