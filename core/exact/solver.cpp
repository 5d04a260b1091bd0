#include "core/exact/solver.h"

#include "core/exact/any_grid.h"
#include "core/exact/kernels.h"

namespace tokisuji {

Solutions solve(const Position& position)
{
    return position.rules().isClassic() ? solve(position, kernels().back())
                                        : AnyGrid(position).solve();
}

Solutions solve(const Grid& givens)
{
    return givens.rules().isClassic() ? solve(givens, kernels().back()) : AnyGrid(givens).solve();
}

Solutions solve(const Position& position, const std::stop_token& stop)
{
    return position.rules().isClassic() ? solve(position) : AnyGrid(position).solve(stop);
}

Solutions solve(const Grid& givens, const std::stop_token& stop)
{
    return givens.rules().isClassic() ? solve(givens) : AnyGrid(givens).solve(stop);
}

Verdict verdictOf(const Grid& givens)
{
    return givens.rules().isClassic() ? verdictOf(givens, kernels().back())
                                      : AnyGrid(givens).solve().verdict();
}

bool isSolvableWithout(const Grid& givens, Candidate banned)
{
    return givens.rules().isClassic() ? isSolvableWithout(givens, banned, kernels().back())
                                      : AnyGrid(givens).isSolvableWithout(banned);
}

} // namespace tokisuji
