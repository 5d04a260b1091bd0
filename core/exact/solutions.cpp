#include "core/exact/solutions.h"

namespace tokisuji {

CellSet Solutions::differences() const
{
    if (verdict() != Verdict::Several) {
        return {};
    }
    return found[0].rules().cells().where(
        [this](Cell cell) { return found[0].at(cell) != found[1].at(cell); });
}

} // namespace tokisuji
