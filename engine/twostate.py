"""Networks of neurons that are on or off: 0/1 as in the notes, or −1/+1 as in most textbooks."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import rules
from .checks import Floats, Integers, Progress, as_array, as_floats
from .network import Network
from .weights import DenseReal, RealWeights, Weights
from .widrow_hoff import learn_or_raise

BLOCK = 128  # neurons whose firings are worked out together
LATER = np.tri(BLOCK, k=-1)  # LATER[a, b] is 1 if place a in a block comes after place b


class TwoStateNetwork(Network):
    off: ClassVar[int]
    _dtype = np.int64
    _weights: RealWeights

    def __init__(self, weights: ArrayLike | Weights) -> None:
        if not isinstance(weights, RealWeights):
            matrix = as_floats(weights, "weights")
            if matrix.ndim != 2 or not 0 < len(matrix) == matrix.shape[1]:
                raise ValueError(f"The weights must be a square matrix, not of shape {matrix.shape}.")
            weights = DenseReal(matrix)
        self._weights = weights

    def _activate(self, potentials: Floats, old: Floats) -> Floats:
        """On if s ≥ 0, else off."""
        return np.where(potentials >= 0, 1.0, float(self.off))

    def _restless(self, state: Floats, potentials: Floats, tolerance: float) -> NDArray[np.bool_]:
        return np.not_equal(potentials >= 0, state > 0)

    def _fire_in_turn(self, neurons: Integers, old: Floats, potentials: Floats) -> None:
        weights, drift = self._weights, self._weights.no_drift()
        on, flips, threshold = old > 0, 1 + self.off - 2 * old, -weights.zero[neurons]
        for first in range(0, len(neurons), BLOCK):
            span = slice(first, first + BLOCK)
            block = neurons[span]
            s = before = potentials[span] + weights.effect(drift, block) if first else potentials[span]
            # Guess who flips, then correct the guess for the flips earlier in the block. Each round settles
            # at least one more neuron, and a guess that confirms itself is the one-by-one result.
            guess = block[:0]
            while (flipped := ((s >= threshold[span]) != on[span]).nonzero()[0]).tobytes() != guess.tobytes():
                guess = flipped
                links = weights.between(block, block[guess])
                links *= LATER[: len(block)].take(guess, axis=1)
                s = before + links.dot(flips[span][guess])
            potentials[span] = s
            if span.stop < len(neurons):
                weights.absorb(drift, block[guess], flips[span][guess])

    @classmethod
    def _store(cls, patterns: Floats, rule: str, progress: Progress) -> Floats | Weights:
        if rule == "widrow-hoff":
            return learn_or_raise(patterns, cls.off == -1, progress)
        if rule == "hebbian":
            return rules.hebb(patterns if cls.off else 2 * patterns - 1)
        return rules.projection(patterns) if rule == "projection" else rules.storkey(patterns, progress)

    @classmethod
    def _as_values(cls, values: ArrayLike, name: str, axes: int) -> Floats:
        array = as_array(values, name, "iuf" if cls.off else "biuf")
        if array.ndim != axes or not array.size:
            shape = "(neurons,)" if axes == 1 else "(patterns, neurons)"
            raise ValueError(f"The {name} must have shape {shape} and not be empty; got {array.shape}.")
        if np.count_nonzero(array == 1) + np.count_nonzero(array == cls.off) != array.size:
            raise ValueError(f"The {name} of a {cls.__name__} may hold only the values {cls.off} and 1.")
        return array.astype(float)

    def _as_vectors(self, values: NDArray[Any]) -> Floats:
        return np.where(values > 0, 1.0, -1.0)[..., None]


class BinaryNetwork(TwoStateNetwork):
    """The network of the notes: a neuron fires 1 if s ≥ 0, else 0."""

    off = 0


class BipolarNetwork(TwoStateNetwork):
    """The textbook network: a neuron fires +1 if s ≥ 0, else −1."""

    off = -1
    rules = ("widrow-hoff", "hebbian", "projection", "storkey")
