#pragma once

#include <memory_resource>
#include <vector>

namespace tokisuji {

/// A pool that belongs to the calling thread.
std::pmr::memory_resource& scratchMemory();

/// For the tables that every search builds and drops. The general heap hands so much freed memory
/// back to the system, and faulting it in again cost a fifth of the time on hard puzzles.
template <typename Item>
struct ScratchAllocator {
    using value_type = Item;

    ScratchAllocator() = default;
    template <typename Other>
    explicit ScratchAllocator(const ScratchAllocator<Other>& /*other*/)
    {
    }

    Item* allocate(std::size_t count)
    {
        return static_cast<Item*>(scratchMemory().allocate(count * sizeof(Item), alignof(Item)));
    }
    void deallocate(Item* items, std::size_t count)
    {
        scratchMemory().deallocate(items, count * sizeof(Item), alignof(Item));
    }
    bool operator==(const ScratchAllocator&) const = default;
};

/// It must be destroyed by the thread that made it, so no result may hold one.
template <typename Item>
using Scratch = std::vector<Item, ScratchAllocator<Item>>;

} // namespace tokisuji
