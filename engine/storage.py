"""Storage rules for unit hypercomplex patterns of shape (p, n, d). The paper itself gives none.

Widrow-Hoff carries over like this: for a pattern ξ with error e = ξ − Wξ, add e_i conj(ξ_j)/n to w_ij, take
the Hermitian part, and keep the diagonal zero. So W is always the Hermitian part of Σ a conj(ξ), where a is
each pattern's total of e/n, and conjugate gradients can find the limit of those totals directly.
"""

import math

import numpy as np

from .algebra import lengths
from .checks import Floats, NotLearned, Progress, require_room
from .conflicts import one_neuron_apart
from .hyperweights import FactoredHyper
from .rules import orthonormal_basis

ACCURACY = 1e-12  # of Wξ = ξ, relative to the size of the patterns
MAX_ITERATIONS = 3000


def hebb(patterns: Floats) -> FactoredHyper:
    """w_ij = Σ ξ_i conj(ξ_j) / n."""
    columns = np.ascontiguousarray(patterns.swapaxes(0, 1))
    return FactoredHyper(columns / len(columns), columns)


def weights_from(totals: Floats, columns: Floats) -> FactoredHyper:
    """The Hermitian part of Σ a conj(ξ), for totals a and patterns ξ of shape (n, p, d)."""
    return FactoredHyper(np.hstack([totals, columns]), np.hstack([columns, totals]) / 2)


def widrow_hoff(patterns: Floats, progress: Progress) -> FactoredHyper:
    """The smallest Hermitian weights with a zero diagonal for which Wξ = ξ holds for every pattern."""
    p, n, d = patterns.shape
    require_room(8 * (min(p, n * d) * d) ** 2, "solving for this many patterns")
    # Wξ = ξ holds for all real combinations of patterns too. An orthonormal basis of those has the same
    # solution, drops duplicates, and keeps the solver quick when the patterns are much alike.
    basis = orthonormal_basis(patterns.reshape(p, n * d))
    _require_enough_neurons(len(basis), n, d)
    _require_two_differences(patterns, progress)
    columns = np.ascontiguousarray(basis.reshape(-1, n, d).swapaxes(0, 1))
    return weights_from(_solve(columns, progress), columns)


def _solve(columns: Floats, progress: Progress) -> Floats:
    """Conjugate gradients for the totals that leave no error."""
    totals, error, direction = np.zeros(columns.shape), columns.copy(), columns.copy()
    start = best = size = float(np.vdot(error, error))
    for _ in range(MAX_ITERATIONS):
        progress(math.log(start / best) / math.log(ACCURACY**-2))
        response = weights_from(direction, columns).times_each(columns)
        curvature = np.vdot(direction, response)
        if curvature <= ACCURACY * np.vdot(direction, direction):
            break  # no change of weights reduces this error
        totals += size / curvature * direction
        error -= size / curvature * response
        previous, size = size, float(np.vdot(error, error))
        if size <= ACCURACY**2 * start:
            return totals
        best = min(best, size)
        direction *= size / previous
        direction += error
    raise NotLearned(
        f"Not learned: no weights were found that hold all these patterns in {len(columns)} neurons. "
        "There are too many patterns, or some differ in only a few neurons."
    )


def _require_enough_neurons(p: int, n: int, d: int) -> None:
    needed = 2 * p + 1 if d == 8 and p > 1 else 2
    if n < needed:
        raise NotLearned(
            f"Not learned: storing {p} different pattern{'s' * (p > 1)} takes at least {needed} neurons"
            f"{' (2p + 1 for octonions)' * (needed > 2)}, but there {'is' if n == 1 else 'are'} only {n}."
        )


def _require_two_differences(patterns: Floats, progress: Progress) -> None:
    p, n, _ = patterns.shape
    flat = patterns.reshape(p, -1)
    for first in range(p):
        progress(0.0)
        # One neuron can lower the dot product of two patterns from n by at most 2.
        for second in first + 1 + np.flatnonzero(flat[first + 1 :] @ flat[first] > n - 2.001):
            differing = np.flatnonzero(lengths(patterns[first] - patterns[second]) > 1e-9)
            if len(differing) == 1:
                conflict = one_neuron_apart(first, int(second), int(differing[0]))
                raise NotLearned(f"These patterns cannot be stored. {conflict}")
