"""Weights turn states into potentials. W[i, j] is the weight from neuron j into neuron i.

During a sweep a neuron's potential is the one it had at the start, plus the effect of the changes made
since. Those changes are summed up in a `drift`, in whatever form makes their effect cheapest to find.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, Self

import numpy as np

from .checks import Floats, Integers, require_room

ROUNDING = 1e-13  # a sum this small, relative to the size of its terms, is zero on paper


def snap(values: Floats, zero: Floats | float) -> Floats:
    """The values, with those that are zero but for rounding made exactly 0."""
    return np.where(np.abs(values) <= zero, 0.0, values)


class Weights(ABC):
    shape: tuple[int, ...]  # of a state: (n,) or (n, d)
    zero: Floats  # per neuron, the largest potential that counts as 0; broadcasts against a state
    hermitian = True  # w_ij = conj(w_ji); for real weights, symmetric

    @property
    @abstractmethod
    def matrix(self) -> Floats:
        """Every weight: (n, n) or (n, n, d)."""

    @property
    def diagonal(self) -> Floats:
        """The self-weights w_ii, as (n, d) with d = 1 for real weights."""
        return np.zeros(self.shape).reshape(self.shape[0], -1)

    def hermitian_part(self) -> "Weights":
        return self

    @abstractmethod
    def times(self, state: Floats) -> Floats:
        """Σ_j w_ij x_j for every neuron i."""

    def no_drift(self) -> Floats:
        return np.zeros(self.shape)

    @abstractmethod
    def effect(self, drift: Floats, neurons: Any) -> Floats:
        """What the drift adds to the potentials of neurons that have not changed themselves."""

    def absorb(self, drift: Floats, neurons: Any, changes: Floats) -> None:
        """Add these neurons' changes of state to the drift."""
        drift[neurons] = changes


class RealWeights(Weights):
    @abstractmethod
    def between(self, receivers: Integers, senders: Integers) -> Floats:
        """A new array of the weights from the senders into the receivers; self-weights are arbitrary."""


class Dense(Weights):
    """Weights that are all written out, and need not meet any condition."""

    def __init__(self, matrix: Floats) -> None:
        self._matrix = matrix
        self.shape = matrix.shape[1:]
        self.zero = ROUNDING * np.abs(matrix).sum(axis=tuple(range(1, matrix.ndim)), keepdims=True)[:, 0]
        self.hermitian = bool((np.abs(matrix - self._adjoint()) <= ROUNDING * np.abs(matrix).max()).all())

    def _adjoint(self) -> Floats:
        return self._matrix.T

    @property
    def matrix(self) -> Floats:
        return self._matrix

    @property
    def diagonal(self) -> Floats:
        n = self.shape[0]
        return snap(self._matrix.diagonal().T, self.zero).reshape(n, -1)

    def hermitian_part(self) -> Self:
        return type(self)((self._matrix + self._adjoint()) / 2)

    def times(self, state: Floats) -> Floats:
        return self.effect(state, slice(None))


class DenseReal(Dense, RealWeights):
    def effect(self, drift: Floats, neurons: Any) -> Floats:
        return self._matrix[neurons] @ drift  # type: ignore[no-any-return]

    def between(self, receivers: Integers, senders: Integers) -> Floats:
        return self._matrix[receivers[:, None], senders]


class HebbReal(RealWeights):
    """Hebb's w_ij = Σ ξ_i ξ_j / n, kept as the ±1 patterns. The drift is Σ ξ_j Δx_j for each pattern."""

    def __init__(self, patterns: Floats) -> None:
        self._p, self._n = patterns.shape
        self._rows: Floats = np.ascontiguousarray(patterns.T)
        self.shape = (self._n,)
        self.zero = np.full(self._n, ROUNDING * self._p)

    @cached_property
    def matrix(self) -> Floats:
        require_room(self._n**2, "the weight matrix")
        matrix: Floats = self._rows @ self._rows.T / self._n
        np.fill_diagonal(matrix, 0)
        return matrix

    def times(self, state: Floats) -> Floats:
        return (self._rows @ (state @ self._rows) - self._p * state) / self._n

    def no_drift(self) -> Floats:
        return np.zeros(self._p)

    def effect(self, drift: Floats, neurons: Any) -> Floats:
        return self._rows[neurons] @ drift / self._n  # type: ignore[no-any-return]

    def absorb(self, drift: Floats, neurons: Any, changes: Floats) -> None:
        drift += changes @ self._rows[neurons]

    def between(self, receivers: Integers, senders: Integers) -> Floats:
        return self._rows[receivers] @ self._rows[senders].T / self._n
