"""The record of a run."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .checks import Floats, Integers, States, as_indices, as_whole, read_only, require_room


@dataclass(frozen=True, eq=False)
class Trace:
    """A step is one firing, or one synchronous update. Step k leads from state k to state k + 1."""

    probe: States  # state 0
    final: States
    outcome: str  # "stable", "cycle" or "limit"
    period: int | None  # the steps in one turn of the cycle
    synchronous: bool
    neurons: Integers  # who fired in each step; empty if synchronous
    previous: States  # per step, that neuron's old value; the whole state if synchronous
    potentials: Floats  # likewise its potential, s or v
    values: States  # likewise its new value
    energies: Floats  # per state

    def __post_init__(self) -> None:
        for field in vars(self).values():
            if isinstance(field, np.ndarray):
                read_only(field)

    @property
    def steps(self) -> int:
        return len(self.energies) - 1

    @property
    def times(self) -> Floats:
        """The time of each state, in sweeps: a firing takes Δt = 1/n."""
        return np.arange(self.steps + 1) / (1 if self.synchronous else len(self.probe))

    def state_at(self, k: int) -> States:
        """The state after k steps."""
        state: States = self.states_at([as_whole(k, "The step", 0, self.steps)])[0]
        return state

    def states_at(self, steps: ArrayLike) -> States:
        """The states after each of these numbers of steps, stacked."""
        at = as_indices(steps, "steps", self.steps + 1)
        require_room(len(at) * self.probe.size, "these states")
        states = np.repeat(self.probe[None], len(at), axis=0)
        if self.synchronous:
            states[at > 0] = self.values[at[at > 0] - 1]
            return states
        stops, stop_of = np.unique(at, return_inverse=True)
        firings = np.arange(at.max(initial=0))
        latest = np.full((len(stops), len(self.probe)), -1)  # each neuron's last firing before each stop
        np.maximum.at(latest, (stops.searchsorted(firings, side="right"), self.neurons[firings]), firings)
        latest = np.maximum.accumulate(latest)[stop_of]
        states[latest >= 0] = self.values[latest[latest >= 0]]
        return states

    def trajectory(self, neuron: int) -> States:
        """One neuron's value in every state."""
        neuron = as_whole(neuron, "The neuron", 0, len(self.probe) - 1)
        if self.synchronous:
            return np.concatenate([self.probe[None, neuron], self.values[:, neuron]])
        fired = self.neurons == neuron
        values = np.concatenate([self.probe[None, neuron], self.values[fired]])
        return values.take(np.concatenate([[0], fired.cumsum()]), axis=0)
