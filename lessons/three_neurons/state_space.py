"""Every state of a small binary network, and where each can go. A state's bits are its number."""

import itertools
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

import engine
from lessons.scene import Array
from lessons.text import bits, without_dust


@dataclass(frozen=True)
class StateSpace:
    network: engine.BinaryNetwork
    states: Array
    names: list[str]
    potentials: Array
    """[state, neuron]"""
    energies: Array
    after: Array
    """[state, neuron]: the state reached when that neuron fires."""
    after_all: Array
    """The state reached when all fire at once."""
    stable: Array

    def reachable(self, start: int) -> list[int]:
        """The stable states to which some order of single firings leads."""
        seen, frontier = {start}, {start}
        while frontier:
            frontier = set(self.after[list(frontier)].ravel().tolist()) - seen
            seen |= frontier
        return sorted(state for state in seen if self.stable[state])


def state_number(states: Array) -> Array:
    return np.asarray(states @ 2 ** np.arange(states.shape[-1])[::-1]).astype(int)


@lru_cache(maxsize=64)
def state_space(weights: tuple[tuple[float, ...], ...]) -> StateSpace:
    network = engine.BinaryNetwork(weights)
    states = np.array(list(itertools.product((0, 1), repeat=len(weights))))
    numbers = np.arange(len(states))
    # A neuron's answer is the same whether it fires alone or with the others.
    answers = np.array([network.fire_all(state) for state in states]).astype(int)
    after = numbers[:, None] + (answers - states) * 2 ** np.arange(len(weights))[::-1]
    return StateSpace(
        network,
        states,
        [bits(state) for state in states],
        np.array([network.potentials(state) for state in states]),
        without_dust([network.energy(state) for state in states], float(np.abs(weights).sum())),
        after,
        state_number(answers),
        state_number(answers) == numbers,
    )
