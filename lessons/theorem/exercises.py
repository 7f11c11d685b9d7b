"""Exercises on the theorem's conditions, and on the change of energy in one firing."""

from functools import partial

import numpy as np
from numpy.random import Generator

import engine
from engine.typed import parse_number
from lessons.exercises import THREE_DECIMALS, Choice, Design, Exercise, Marking, Numbers
from lessons.scene import Array
from lessons.text import factor, hypercomplex, number, weight_table, without_dust
from lessons.theorem.caption import FORMULA
from lessons.theorem.run import network_of
from lessons.theorem.settings import Theorem

ONE = engine.unit(0)
APPLIES, SYNCHRONOUS, NOT_HERMITIAN, NEGATIVE = ANSWERS = (
    "Yes",
    "No, because of how the neurons fire",
    "No, because of the weights between the neurons",
    "No, because of a self-weight",
)
FLAWS = {
    SYNCHRONOUS: "The neurons must fire one at a time.",
    NOT_HERMITIAN: "w<sub>21</sub> must be the conjugate of w<sub>12</sub>: "
    "the same real part, and every imaginary part negated.",
    NEGATIVE: "No self-weight may be negative.",
}
FALSE_ALARMS = {
    SYNCHRONOUS: "Any order will do, as long as they fire one at a time.",
    NOT_HERMITIAN: "These two weights are conjugates. They need not be equal, nor positive.",
    NEGATIVE: "A self-weight may be 0 or positive. Only the diagonal's signs matter.",
}


def does_it_apply(rng: Generator) -> Exercise:
    flaw = ANSWERS[rng.integers(4)]
    weight = rng.choice([-3, -2, -1, 1, 2, 3], 3) @ np.array([ONE, *_units(rng, 2)])
    weights = _pair(weight, int(rng.integers(4)))
    weights[1, 1, 0] = -rng.integers(1, 4) if flaw == NEGATIVE else rng.integers(3)
    if flaw == NOT_HERMITIAN:
        weights[1, 0] = rng.choice([-1, 1]) * weight + 0.0
    order = "synchronous" if flaw == SYNCHRONOUS else ("cyclic", "random")[rng.integers(2)]
    how = {
        "synchronous": "together, from the same old state",
        "cyclic": "in turn",
        "random": "singly, in random order",
    }
    screen = _screen(weights, np.array([ONE, *_units(rng, 1)])).but(order=order, fired=())
    conditions = network_of(screen).conditions()
    met = {
        SYNCHRONOUS: order != "synchronous",
        NOT_HERMITIAN: conditions.hermitian,
        NEGATIVE: conditions.self_weights_nonnegative,
    }
    right = next((answer for answer in met if not met[answer]), APPLIES)
    return Exercise(
        f"Two octonion neurons fire {how[order]}, with these weights.{weight_table(weights)}"
        "Does Theorem 3.1 promise that they settle?",
        Choice(ANSWERS, right, FALSE_ALARMS | {APPLIES: FLAWS.get(right, "")}),
        f"They fire {how[order]}. The conjugate of w<sub>12</sub> is "
        f"{hypercomplex(engine.conjugate(weight))}, and w<sub>21</sub> = {hypercomplex(weights[1, 0])}. The "
        f"self-weights are {number(weights[0, 0, 0])} and {number(weights[1, 1, 0])}. "
        f"<b>{FLAWS.get(right, 'All three conditions hold.')}</b>",
        screen,
    )


def change_from_the_angle(rng: Generator) -> Exercise:
    length, own, degrees = (
        int(rng.integers(2, 9)),
        int(rng.integers(1, 4)),
        int(rng.choice([60, 90, 120, 180])),
    )
    cosine, sine = without_dust([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], 1)
    cosine = round(cosine, 12)
    return _energy_change(
        f"The potential has length |v| = {length}, and makes an angle of {degrees}° with the neuron's old "
        "state.",
        f"Re(x̄x′) = cos {degrees}° = {number(cosine)}.",
        ONE,
        length * (cosine * ONE + sine * _units(rng, 1)[0]),
        own,
        {},
    )


