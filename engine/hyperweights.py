"""Hypercomplex weights, written out or factored. The weight always multiplies from the left."""

from functools import cached_property
from typing import Any

import numpy as np

from .algebra import TABLES, conjugate
from .checks import Floats, require_room
from .weights import ROUNDING, Dense, Weights, snap

# TIMES_CONJUGATE[d][a, b] is e_a conj(e_b), and TRIPLES[d][b, c, a] is (e_a conj(e_b)) e_c.
TIMES_CONJUGATE = {d: np.einsum("bm,amk->abk", conjugate(np.eye(d)), table) for d, table in TABLES.items()}
TRIPLES = {d: np.einsum("abm,mck->bcak", TIMES_CONJUGATE[d], TABLES[d], order="C") for d in TABLES}


class DenseHyper(Dense):
    def _adjoint(self) -> Floats:
        return conjugate(self._matrix.swapaxes(0, 1))

    def effect(self, drift: Floats, neurons: Any) -> Floats:
        d = self.shape[1]
        pairs = self._matrix[neurons].swapaxes(-1, -2) @ drift  # Σ_j of every w_ij,a x_j,b
        return pairs.reshape(*pairs.shape[:-2], d * d) @ TABLES[d].reshape(d * d, d)  # type: ignore[no-any-return]


class FactoredHyper(Weights):
    """Hermitian weights w_ij = Σ_μ l_i^μ conj(r_j^μ) for i ≠ j, from factors l and r of shape (n, q, d).

    Octonions do not associate, so (l r̄) x is not l (r̄ x). But it is linear in l, with a d×d matrix that
    depends on r and x alone. Summed over j, these q matrices are all that a neuron needs to know of the
    others, so a firing costs the same however many neurons there are.
    """

    def __init__(self, left: Floats, right: Floats) -> None:
        n, _, d = left.shape
        self.shape = (n, d)
        self._left, self._right = left.reshape(n, -1), np.ascontiguousarray(right)
        self._omitted = np.einsum("iqa,iqa->i", left, right)  # the w_ii that the sum would give; it is real
        self._by_change = TRIPLES[d].swapaxes(0, 1).reshape(d, -1)

    @cached_property
    def zero(self) -> Floats:  # type: ignore[override]
        n, d = self.shape
        sizes = np.abs(self._left) @ np.abs(self._right).mean(axis=2).sum(axis=0).repeat(d)
        return ROUNDING * sizes.reshape(n, 1)  # type: ignore[no-any-return]

    @cached_property
    def matrix(self) -> Floats:
        n, d = self.shape
        require_room(n * n * d, "the weight matrix")
        columns = np.einsum("jqb,abk->qajk", self._right, TIMES_CONJUGATE[d], optimize=True)
        matrix: Floats = (self._left @ columns.reshape(-1, n * d)).reshape(n, n, d)
        for i in range(n):  # mirrored, so that the conditions of Theorem 3.1 hold to the last digit
            matrix[i, i] = 0
            matrix[i, i:] = snap(matrix[i, i:], self.zero[i] / n)
            matrix[i:, i] = conjugate(matrix[i, i:])
        return matrix

    def times(self, state: Floats) -> Floats:
        return self.times_each(state[:, None])[:, 0]

    def times_each(self, states: Floats) -> Floats:
        """The potentials of m states at once, both of shape (n, m, d)."""
        n, m, d = states.shape
        moments = (self._right.reshape(n, -1).T @ states.reshape(n, -1)).reshape(-1, d, m, d)
        matrices = moments.swapaxes(1, 2).reshape(-1, d * d) @ TRIPLES[d].reshape(d * d, d * d)
        sums = self._left @ matrices.reshape(-1, m, d, d).swapaxes(1, 2).reshape(-1, m * d)
        return sums.reshape(n, m, d) - self._omitted[:, None, None] * states  # type: ignore[no-any-return]

    def no_drift(self) -> Floats:
        return np.zeros((self._left.shape[1], self.shape[1]))

    def effect(self, drift: Floats, neurons: Any) -> Floats:
        return self._left[neurons].dot(drift)  # type: ignore[no-any-return]

    def absorb(self, drift: Floats, neurons: Any, changes: Floats) -> None:
        d = len(changes)
        drift += self._right[neurons].dot(changes.dot(self._by_change).reshape(d, -1)).reshape(-1, d)
