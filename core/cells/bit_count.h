#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tokisuji {

/// std::popcount is a call into the compiler's library on x86-64 processors in general, since the
/// first of them lack the instruction. Adding the bits up in place is quicker than that call.
constexpr int bitsIn(std::uint64_t word)
{
    word -= (word >> 1) & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + ((word >> 2) & 0x3333'3333'3333'3333);
    word = (word + (word >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
    return static_cast<int>((word * 0x0101'0101'0101'0101) >> 56);
}

inline constexpr auto bitsInNine = [] {
    std::array<std::uint8_t, 1 << 9> table{};
    for (std::size_t word = 0; word < table.size(); ++word) {
        table[word] = static_cast<std::uint8_t>(bitsIn(word));
    }
    return table;
}();

} // namespace tokisuji
