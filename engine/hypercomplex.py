"""The continuous-valued network of the paper, for unit complex numbers, quaternions or octonions."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import storage
from .algebra import TABLES, lengths
from .checks import Floats, Integers, Progress, as_floats
from .hyperweights import DenseHyper, FactoredHyper
from .network import Network
from .weights import ROUNDING, Weights, snap

NEARLY_UNIT = 1e-6  # a length may be off by this much, as after saving with seven digits
FAINT = 1e10  # a potential below this many times its rounding error


class HypercomplexNetwork(Network):
    """Definition 3.1. Weights have shape (n, n, d) and states (n, d), with d = 2, 4 or 8."""

    _dtype = np.float64

    def __init__(self, weights: ArrayLike | Weights) -> None:
        if not isinstance(weights, FactoredHyper):
            matrix = as_floats(weights, "weights")
            if matrix.ndim != 3 or not 0 < len(matrix) == matrix.shape[1] or matrix.shape[2] not in TABLES:
                raise ValueError(f"The weights must have shape (n, n, 2, 4 or 8), not {matrix.shape}.")
            weights = DenseHyper(matrix)
        self._weights = weights

    def _activate(self, potentials: Floats, old: Floats) -> Floats:
        """Equation (3): x_i = v_i / |v_i|, or unchanged if v_i = 0."""
        length = lengths(potentials)[:, None]
        return np.divide(potentials, length, out=old.copy(), where=length > 0)

    def _restless(self, state: Floats, potentials: Floats, tolerance: float) -> NDArray[np.bool_]:
        return lengths(self._activate(potentials, state) - state) > max(tolerance, ROUNDING)

    def _fire_in_turn(self, neurons: Integers, old: Floats, potentials: Floats) -> None:
        weights, drift = self._weights, self._weights.no_drift()
        zeros = weights.zero[neurons, 0].tolist()
        for neuron, x, v, zero in zip(neurons.tolist(), old, potentials, zeros, strict=True):
            v += weights.effect(drift, neuron)
            length = math.hypot(*v.tolist())
            if length < FAINT * zero:  # dropping its rounding errors will turn it, so drop them first
                v[:] = snap(v, zero)
                length = math.hypot(*v.tolist())
            if length:
                weights.absorb(drift, neuron, v / length - x)

    @classmethod
    def _store(cls, patterns: Floats, rule: str, progress: Progress) -> Weights:
        return storage.hebb(patterns) if rule == "hebbian" else storage.widrow_hoff(patterns, progress)

    @classmethod
    def _as_values(cls, values: ArrayLike, name: str, axes: int) -> Floats:
        array = as_floats(values, name)
        if array.ndim != axes + 1 or not array.size or array.shape[-1] not in TABLES:
            shape = "(neurons, d)" if axes == 1 else "(patterns, neurons, d)"
            raise ValueError(f"The {name} must have shape {shape} with d = 2, 4 or 8; got {array.shape}.")
        length = lengths(array)
        error = np.abs(length - 1)
        if error.max() > NEARLY_UNIT:
            worst = length.flat[error.argmax()]
            raise ValueError(
                f"Every neuron of the {name} must have length 1, but one has length {worst:.7g}."
            )
        return array / length[..., None] if error.max() > ROUNDING / 10 else array

    def _as_vectors(self, values: NDArray[Any]) -> Floats:
        return values
