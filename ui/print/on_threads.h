#pragma once

#include "ui/print/booklet.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

namespace tokisuji {

/// Calls `make(index)` on several threads for each index below `total`, and `take(index, made)` on
/// this one, in order. Once it is stopped, nothing more is taken.
///
/// `take` should copy what it keeps: a scrap of a search's heap would hold on to a whole page of
/// it.
template <typename Make, typename Take>
void makeOnThreads(int total, const ProgressReport& progress, Make make, Take take)
{
    const int batch = 32 * progress.jobs;
    for (int first = 0; first < total && progress(first, total); first += batch) {
        const int count = std::min(batch, total - first);
        std::vector<std::optional<std::invoke_result_t<Make, int>>> made(count);
        std::atomic<int> next = 0;
        const auto work = [&] {
            for (int i = next++; i < count && !progress.stop.stop_requested(); i = next++) {
                made[i].emplace(make(first + i));
            }
        };
        std::vector<std::jthread> threads(std::min(progress.jobs, count));
        std::ranges::generate(threads, [&] { return std::jthread(work); });
        threads.clear();
        for (int i = 0; i < count && !progress.stop.stop_requested(); ++i) {
            take(first + i, std::as_const(*made[i]));
        }
    }
}

} // namespace tokisuji
