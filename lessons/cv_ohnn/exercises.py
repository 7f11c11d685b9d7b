"""Exercises on octonion networks whose weights and states are made of a few units."""

from functools import partial

import numpy as np
from numpy.random import Generator

import engine
from engine.typed import parse_hypercomplex
from lessons.cv_ohnn.settings import CvOhnn
from lessons.exercises import THREE_DECIMALS, Design, Exercise, Hypercomplex, Marking, Numbers
from lessons.lesson import END
from lessons.scene import Array
from lessons.text import PRODUCT_RULE, hypercomplex, number, weight_table

# Between different units, both of these slips flip the sign.
SWAPPED = (
    "You swapped the factors, or read the weights down a column. Use row 1, with the weight on the left."
)


def potential(rng: Generator) -> Exercise:
    weights, state = _network(rng)
    v, slips = _potential_and_slips(weights, state)
    return Exercise(
        f"{_given(weights, state)} What is the potential v<sub>1</sub> = Σ<sub>j</sub> w<sub>1j</sub> "
        "x<sub>j</sub>?",
        Hypercomplex(v, slips),
        _worked_potential(weights, state),
        _screen(weights, state, [0]),
        END,
    )


def new_state(rng: Generator) -> Exercise:
    weights, state = _network(rng)
    v, slips = _potential_and_slips(weights, state)
    slips = {slip: engine.normalize(wrong) for slip, wrong in slips.items()}
    slips["That is the potential v. The new state is v divided by its length."] = v
    slips["You divided by |v|², not by |v|."] = v / (v @ v)
    return Exercise(
        f"{_given(weights, state)} Neuron 1 fires. What is its new state?",
        Hypercomplex(engine.normalize(v), slips, THREE_DECIMALS),
        f"{_worked_potential(weights, state)}<br>|v| = √{number(float(v @ v))} = "
        f"{number(float(engine.norm(v)))}, so x′ = v/|v| = <b>{hypercomplex(engine.normalize(v))}</b>.",
        _screen(weights, state, [0]),
        END,
    )


def energy(rng: Generator) -> Exercise:
    first, second = (engine.unit(int(k)) for k in rng.choice(np.arange(1, 8), 2, replace=False))
    weight = (
        rng.choice([-3, -2, 2, 3]) * engine.multiply(first, engine.conjugate(second))
        + rng.integers(1, 4) * first
    )
    weights, state = _pair(weight), np.array([first, second])
    right = engine.HypercomplexNetwork(weights).energy(state)
    left = engine.multiply(engine.conjugate(first), weight)
    slips = {
        "You left out the ½. It makes up for counting the pair twice.": 2 * right,
        "You halved a single term. The sum has a term for w<sub>21</sub> too.": right / 2,
        "A sign is wrong: check the leading minus, the conjugate, and the order of the factors.": -right,
    }
    return Exercise(
        f"{_given(weights, state)} What is the energy E = −½ Σ<sub>i</sub> Σ<sub>j</sub> "
        "Re((x̄<sub>i</sub> w<sub>ij</sub>) x<sub>j</sub>)?",
        Numbers(right, slips),
        f"x̄<sub>1</sub>w<sub>12</sub> = {hypercomplex(left)}, and times x<sub>2</sub> that is "
        f"{hypercomplex(engine.multiply(left, second))}, with real part {number(-right)}. The term for "
        f"w<sub>21</sub> has the same real part, so E = −½ × 2 × ({number(-right)}) = "
        f"<b>{number(right)}</b>.",
        _screen(weights, state, []),
    )


def store_a_pair(rng: Generator) -> Exercise:
    state = np.array([engine.unit(int(k)) for k in rng.choice(np.arange(1, 8), 2, replace=False)])
    weight = engine.multiply(state[0], engine.conjugate(state[1]))
    first, second = map(hypercomplex, state)
    return Exercise(
        "Two neurons have no self-weights, and w<sub>21</sub> is the conjugate of w<sub>12</sub>. Choose a "
        f"w<sub>12</sub> other than 0 that makes x = ({first}, {second}) stable. {PRODUCT_RULE}",
        Design(partial(_judge_weight, state), Hypercomplex(weight).model, "w12, written like 1 - 2i3"),
        "w<sub>12</sub>x<sub>2</sub> must point along x<sub>1</sub>. So take x<sub>1</sub>x̄<sub>2</sub> = "
        f"{first}(−{second}) = <b>{hypercomplex(weight)}</b>, or any positive multiple. That is Hebb's rule "
        "for one pattern.",
        _screen(_pair(weight), state, [0, 1]),
    )


def _judge_weight(state: Array, text: str) -> Marking:
    weight = parse_hypercomplex(text)
    screen = _screen(_pair(weight), state, [0, 1])
    if weight.any() and engine.HypercomplexNetwork(screen.weights).is_stable(state):
        return Marking(True, "Neither neuron moves.", screen)
    v = hypercomplex(engine.multiply(weight, state[1]))
    return Marking(
        False, f"Your weight gives v<sub>1</sub> = {v}, which does not point along x<sub>1</sub>.", screen
    )


def _network(rng: Generator) -> tuple[Array, Array]:
    """Three neurons in which neuron 1 receives a potential of whole length."""
    while True:
        sizes = [(3, 4), (4, 3), (6, 8), (8, 6)][rng.integers(4)]
        units = np.array([engine.unit(int(k)) for k in rng.choice(np.arange(1, 8), 6, replace=False)])
        weights, state = np.zeros((3, 3, 8)), units[3:]
        weights[np.triu_indices(3, 1)] = units[:3] * (np.array([*sizes, 1]) * rng.choice([-1, 1], 3))[:, None]
        weights += engine.conjugate(weights.swapaxes(0, 1))
        if np.count_nonzero(_potential_and_slips(weights, state)[0]) == 2:
            return weights, state


def _pair(weight: Array) -> Array:
    return np.array([[np.zeros(8), weight], [engine.conjugate(weight), np.zeros(8)]])


def _potential_and_slips(weights: Array, state: Array) -> tuple[Array, dict[str, Array]]:
    v = engine.HypercomplexNetwork(weights).potentials(state)[0]
    return v, {SWAPPED: engine.multiply(state, weights[0]).sum(axis=0)}


def _worked_potential(weights: Array, state: Array) -> str:
    pairs = list(zip(weights[0, 1:], state[1:], strict=True))
    terms = " + ".join(f"({hypercomplex(w)}){hypercomplex(x)}" for w, x in pairs)
    products = " + ".join(f"({hypercomplex(engine.multiply(w, x))})" for w, x in pairs)
    v, _ = _potential_and_slips(weights, state)
    return f"v<sub>1</sub> = {terms} = {products} = <b>{hypercomplex(v)}</b>."


def _given(weights: Array, state: Array) -> str:
    states = ", ".join(map(hypercomplex, state))
    return (
        f"A CV-OHNN has these weights.{weight_table(weights)}Its state is x = ({states}). {PRODUCT_RULE}<br>"
    )


def _screen(weights: Array, state: Array, fired: list[int]) -> CvOhnn:
    fields = {"weights": weights.tolist(), "start": state.tolist(), "fired": fired}
    return CvOhnn().but(rule="given", n=len(state), order="clicks", **fields)


EXERCISES = {
    "A neuron's potential": potential,
    "A neuron's new octonion": new_state,
    "The energy of two neurons": energy,
    "Design: store a pair": store_a_pair,
}
