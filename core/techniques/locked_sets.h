#pragma once

#include "core/cells/bit_set.h"

namespace tokisuji {

/// The search behind tuples and fish: every `size` of the `keys` that have exactly `size` options
/// between them, and so use those options up.
///
///     pattern        keys                options
///     naked tuple    a house's cells     their digits
///     hidden tuple   a house's digits    their cells
///     fish           rows                the columns where a digit fits in them, or the reverse
///
/// A branch ends as soon as it has too many options or too few keys left, so few of the subsets are
/// ever formed. Both keys and options are small sets.
template <typename Keys, typename OptionsOf, typename Report>
void forEachLockedSet(int size, const OptionsOf& optionsOf, const Report& report)
{
    using Key = Keys::value_type;
    using Options = std::invoke_result_t<OptionsOf, Key>;
    const auto extend = [&](const auto& self, Keys keys, int missing, Keys chosen,
                            Options used) -> void {
        for (int left = keys.size(); left >= missing; --left) {
            const Key key = keys.first();
            keys.erase(key);
            const Options wider = used | optionsOf(key);
            if (missing > 1) {
                const Keys fitting = keys & Keys::allWhere([&](Key next) {
                                         return (wider | optionsOf(next)).size() <= size;
                                     });
                if (fitting.size() >= missing - 1) {
                    self(self, fitting, missing - 1, chosen | Keys{key}, wider);
                }
            } else if (wider.size() == size) {
                report(chosen | Keys{key}, wider);
            }
        }
    };
    const auto fits = [&](Key key) {
        return static_cast<unsigned>(optionsOf(key).size() - 1) < static_cast<unsigned>(size);
    };
    extend(extend, Keys::allWhere(fits), size, {}, {});
}

} // namespace tokisuji
