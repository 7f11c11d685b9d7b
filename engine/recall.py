"""The recall loop and its stop rule, for every kind of network."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from .checks import Floats, Integers, Progress
from .seeds import shuffled
from .trace import Trace
from .weights import Weights, snap

if TYPE_CHECKING:
    from .network import Network

ORDERS = ("random", "cyclic", "synchronous")
MAX_SWEEPS = 100_000
SAME_STATE = 1e-9


class Run:
    """A network in motion, which notes down all that happens."""

    def __init__(self, network: Network, probe: Floats, tolerance: float, synchronous: bool) -> None:
        self.network, self.probe, self.tolerance, self.synchronous = network, probe, tolerance, synchronous
        self.state = probe.copy()
        self.potentials = network._potentials(probe)
        self.start_energy = network._energy(probe, self.potentials)
        # Neurons, old values, potentials, new values, and changes of energy (if synchronous, energies).
        self.log: list[tuple[Integers, Floats, Floats, Floats, Floats]] = []

    def is_stable(self) -> bool:
        return not np.count_nonzero(self.network._restless(self.state, self.potentials, self.tolerance))

    def fire_in_turn(self, neurons: Integers) -> None:
        """Fire distinct neurons one after another."""
        weights, old, potentials = self.network._weights, self.state[neurons], self.potentials[neurons]
        self.network._fire_in_turn(neurons, old, potentials)
        potentials = snap(potentials, weights.zero[neurons])
        new = self.network._activate(potentials, old)
        energy_changes = _energy_changes(weights, self.state, neurons, new - old, potentials)
        self.log.append((neurons, old, potentials, new, energy_changes))
        self.state[neurons] = new
        self.potentials = self.network._potentials(self.state)

    def fire_together(self) -> None:
        old, potentials = self.state, self.potentials
        self.state = self.network._activate(potentials, old)
        self.potentials = self.network._potentials(self.state)
        energy = np.array([self.network._energy(self.state, self.potentials)])
        self.log.append((np.arange(0), old[None], potentials[None], self.state[None], energy))

    def trace(self, outcome: str, period: int | None = None) -> Trace:
        nothing = (self.probe[None] if self.synchronous else self.probe)[:0]
        start = (np.arange(0), nothing, nothing, nothing, np.array([self.start_energy]))
        neurons, old, potentials, new, energies = map(np.concatenate, zip(start, *self.log, strict=True))
        if not self.synchronous:
            energies = snap(energies.cumsum(), self.network._zero_energy)
        kind = self.network._dtype
        probe, final, old, new = (np.asarray(x, kind) for x in (self.probe, self.state, old, new))
        return Trace(probe, final, outcome, period, self.synchronous, neurons, old, potentials, new, energies)


def sweep_until_settled(run: Run, order: str, seed: int, sweeps: range, progress: Progress) -> Trace:
    """Sweep at least `sweeps.start` and at most `sweeps.stop` times."""
    n = len(run.state)
    # A run that is still closing in on a stable state must not pass for one that repeats itself.
    visited = None if order == "random" else _Visited(run.state.size, min(SAME_STATE, run.tolerance / 1000))
    sweep = 0
    while True:
        may_stop = sweep >= sweeps.start
        if may_stop and run.is_stable():
            return run.trace("stable")
        if visited and (period := visited.sweeps_since(run.state, sweep)) and may_stop:
            return run.trace("cycle", period if run.synchronous else period * n)
        if sweep == sweeps.stop:
            return run.trace("limit")
        progress(sweep / sweeps.stop)
        if run.synchronous:
            run.fire_together()
        else:
            run.fire_in_turn(shuffled(n, seed, sweep) if order == "random" else np.arange(n))
        sweep += 1


def fire_list(run: Run, neurons: Integers, progress: Progress) -> Trace:
    for start, stop in _stretches_without_repeats(neurons):
        progress(start / len(neurons))
        run.fire_in_turn(neurons[start:stop])
    return run.trace("stable" if run.is_stable() else "limit")


def _stretches_without_repeats(neurons: Integers) -> Iterator[tuple[int, int]]:
    start, last_fired = 0, dict[int, int]()
    for step, neuron in enumerate(neurons.tolist()):
        if last_fired.get(neuron, -1) >= start:
            yield start, step
            start = step
        last_fired[neuron] = step
    if len(neurons):
        yield start, len(neurons)


def _energy_changes(weights: Weights, state: Floats, neurons: Integers, changes: Floats, v: Floats) -> Floats:
    """ΔE = −Δx·v − ½ Re(w_kk) |Δx|² for each firing. The energy sees only the weights' Hermitian part."""
    if not weights.hermitian:
        v = _replay(weights.hermitian_part, state, neurons, changes)
    changes, v = changes.reshape(len(neurons), -1), v.reshape(len(neurons), -1)
    if weights.diagonal is not None:
        v = v + weights.diagonal[neurons, :1] / 2 * changes
    falls: Floats = np.einsum("kd,kd->k", changes, v)
    return snap(-falls, weights.zero.take(neurons) / 100)  # so that rounding never passes for a rise


def _replay(weights: Weights, state: Floats, neurons: Integers, changes: Floats) -> Floats:
    """The potentials that these firings would have met under other weights."""
    potentials, drift = weights.times(state)[neurons], weights.no_drift()
    for k, neuron in enumerate(neurons.tolist()):
        potentials[k] += weights.effect(drift, neuron)
        weights.absorb(drift, neuron, changes[k])
    return snap(potentials, weights.zero[neurons])


class _Visited:
    """The states between sweeps, sorted by a weighted mean so that few need to be compared."""

    def __init__(self, size: int, distance: float) -> None:
        self.distance = distance
        self.blend = np.sin(np.arange(1.0, size + 1) ** 2) / size
        self.keys: list[float] = []
        self.visits: list[tuple[int, Floats]] = []

    def sweeps_since(self, state: Floats, sweep: int) -> int | None:
        """Note this state, and tell how long ago the run was last there."""
        key, reach = float(self.blend @ state.ravel()), 2 * self.distance
        near = self.visits[bisect_left(self.keys, key - reach) : bisect_right(self.keys, key + reach)]
        ages = [sweep - then for then, other in near if np.abs(other - state).max() <= self.distance]
        place = bisect_left(self.keys, key)
        self.keys.insert(place, key)
        self.visits.insert(place, (sweep, state.copy()))
        return min(ages, default=None)
