#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace tokisuji {
namespace {

std::atomic<bool> interrupted = false;

void noteInterruption(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

void catchInterruption()
{
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
}

bool wasInterrupted()
{
    return interrupted;
}

} // namespace tokisuji
