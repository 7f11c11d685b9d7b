"""Weights turn states into potentials. W[i, j] is the weight from neuron j into neuron i.

During a sweep a neuron's potential is the one it had at the start, plus the effect of the changes made
since. Those changes are summed up in a `drift`, in whatever form makes their effect cheapest to find.
"""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from .checks import Floats, Integers, require_room

Neurons = int | Integers  # real weights take a block of neurons at a time, hypercomplex weights only one

ROUNDING = 1e-13  # a sum this small, relative to the size of its terms, is zero on paper


def snap(values: Floats, zero: Floats | float) -> Floats:
    """The values, with those that are zero but for rounding made exactly 0."""
    return np.where(np.abs(values) <= zero, 0.0, values)


class Weights(ABC):
    shape: tuple[int, ...]  # of a state: (n,) or (n, d)
    hermitian = True  # w_ij = conj(w_ji); for real weights, symmetric
    diagonal: Floats | None = None  # the self-weights as (n, d), with d = 1 if real; None if all are 0

    @property
    @abstractmethod
    def matrix(self) -> Floats:
        """Every weight: (n, n) or (n, n, d)."""

    @cached_property
    @abstractmethod
    def zero(self) -> Floats:
        """Per neuron, the largest potential that counts as 0. It broadcasts against a state."""

    @cached_property
    def hermitian_part(self) -> "Weights":
        return self

    @abstractmethod
    def times(self, state: Floats) -> Floats:
        """Σ_j w_ij x_j for every neuron i."""

    @abstractmethod
    def no_drift(self) -> Floats: ...

    @abstractmethod
    def absorb(self, drift: Floats, neurons: Neurons, changes: Floats) -> None:
        """Add these neurons' changes of state to the drift."""

    @abstractmethod
    def effect(self, drift: Floats, neurons: Neurons) -> Floats:
        """What the drift adds to the potentials of neurons that have not changed themselves."""


class RealWeights(Weights):
    @abstractmethod
    def between(self, receivers: Integers, senders: Integers) -> Floats:
        """A new array of the weights from the senders into the receivers. Self-weights are arbitrary."""


class Dense(Weights):
    """Weights that are all written out, and need not meet any condition. The drift is Δx itself."""

    def __init__(self, matrix: Floats) -> None:
        self._matrix, self.shape = matrix, matrix.shape[1:]
        self.hermitian = bool(np.abs(matrix - self._adjoint()).max() <= ROUNDING * np.abs(matrix).max())
        diagonal = snap(matrix.diagonal().T, self.zero).reshape(len(matrix), -1)
        self.diagonal = diagonal if diagonal.any() else None

    @property
    def matrix(self) -> Floats:
        return self._matrix

    @cached_property
    def zero(self) -> Floats:
        sizes: Floats = np.abs(self._matrix).sum(axis=tuple(range(1, self._matrix.ndim)), keepdims=True)
        return ROUNDING * sizes[:, 0]

    @cached_property
    def hermitian_part(self) -> Weights:
        return type(self)((self._matrix + self._adjoint()) / 2)

    def times(self, state: Floats) -> Floats:
        return self._apply(self._matrix, state)

    def no_drift(self) -> Floats:
        return np.zeros(self.shape)

    def absorb(self, drift: Floats, neurons: Neurons, changes: Floats) -> None:
        drift[neurons] = changes

    def effect(self, drift: Floats, neurons: Neurons) -> Floats:
        return self._apply(self._matrix[neurons], drift)

    @abstractmethod
    def _apply(self, rows: Floats, state: Floats) -> Floats: ...

    @abstractmethod
    def _adjoint(self) -> Floats: ...


class DenseReal(Dense, RealWeights):
    def between(self, receivers: Integers, senders: Integers) -> Floats:
        return self._matrix[receivers[:, None], senders]

    def _apply(self, rows: Floats, state: Floats) -> Floats:
        return rows @ state

    def _adjoint(self) -> Floats:
        return self._matrix.T


class FactoredHebb(RealWeights):
    """Hebb's w_ij = Σ ξ_i ξ_j / n, kept as the ±1 patterns. The drift is Σ ξ_j Δx_j for each pattern.

    The sums are of whole numbers, and so exact until the one division by n.
    """

    def __init__(self, patterns: Floats) -> None:
        self._p, self._n = len(patterns), len(patterns.T)
        self._rows = np.ascontiguousarray(patterns.T)
        self.shape = (self._n,)

    @cached_property
    def matrix(self) -> Floats:
        require_room(self._n**2, "the weight matrix")
        matrix = self._scaled(self._rows @ self._rows.T)
        np.fill_diagonal(matrix, 0)
        return matrix

    @cached_property
    def zero(self) -> Floats:
        return np.full(self._n, ROUNDING * self._p)

    def times(self, state: Floats) -> Floats:
        return self._scaled(self._rows.dot(state.dot(self._rows)) - self._p * state)

    def between(self, receivers: Integers, senders: Integers) -> Floats:
        return self._scaled(self._of(receivers).dot(self._of(senders).T))

    def no_drift(self) -> Floats:
        return np.zeros(self._p)

    def absorb(self, drift: Floats, neurons: Neurons, changes: Floats) -> None:
        drift += changes.dot(self._of(neurons))

    def effect(self, drift: Floats, neurons: Neurons) -> Floats:
        return self._scaled(self._of(neurons).dot(drift))

    def _scaled(self, sums: Floats) -> Floats:
        return sums / self._n

    def _of(self, neurons: Neurons) -> Floats:
        return self._rows.take(neurons, axis=0)
