"""Hypercomplex weights, written out or factored. The weight always multiplies from the left."""

from functools import cached_property

import numpy as np

from .algebra import TABLES, conjugate
from .checks import Floats, require_room
from .weights import ROUNDING, Dense, Neurons, Weights, snap

# TIMES_CONJUGATE[d][b, a] is e_a conj(e_b), and TRIPLES[d][b, c, a] is (e_a conj(e_b)) e_c.
TIMES_CONJUGATE = {d: np.einsum("bm,amk->bak", conjugate(np.eye(d)), TABLES[d], order="C") for d in TABLES}
TRIPLES = {d: np.einsum("bam,mck->bcak", TIMES_CONJUGATE[d], TABLES[d], order="C") for d in TABLES}


class DenseHyper(Dense):
    def _apply(self, rows: Floats, state: Floats) -> Floats:
        d = self.shape[1]
        pairs = rows.swapaxes(-1, -2) @ state  # Σ_j of component a of w_ij times component b of x_j
        return pairs.reshape(*rows.shape[:-2], d * d) @ TABLES[d].reshape(d * d, d)

    def _adjoint(self) -> Floats:
        return conjugate(self._matrix.swapaxes(0, 1))


class FactoredHyper(Weights):
    """Hermitian weights w_ij = Σ_μ l_i^μ conj(r_j^μ) for i ≠ j, from factors l and r of shape (n, q, d).

    Octonions do not associate, so (l r̄) x is not l (r̄ x). But it is linear in l, with a d×d matrix that
    depends on r and x alone. Summed over j, these q matrices are all that a neuron needs to know of the
    others, so a firing costs the same however many neurons there are. They also serve as the drift.
    """

    def __init__(self, left: Floats, right: Floats) -> None:
        n, _, d = left.shape
        self.shape = (n, d)
        self._left: Floats = left.reshape(n, -1)
        self._right: Floats = np.ascontiguousarray(right)
        self._omitted: Floats = np.einsum("iqa,iqa->i", left, right)  # the w_ii that the sum would give
        self._triples_by_c: Floats = TRIPLES[d].swapaxes(0, 1).reshape(d, -1)

    @cached_property
    def matrix(self) -> Floats:
        n, d = self.shape
        require_room(n * n * d, "the weight matrix")
        columns = np.einsum("jqb,bak->qajk", self._right, TIMES_CONJUGATE[d], optimize=True)
        matrix: Floats = (self._left @ columns.reshape(-1, n * d)).reshape(n, n, d)
        for i in range(n):  # mirrored, so that the conditions of Theorem 3.1 hold to the last digit
            matrix[i, i] = 0
            matrix[i, i:] = snap(matrix[i, i:], self.zero[i] / n)
            matrix[i:, i] = conjugate(matrix[i, i:])
        return matrix

    @cached_property
    def zero(self) -> Floats:
        n, d = self.shape
        senders: Floats = np.abs(self._right).sum(axis=0).mean(axis=1).repeat(d)
        return ROUNDING * (np.abs(self._left) @ senders).reshape(n, 1)

    def times(self, state: Floats) -> Floats:
        return self.times_each(state[:, None])[:, 0]

    def times_each(self, states: Floats) -> Floats:
        """The potentials of m states at once, both of shape (n, m, d)."""
        n, m, d = states.shape
        moments = (self._right.reshape(n, -1).T @ states.reshape(n, -1)).reshape(-1, d, m, d)
        matrices = moments.swapaxes(1, 2).reshape(-1, d * d) @ TRIPLES[d].reshape(d * d, d * d)
        sums: Floats = self._left @ matrices.reshape(-1, m, d, d).swapaxes(1, 2).reshape(-1, m * d)
        return sums.reshape(n, m, d) - self._omitted[:, None, None] * states

    def no_drift(self) -> Floats:
        return np.zeros((self._left.shape[1], self.shape[1]))

    def absorb(self, drift: Floats, neurons: Neurons, changes: Floats) -> None:
        d = len(changes)
        drift += self._right[neurons].dot(changes.dot(self._triples_by_c).reshape(d, -1)).reshape(-1, d)

    def effect(self, drift: Floats, neurons: Neurons) -> Floats:
        effect: Floats = self._left[neurons].dot(drift)
        return effect