def change_from_the_octonions(rng: Generator) -> Exercise:
    (x, other), own = _units(rng, 2), int(rng.integers(1, 4))
    along, across = rng.choice([1, 2]) * rng.permutation([3, 4]) * rng.choice([-1, 1], 2)
    v = along * x + across * other
    length = float(engine.norm(v))
    slips = {
        "You left out the conjugate: Re(x̄x′) is the dot product of x and x′.": -(length + own)
        * (1 + along / length),
        "You used v in place of x′ = v/|v|.": -(length + own) * (1 - along),
    }
    return _energy_change(
        f"Its old state is x = {hypercomplex(x)}, and its potential is v = {hypercomplex(v)}.",
        f"|v| = {number(length)}, so x′ = {hypercomplex(v / length)}. Re(x̄x′) is the dot product of x and "
        f"x′, which is {number(along / length)}.",
        x,
        v,
        own,
        slips,
    )


def make_it_rise(rng: Generator) -> Exercise:
    along, across = int(rng.choice([1, 2])), int(rng.integers(1, 5))
    weight = along * ONE + across * _units(rng, 1)[0]
    edge = -float(weight @ weight) / (2 * along)
    model = np.floor(edge) - 1
    return Exercise(
        f"Two neurons are both in state 1. The weights are w<sub>12</sub> = {hypercomplex(weight)}, its "
        "conjugate w<sub>21</sub>, and w<sub>22</sub> = 0. Choose a real w<sub>11</sub> so that firing "
        "neuron 1 raises the energy.",
        Design(partial(_judge_self_weight, weight), number(model), "w11, a number"),
        f"ΔE = {FORMULA} is positive when |v| &lt; −w<sub>11</sub>. Here |v|² = (w<sub>11</sub> + {along})² "
        f"+ {across}², which is less than w<sub>11</sub>² for every <b>w<sub>11</sub> &lt; "
        f"{number(edge)}</b>. So being negative is not enough.",
        _screen(_pair(weight, model), np.array([ONE, ONE])),
        1,
    )


def _judge_self_weight(weight: Array, text: str) -> Marking:
    screen = _screen(_pair(weight, parse_number(text)), np.array([ONE, ONE]))
    network = network_of(screen)
    before, after = network.energy(screen.start), network.energy(network.fire(screen.start, 0))
    change = float(without_dust(after - before, float(np.abs(network.weights).sum())))
    return Marking(change > 0, f"With your self-weight, ΔE = {number(change, 4)}.", screen)


def _energy_change(
    given: str, worked: str, x: Array, v: Array, own: int, slips: dict[str, float]
) -> Exercise:
    screen = _screen(_pair(v - own * x, own), np.array([x, ONE]))
    network, length = network_of(screen), float(engine.norm(v))
    right = network.energy(network.fire(screen.start, 0)) - network.energy(screen.start)
    cosine = float(x @ v) / length
    common = {
        "The sign is wrong: under the theorem's conditions the energy falls.": -right,
        "You left out the self-weight.": -length * (1 - cosine),
        "You multiplied by the cosine, not by 1 minus the cosine.": -(length + own) * cosine,
        "You kept the energy's ½. The row and the column each give one half.": right / 2,
    }
    return Exercise(
        "In a network that meets the conditions of Theorem 3.1, a neuron with self-weight w<sub>kk</sub> = "
        f"{own} fires. {given} What is the change of energy ΔE?",
        Numbers(right, slips | common, THREE_DECIMALS),
        f"{worked} So ΔE = {FORMULA} = −({number(length)} + {own}) × (1 − {factor(cosine)}) = "
        f"<b>{number(right)}</b>.",
        screen,
        1,
    )


def _units(rng: Generator, count: int) -> list[Array]:
    return [engine.unit(int(k)) for k in rng.choice(range(1, 8), count, replace=False)]


def _pair(weight: Array, own: float) -> Array:
    return np.array([[own * ONE, weight], [engine.conjugate(weight), 0 * ONE]])


def _screen(weights: Array, state: Array) -> Theorem:
    return Theorem().with_weights(weights).but(start=state.tolist(), order="clicks", fired=[0])


EXERCISES = {
    "Does the theorem apply?": does_it_apply,
    "ΔE from |v| and the angle": change_from_the_angle,
    "ΔE from x and v": change_from_the_octonions,
    "Design: make the energy rise": make_it_rise,
}
