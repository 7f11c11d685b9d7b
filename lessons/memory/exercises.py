"""Exercises on a few patterns of ±1 neurons, stored by Hebb's rule."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

import engine
from engine.typed import parse_numbers
from lessons.exercises import THREE_DECIMALS, Choice, Design, Exercise, Marking, Numbers
from lessons.lesson import END
from lessons.memory.run import with_probe
from lessons.memory.settings import Memory
from lessons.patterns.drawing import drawn
from lessons.patterns.figures import products
from lessons.scene import Array
from lessons.text import bits, number, table, weight_table

HEBB = "w<sub>ij</sub> = (1/n) Σ ξ<sub>i</sub> ξ<sub>j</sub>, summed over the patterns ξ"
ENDINGS = ("Pattern A", "Pattern B", "The inverse of A", "The inverse of B", "None of these")


def hebb_weight(rng: Generator) -> Exercise:
    patterns, network, _ = _drawn(rng, 3, 5)
    i, j = sorted(rng.permutation(5)[:2].tolist())
    weight, on = network.weights[i, j], patterns > 0
    slips = {
        "You did not divide by n, the number of neurons.": 5 * weight,
        "You divided by the number of patterns. Divide by n, the number of neurons.": 5 * weight / 3,
        "You took −1 as 0. Two neurons that are both −1 agree, and add +1.": (on[:, i] & on[:, j]).sum() / 5,
    }
    name = f"w<sub>{i + 1}{j + 1}</sub>"
    return Exercise(
        f"Five neurons store these patterns by Hebb's rule: {HEBB}.{_table(patterns)}What is {name}?",
        Numbers(weight, slips),
        f"{name} = ({products(patterns[:, i], patterns[:, j])})/5 = <b>{number(weight)}</b>.",
        _screen(patterns, patterns[0]).but(show="weights"),
    )


def overlap(rng: Generator) -> Exercise:
    patterns, network, probe = _drawn(
        rng, 1, 8, lambda patterns, _, probe: abs(patterns[0] @ probe) in (2, 4, 6)
    )
    right, agree = network.overlaps(probe, patterns)[0], int((patterns[0] == probe).sum())
    slips = {
        "That is the share of neurons that agree. Each one that differs counts −1, not 0.": agree / 8,
        "You did not divide by n, the number of neurons.": 8 * right,
    }
    return Exercise(
        f"Here are a stored pattern A and a probe.{_table(patterns, probe)}What is their overlap "
        "m = (1/n) Σ ξ<sub>i</sub> x<sub>i</sub>, where ξ is the pattern and x the probe?",
        Numbers(right, slips, THREE_DECIMALS),
        f"They agree in {agree} of the 8 neurons and differ in {8 - agree}, so "
        f"m = ({agree} − {8 - agree})/8 = <b>{number(right)}</b>.",
        _screen(patterns, probe),
    )


def one_firing(rng: Generator) -> Exercise:
    patterns, network, probe = _drawn(rng, 3, 5, lambda _, __, probe: bool((probe[1:] < 0).any()))
    s, new = network.potentials(probe)[0], network.fire(probe, 0)[0]
    as_binary = engine.BinaryNetwork(network.weights).potentials(probe > 0)[0]
    left_out = "You left out the neurons at −1. With ±1 neurons they count, with a minus sign."
    slips = {
        "The sum is right. But these neurons are +1 or −1, never 0.": [s, 0],
        "The sum is right. A neuron turns to +1 if s ≥ 0, also in a tie, and else to −1.": [s, -new],
        left_out: [as_binary, 1 if as_binary >= 0 else -1],
    }
    return Exercise(
        f"A network of ±1 neurons has these weights.{weight_table(network.weights)}It starts from the probe "
        f"{_typed(probe)}, and neuron 1 fires. Give its sum s<sub>1</sub> and its new output.",
        Numbers([s, new], slips),
        _firing(network, probe, 0),
        _screen(patterns, probe),
        1,
    )


def where_it_ends(rng: Generator) -> Exercise:
    def ends_in_one_sweep(_: Array, network: engine.Network, probe: Array) -> bool:
        return network.recall(probe, "cyclic").steps == 5

    patterns, network, probe = _drawn(rng, 2, 5, ends_in_one_sweep)
    trace = network.recall(probe, "cyclic")
    ending = int(np.argmax([*(np.r_[patterns, -patterns] == trace.final).all(axis=1), True]))
    slips = (
        {ENDINGS[ending ^ 2]: "Check the signs: that is the inverse of where it ends."} if ending < 4 else {}
    )
    return Exercise(
        f"Five ±1 neurons store A and B.{_table(patterns, probe)}These are the weights."
        f"{weight_table(network.weights)}From the probe, neurons 1 to 5 fire in turn. What is the state "
        "then?",
        Choice(ENDINGS, ENDINGS[ending], slips),
        "".join(f"{_firing(network, trace.state_at(k), k)}<br>" for k in range(5))
        + f"The state is {_typed(trace.final)}.",
        _screen(patterns, probe),
        END,
    )


def unstored_memory(rng: Generator) -> Exercise:
    patterns, network, _ = _drawn(rng, 2, 5, lambda patterns, network, _: network.is_stable(-patterns[0]))
    return Exercise(
        f"Five ±1 neurons store A and B by Hebb's rule.{_table(patterns)}These are the weights."
        f"{weight_table(network.weights)}Find a stable state that is neither A nor B.",
        Design(partial(_judge_unstored, patterns, network), _typed(-patterns[0]), "5 numbers, each 1 or -1"),
        "Flipping every neuron flips the sign of every sum, so the inverse of a stable state is stable too, "
        f"unless a sum is 0. For the inverse of A, {_typed(-patterns[0])}:<br>"
        + "<br>".join(_firing(network, -patterns[0], i) for i in range(5)),
        _screen(patterns, -patterns[0]),
    )


def _judge_unstored(patterns: Array, network: engine.Network, text: str) -> Marking:
    state = parse_numbers(text, 5)
    if (np.abs(state) != 1).any():
        raise ValueError("Each of the five numbers must be 1 or −1.")
    screen = _screen(patterns, state)
    if (patterns == state).all(axis=1).any():
        return Marking(False, "That is one of the stored patterns.", screen)
    for neuron in network.unstable_neurons(state)[:1]:
        return Marking(False, f"Neuron {neuron + 1} would change: {_firing(network, state, neuron)}", screen)
    return Marking(True, "It is stable, although nobody stored it.", screen)


def _drawn(
    rng: Generator, p: int, n: int, suits: Callable[[Array, engine.Network, Array], bool] = lambda *_: True
) -> tuple[Array, engine.Network, Array]:
    """Patterns and a probe that make a good question. None is another one, or its inverse."""
    while True:
        states = rng.choice([-1, 1], (p + 1, n))
        network = engine.BipolarNetwork.from_patterns(states[:p], "hebbian")
        if (np.abs(np.triu(states @ states.T, 1)) < n).all() and suits(states[:p], network, states[p]):
            return states[:p], network, states[p]


def _screen(patterns: Array, probe: Array) -> Memory:
    drawings = [
        drawn(f"pattern {name}", pattern, len(probe)) for name, pattern in zip("ABC", patterns, strict=False)
    ]
    hebb = Memory(kind="bipolar", rule="hebbian", order="cyclic", noise=0).adding(drawings, alone=True)
    return with_probe(hebb, bits(probe))


def _table(patterns: Array, probe: Array | None = None) -> str:
    rows = [*zip("ABC", patterns, strict=False), *([] if probe is None else [("probe", probe)])]
    header = ["neuron", *(str(i + 1) for i in range(patterns.shape[1]))]
    return table(header, [[name, *map(number, values)] for name, values in rows])


def _typed(state: Array) -> str:
    return f"({', '.join(map(number, state))})"


def _firing(network: engine.Network, state: Array, neuron: int) -> str:
    s, index = network.potentials(state)[neuron], f"<sub>{neuron + 1}</sub>"
    return (
        f"s{index} = {products(network.weights[neuron], state)} = <b>{number(s)}</b>, "
        f"so x{index} = <b>{number(network.fire(state, neuron)[neuron])}</b>."
    )


EXERCISES = {
    "An overlap": overlap,
    "A Hebb weight": hebb_weight,
    "One firing": one_firing,
    "Where does the probe end?": where_it_ends,
    "Design: a memory that nobody stored": unstored_memory,
}
