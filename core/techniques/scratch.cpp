#include "core/techniques/scratch.h"

namespace tokisuji {

std::pmr::memory_resource& scratchMemory()
{
    static thread_local std::pmr::unsynchronized_pool_resource pool(
        {.max_blocks_per_chunk = 8, .largest_required_pool_block = std::size_t{256} * 1024});
    return pool;
}

} // namespace tokisuji
