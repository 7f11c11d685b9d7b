"""What all Hopfield networks share. A subclass adds its states, its activation and its storage rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import checks, overlap
from .checks import Floats, Integers, Progress, States
from .recall import MAX_SWEEPS, ORDERS, Run, fire_list, sweep_until_settled
from .seeds import Seed, as_seed
from .trace import Trace
from .weights import Weights, snap


@dataclass(frozen=True)
class Conditions:
    """What Theorem 3.1 asks of the weights."""

    hermitian: bool  # w_ij = conj(w_ji); for real weights, symmetric
    self_weights_real: bool
    self_weights_nonnegative: bool  # every w_ii is real and at least 0

    @property
    def met(self) -> bool:
        return self.hermitian and self.self_weights_nonnegative


class Network(ABC):
    rules: ClassVar[tuple[str, ...]] = ("widrow-hoff", "hebbian")
    _dtype: ClassVar[type[np.int64 | np.float64]]  # of the states handed out; inside, all are floats
    _weights: Weights

    @abstractmethod
    def __init__(self, weights: ArrayLike | Weights) -> None: ...

    @classmethod
    def from_patterns(
        cls, patterns: ArrayLike, rule: str = "widrow-hoff", *, progress: Progress | None = None
    ) -> Self:
        """A network that stores the patterns. Widrow-Hoff raises NotLearned unless it stored them all."""
        rule = checks.as_choice(rule, "The rule", cls.rules)
        return cls(cls._store(cls._as_patterns(patterns), rule, checks.as_progress(progress)))

    @property
    def size(self) -> int:
        return self._weights.shape[0]

    @property
    def weights(self) -> Floats:
        """weights[i, j] leads from neuron j into neuron i. Factored weights are written out on request."""
        return checks.read_only(self._weights.matrix)

    def conditions(self) -> Conditions:
        diagonal = self._weights.diagonal
        if diagonal is None:
            return Conditions(self._weights.hermitian, True, True)
        real = not diagonal[:, 1:].any()
        return Conditions(self._weights.hermitian, real, real and bool((diagonal[:, 0] >= 0).all()))

    def potentials(self, state: ArrayLike) -> Floats:
        return self._potentials(self._as_state(state))

    def energy(self, state: ArrayLike) -> float:
        x = self._as_state(state)
        return self._energy(x, self._potentials(x))

    def fire(self, state: ArrayLike, neuron: int) -> States:
        """The state after one neuron has fired."""
        x, neuron = self._as_state(state), checks.as_whole(neuron, "The neuron", 0, self.size - 1)
        x[neuron] = self._activate(self._potentials(x), x)[neuron]
        return x.astype(self._dtype)

    def fire_all(self, state: ArrayLike) -> States:
        """The state after one synchronous step."""
        x = self._as_state(state)
        return self._activate(self._potentials(x), x).astype(self._dtype)

    def unstable_neurons(self, state: ArrayLike, tolerance: float = 1e-6) -> Integers:
        """The neurons that would change if they fired."""
        x, tolerance = self._as_state(state), checks.as_fraction(tolerance, "The tolerance")
        return np.flatnonzero(self._restless(x, self._potentials(x), tolerance))

    def is_stable(self, state: ArrayLike, tolerance: float = 1e-6) -> bool:
        return not self.unstable_neurons(state, tolerance).size

    def recall(
        self,
        probe: ArrayLike,
        order: str | ArrayLike = "random",
        seed: Seed = 0,
        max_sweeps: int = 200,
        tolerance: float = 1e-6,
        *,
        min_sweeps: int = 0,
        progress: Progress | None = None,
    ) -> Trace:
        """Run from the probe until stable, in a cycle or out of sweeps; or fire exactly a list of neurons."""
        x, seed, progress = self._as_state(probe, "probe"), as_seed(seed), checks.as_progress(progress)
        tolerance = checks.as_fraction(tolerance, "The tolerance")
        most = checks.as_whole(max_sweeps, "max_sweeps", 0, MAX_SWEEPS)
        least = checks.as_whole(min_sweeps, "min_sweeps", 0, most)
        if not isinstance(order, str):
            neurons = checks.as_indices(order, "neurons to fire", self.size)
            checks.require_room(len(neurons) * x[0].size, "the record of these firings")
            return fire_list(Run(self, x, tolerance, synchronous=False), neurons, progress)
        checks.as_choice(order, "The order, unless it is a list of neurons,", ORDERS)
        checks.require_room(most * x.size, "the record of max_sweeps sweeps")
        run = Run(self, x, tolerance, synchronous=order == "synchronous")
        return sweep_until_settled(run, order, seed, range(least, most), progress)

    def overlaps(self, state: ArrayLike, patterns: ArrayLike) -> Floats:
        """The state's overlap with each pattern: 1 where it is that memory, near 0 where it is unrelated."""
        x = self._as_vectors(self._as_state(state)[None])
        result: Floats = overlap.overlaps(x, self._as_memories(patterns))[0]
        return result

    def overlap_history(self, trace: Trace, patterns: ArrayLike, at: ArrayLike | None = None) -> Floats:
        """The overlaps of the trace's states, or of those at the given steps: one row for each."""
        if not isinstance(trace, Trace):
            raise ValueError("The trace must be the result of recall.")
        probe, memories = self._as_vectors(self._as_state(trace.probe, "probe")), self._as_memories(patterns)
        steps = checks.as_indices(np.arange(trace.steps + 1) if at is None else at, "steps", trace.steps + 1)
        checks.require_room(len(steps) * len(memories), "these overlaps")
        if trace.synchronous:
            return overlap.overlaps(self._as_vectors(trace.states_at(steps)), memories)
        old, new = self._as_vectors(trace.previous), self._as_vectors(trace.values)
        return overlap.running_overlaps(probe, memories, trace.neurons, old, new, steps)

    # The mathematics, on arrays that are already checked.

    def _potentials(self, state: Floats) -> Floats:
        """Equation (4): v_i = Σ_j w_ij x_j. The notes call it s_i."""
        return snap(self._weights.times(state), self._weights.zero)

    def _energy(self, state: Floats, potentials: Floats) -> float:
        """Equation (5): E = −½ Σ_ij Re((x̄_i w_ij) x_j), which is −½ Σ_i x_i·v_i: Re ignores brackets."""
        energy = -float(np.vdot(state, potentials)) / 2
        return energy if abs(energy) > self._zero_energy else 0.0

    @cached_property
    def _zero_energy(self) -> float:
        return float(self._weights.zero.sum())

    @abstractmethod
    def _activate(self, potentials: Floats, old: Floats) -> Floats:
        """The new values of neurons with these potentials."""

    @abstractmethod
    def _restless(self, state: Floats, potentials: Floats, tolerance: float) -> NDArray[np.bool_]:
        """Whether each neuron would change."""

    @abstractmethod
    def _fire_in_turn(self, neurons: Integers, old: Floats, potentials: Floats) -> None:
        """Turn distinct neurons' potentials from before any has fired into those they meet in turn."""

    @classmethod
    @abstractmethod
    def _store(cls, patterns: Floats, rule: str, progress: Progress) -> Floats | Weights: ...

    @classmethod
    @abstractmethod
    def _as_values(cls, values: ArrayLike, name: str, axes: int) -> Floats:
        """A new array of neuron values along this many axes."""

    @abstractmethod
    def _as_vectors(self, values: NDArray[Any]) -> Floats:
        """Neuron values as unit vectors along a last axis."""

    @classmethod
    def _as_patterns(cls, patterns: ArrayLike) -> Floats:
        return cls._as_values(patterns, "patterns", axes=2)

    def _as_state(self, state: ArrayLike, name: str = "state") -> Floats:
        x = self._as_values(state, name, axes=1)
        if x.shape != self._weights.shape:
            raise ValueError(f"The {name} has shape {x.shape}, but this network needs {self._weights.shape}.")
        return x

    def _as_memories(self, patterns: ArrayLike) -> Floats:
        memories = self._as_patterns(patterns)
        self._as_state(memories[0], "first pattern")
        return self._as_vectors(memories)
