"""How alike states and patterns are. Here a neuron is a vector: a two-state one is (−1,) or (+1,)."""

import numpy as np
from numpy.typing import ArrayLike

from .algebra import TABLES, conjugate, lengths, multiply, normalize
from .checks import Floats, Integers, as_floats
from .weights import ROUNDING, snap

NUMBERS_AT_ONCE = 2**17

# FORMS[d][b, a] is conj(e_a) e_b. Only complex and quaternion networks need more than its real part.
FORMS = {d: np.einsum("am,mbk->bak", conjugate(np.eye(d)), TABLES[d]) for d in (2, 4)}
FORMS |= {d: np.eye(d)[..., None] for d in (1, 8)}


def overlaps(states: Floats, patterns: Floats) -> Floats:
    """(m, n, d) states against (p, n, d) patterns give (m, p) overlaps."""
    return _overlap(_sums(states, patterns), patterns.shape[1])


def running_overlaps(
    probe: Floats, patterns: Floats, neurons: Integers, old: Floats, new: Floats, at: Integers
) -> Floats:
    """The overlaps after each number of firings in `at`. A firing changes one term of each sum."""
    p, n, d = patterns.shape
    by_neuron = np.ascontiguousarray(patterns.swapaxes(0, 1))
    sums = _sums(probe[None], patterns)
    result = np.empty((len(at), p))
    result[at == 0] = _overlap(sums, n)
    ranks = at.argsort()
    ascending, length = at[ranks], max(1, NUMBERS_AT_ONCE // (p * d))
    for start in range(0, at.max(initial=0), length):
        block = slice(start, start + length)
        terms = by_neuron[neurons[block]] @ np.tensordot(new[block] - old[block], FORMS[d], 1)
        sums = sums[-1] + terms.cumsum(axis=0)
        wanted = ranks[slice(*ascending.searchsorted([start, start + length], side="right"))]
        result[wanted] = _overlap(sums[at[wanted] - start - 1], n)
    return result


def align(state: ArrayLike, pattern: ArrayLike) -> Floats:
    """The state without the common right factor by which complex and quaternion recall may be off.

    Two-state and octonion states have no such factor, and come back as they are.
    """
    x, target = as_floats(state, "state"), as_floats(pattern, "pattern")
    if x.shape != target.shape or not (x.ndim == 1 or (x.ndim == 2 and x.shape[1] in TABLES)):
        raise ValueError("The state and the pattern must both have shape (n,), or (n, d) with d = 2, 4 or 8.")
    if x.ndim == 1 or x.shape[1] == 8:
        return np.array(state)
    factor = _sums(x[None], target[None])[0, 0]
    return multiply(x, conjugate(normalize(factor))) if lengths(factor) > ROUNDING * len(x) else x


def _sums(states: Floats, patterns: Floats) -> Floats:
    """Σ_i conj(ξ_i) x_i for each state and pattern."""
    p, n, d = patterns.shape
    return patterns.reshape(p, n * d) @ np.tensordot(states, FORMS[d], 1).reshape(
        len(states), n * d, FORMS[d].shape[2]
    )


def _overlap(sums: Floats, n: int) -> Floats:
    return snap((sums[..., 0] if sums.shape[-1] == 1 else lengths(sums)) / n, ROUNDING).clip(-1, 1)
