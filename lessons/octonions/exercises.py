"""Exercises on products, conjugates, norms and brackets."""

import re
from functools import partial

import numpy as np
from numpy.random import Generator

import engine
from engine.typed import parse_numbers
from lessons.exercises import THREE_DECIMALS, Choice, Design, Exercise, Hypercomplex, Marking
from lessons.octonions.calculator import worked_norm
from lessons.octonions.settings import Octonions
from lessons.octonions.units import (
    IMAGINARY,
    NAMES,
    PRODUCTS,
    associates,
    line_through,
    side_by_side,
    worked_product,
    worked_triple,
)
from lessons.scene import Array
from lessons.text import PRODUCT_RULE, hypercomplex, plain

SWAPPED = "You swapped the factors. Two different units change sign when they change places."
WHOLE_NORMS = ((1, 2, 2, 4), (1, 1, 7, 7), (1, 3, 3, 9), (1, 5, 5, 7))


def product_of_units(rng: Generator) -> Exercise:
    a, b = _different_units(rng, 2)
    while (a, b) in ((1, 2), (2, 4)):  # the rule quotes these
        a, b = _different_units(rng, 2)
    slips = {SWAPPED: PRODUCTS[b, a], "Only a unit times itself is −1.": -engine.unit(0)}
    return Exercise(
        f"What is {side_by_side((a, b))}? {PRODUCT_RULE}",
        Hypercomplex(PRODUCTS[a, b], slips),
        worked_product(a, b),
        Octonions(units=(a, b)),
    )


def product_of_sums(rng: Generator) -> Exercise:
    shared, other = _different_units(rng, 2)
    x, y = np.zeros((2, 8))
    x[[0, shared]], y[[shared, other]] = rng.choice([-3, -2, 2, 3, 4], (2, 2))
    xy, square = engine.multiply(x, y), x[shared] * y[shared] * engine.unit(0)
    terms = [(x[a] * engine.unit(a), y[b] * engine.unit(b)) for a in (0, shared) for b in (shared, other)]
    slips = {
        SWAPPED: engine.multiply(y, x),
        f"You took {side_by_side((shared, shared))} as +1. It is −1.": xy + 2 * square,
        "You multiplied part by part. Every term of x meets every term of y.": x * y,
    }
    return Exercise(
        f"Let x = {hypercomplex(x)} and y = {hypercomplex(y)}. What is xy? {PRODUCT_RULE}",
        Hypercomplex(xy, slips),
        f"xy = {' + '.join(f'({hypercomplex(p)})({hypercomplex(q)})' for p, q in terms)}. With "
        f"{side_by_side((shared, shared))} = −1 and {side_by_side((shared, other))} = "
        f"{hypercomplex(PRODUCTS[shared, other])}, that is <b>{hypercomplex(xy)}</b>.",
        _calculator(x=x, y=y).but(component=int(abs(PRODUCTS[shared, other]).argmax())),
    )


def conjugate_and_norm(rng: Generator) -> Exercise:
    x = np.zeros(8)
    x[[0, *_different_units(rng, 3)]] = rng.permutation(rng.choice(WHOLE_NORMS)) * rng.choice([-1, 1], 4)
    conjugate = engine.conjugate(x)
    right = engine.normalize(conjugate)
    slips = {
        "You left out the conjugate, which negates the imaginary parts.": engine.normalize(x),
        "You negated the real part too. The conjugate keeps it.": engine.normalize(-x),
        "That is x̄. Now divide by the norm.": conjugate,
        "You divided by |x|², without taking the square root.": conjugate / (x @ x),
        "You added the sizes of the parts. The norm is the root of the sum of their squares.": conjugate
        / abs(x).sum(),
    }
    return Exercise(
        f"Let x = {hypercomplex(x)}. What is x̄/|x|, its conjugate divided by its norm?",
        Hypercomplex(right, slips, THREE_DECIMALS),
        f"The conjugate is x̄ = {hypercomplex(conjugate)}. {worked_norm(x)} So x̄/|x| = "
        f"<b>{hypercomplex(right)}</b>.",
        _calculator(x=x, y=conjugate).but(component=0),
    )


def does_it_associate(rng: Generator) -> Exercise:
    a, b, c = _different_units(rng, 3)
    if rng.random() < 0.35:  # left to chance, only one triple in five would associate
        c = _third(a, b)
    equal, opposite, unrelated = options = (
        "They are equal",
        "They differ in sign",
        "They are different units",
    )
    slips = {
        equal: "Brackets may move only among units of one line.",
        opposite: "That is the rule for most triples, but not for three units of one line.",
        unrelated: "Moving the brackets among units can change the sign, and nothing else.",
    }
    return Exercise(
        f"Compare ({side_by_side((a, b))}){NAMES[c]} with {NAMES[a]}({side_by_side((b, c))}). {PRODUCT_RULE}",
        Choice(options, equal if associates(a, b, c) else opposite, slips),
        worked_triple(a, b, c),
        Octonions(view="triples", units=(a, b, c)),
    )


def three_that_associate(rng: Generator) -> Exercise:
    a, b = _different_units(rng, 2)
    c = _third(a, b)
    return Exercise(
        f"Let x = {NAMES[a]}. Choose imaginary units y and z, different from x and from each other, so that "
        f"(xy)z = x(yz). {PRODUCT_RULE}",
        Design(partial(_judge_triple, a), f"i{b}, i{c}", "two units, with a comma between"),
        f"Take the other two units of any line through {NAMES[a]}. For example, {worked_triple(a, b, c)}",
        Octonions(view="triples", units=(a, b, c)),
    )


def _judge_triple(a: int, text: str) -> Marking:
    numbers = parse_numbers(re.sub(r"[iI]_?|[yz] *=|and", " ", text), 2)
    if not set(numbers) <= set(IMAGINARY):
        raise ValueError("Name two of the units i1 to i7.")
    b, c = map(int, numbers)
    screen = Octonions(view="triples", units=(a, b, c))
    if len({a, b, c}) < 3:
        return Marking(False, "The three units must all be different.", screen)
    return Marking(associates(a, b, c), worked_triple(a, b, c), screen)


def _different_units(rng: Generator, count: int) -> list[int]:
    return [int(k) for k in rng.choice(IMAGINARY, count, replace=False)]


def _third(a: int, b: int) -> int:
    return sum(line_through(a, b)) - a - b


def _calculator(**numbers: Array) -> Octonions:
    return Octonions(view="calculator").but(**{name: plain(hypercomplex(x)) for name, x in numbers.items()})


EXERCISES = {
    "A product of units": product_of_units,
    "A product of sums": product_of_sums,
    "Conjugate and norm": conjugate_and_norm,
    "Does this triple associate?": does_it_associate,
    "Design: three that associate": three_that_associate,
}
