"""Exercises on small binary networks, with weights in tenths."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from engine.typed import parse_numbers
from lessons.exercises import Design, Exercise, Marking, Numbers
from lessons.lesson import END
from lessons.scene import Array
from lessons.text import listed, weight_table
from lessons.three_neurons.settings import ThreeNeurons
from lessons.three_neurons.state_space import StateSpace, state_number, state_space
from lessons.three_neurons.words import energy_sum, firing_sum

TIE = "You took a tie as 0. When s = 0 the neuron turns on."


def next_state(rng: Generator) -> Exercise:
    first, second = (int(neuron) for neuron in rng.permutation(3)[:2])

    def stale_shows(space: StateSpace, k: int) -> bool:
        """A stale state must give an answer of its own, or it would go unnoticed or be misnamed."""
        others = _walk(space, k, first, second), _with_ties_off(space, k, first, second)
        return _stale(space, k, first, second) not in others

    settings, space, state = _drawn(rng, stale_shows)
    middle, end = space.after[state, first], _walk(space, state, first, second)
    ties_off = _with_ties_off(space, state, first, second)
    stale = f"You used a stale state. Neuron {second + 1} sees what neuron {first + 1} has just done."
    return Exercise(
        f"{_given(settings)} Neuron {first + 1} fires, and then neuron {second + 1}. What is the state now?",
        Numbers(
            space.states[end],
            {stale: space.states[_stale(space, state, first, second)], TIE: space.states[ties_off]},
        ),
        f"{firing_sum(space, state, first)} The state is {space.names[middle]}.<br>"
        f"{firing_sum(space, middle, second)} The state is {space.names[end]}.",
        settings.but(order="clicks", fired=[first, second]),
        END,
    )


def table_row(rng: Generator) -> Exercise:
    settings, space, state = _drawn(rng, lambda space, k: bool((space.potentials[k] == 0).any()))
    chained = [_walk(space, state, *range(count)) for count in (1, 2, 3)]
    slips = {
        TIE: space.states[[_with_ties_off(space, state, neuron) for neuron in range(3)]],
        "You fired them one after another. Each entry starts again from the same state.": space.states[
            chained
        ],
    }
    return Exercise(
        f"{_given(settings)} Write its row of the state table: the next state if neuron 1 fires, if neuron "
        "2 fires, and if neuron 3 fires.",
        States(space.states[space.after[state]], slips),
        "<br>".join(
            f"{firing_sum(space, state, i)} That gives {space.names[space.after[state, i]]}."
            for i in range(3)
        ),
        settings,
    )


def synchronous_step(rng: Generator) -> Exercise:
    def in_turn_shows(space: StateSpace, k: int) -> bool:
        return _walk(space, k, 0, 1, 2) not in (space.after_all[k], state_number(space.potentials[k] > 0))

    settings, space, state = _drawn(rng, in_turn_shows)
    slips = {
        "You fired them in turn. In a synchronous step all three see the old state.": space.states[
            _walk(space, state, 0, 1, 2)
        ],
        TIE: space.potentials[state] > 0,
    }
    return Exercise(
        f"{_given(settings)} All three neurons fire at once. What is the next state?",
        Numbers(space.states[space.after_all[state]], slips),
        "<br>".join(
            [
                *(firing_sum(space, state, i) for i in range(3)),
                f"Together: {space.names[space.after_all[state]]}.",
            ]
        ),
        settings.but(order="synchronous"),
        1,
    )


def energy(rng: Generator) -> Exercise:
    settings, space, state = _drawn(rng, lambda space, k: bool(space.energies[k]))
    right = space.energies[state]
    slips = {
        "You left out the ½. The double sum counts every pair twice.": 2 * right,
        "You counted each pair once, and halved as well. The double sum has each pair twice.": right / 2,
        "You lost the minus sign in front of the sum.": -right,
    }
    return Exercise(
        f"{_given(settings)} What is its energy E = −½ Σ<sub>i</sub> Σ<sub>j</sub> w<sub>ij</sub> "
        "x<sub>i</sub> x<sub>j</sub>?",
        Numbers(right, slips),
        f"Only pairs of neurons that are both on count. {energy_sum(space, state)}.",
        settings,
    )


def two_wells(rng: Generator) -> Exercise:
    settings, space, _ = _drawn(rng, lambda space, _: space.stable.sum() == 2)
    wanted = np.flatnonzero(space.stable).tolist()
    model = np.array(settings.weights)[np.triu_indices(3, 1)]
    checks = (f"In {space.names[k]}: " + " ".join(firing_sum(space, k, i) for i in range(3)) for k in wanted)
    return Exercise(
        "Choose symmetric weights w<sub>12</sub>, w<sub>13</sub> and w<sub>23</sub> for three neurons, "
        f"without self-weights, so that both {listed([space.names[k] for k in wanted])} are stable.",
        Design(partial(_judge_wells, wanted), Numbers(model).model, "w12 w13 w23"),
        "A neuron that is on needs s ≥ 0, and one that is off needs s &lt; 0. There are many answers; one is "
        f"{Numbers(model).model}.<br>" + "<br>".join(checks),
        settings,
    )


class States(Numbers):
    """Three states of three neurons."""

    @property
    def model(self) -> str:
        return " ".join("".join(map(str, state)) for state in np.asarray(self.right))

    @property
    def hint(self) -> str:
        return "three states, with spaces between"


def _judge_wells(wanted: list[int], text: str) -> Marking:
    settings = _symmetric(parse_numbers(text, 3))
    space = state_space(settings.weights)
    for state in wanted:
        for neuron in np.flatnonzero(space.after[state] != state):
            remark = f"{space.names[state]} is not stable: {firing_sum(space, state, int(neuron))}"
            return Marking(False, remark, settings.but(start=space.names[state]))
    return Marking(
        True, "Both are stable. Your network is below.", settings.but(start=space.names[wanted[0]])
    )


def _symmetric(upper: Array) -> ThreeNeurons:
    w12, w13, w23 = upper.tolist()
    return ThreeNeurons().but(weights=[[0, w12, w13], [w12, 0, w23], [w13, w23, 0]])


def _drawn(rng: Generator, suits: Callable[[StateSpace, int], bool]) -> tuple[ThreeNeurons, StateSpace, int]:
    """A random network and state that make a good question."""
    while True:
        settings = _symmetric(rng.integers(1, 10, 3) * rng.choice([-1, 1], 3) / 10)
        space = state_space(settings.weights)
        for state in rng.permutation(np.arange(1, 8)).tolist():
            if suits(space, state):
                return settings.but(start=space.names[state]), space, state


def _given(settings: ThreeNeurons) -> str:
    weights = weight_table(np.array(settings.weights))
    return f"A network of 0/1 neurons has these weights.{weights}It is in state <b>{settings.start}</b>."


def _walk(space: StateSpace, state: int, *neurons: int) -> int:
    for neuron in neurons:
        state = space.after[state, neuron]
    return int(state)


def _stale(space: StateSpace, state: int, first: int, second: int) -> int:
    """Where two firings lead if the second ignores the first."""
    return int(space.after[state, first] + space.after[state, second] - state)


def _with_ties_off(space: StateSpace, state: int, *neurons: int) -> int:
    for neuron in neurons:
        tie = space.potentials[state, neuron] == 0
        state = state & ~(4 >> neuron) if tie else space.after[state, neuron]
    return int(state)


EXERCISES = {
    "The next state": next_state,
    "A row of the state table": table_row,
    "A synchronous step": synchronous_step,
    "The energy of a state": energy,
    "Design: two stable states": two_wells,
}
