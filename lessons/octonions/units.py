"""Products of the imaginary units, which are named by their numbers 1 to 7."""

from collections.abc import Sequence

import numpy as np

import engine
from lessons.scene import Array
from lessons.text import UNITS, hypercomplex

IMAGINARY = range(1, 8)
NAMES = UNITS[8]
PRODUCTS = engine.multiply(np.eye(8)[:, None], np.eye(8))
"""PRODUCTS[a, b] is i_a i_b, with i_0 = 1."""


def line_through(a: int, b: int) -> tuple[int, int, int]:
    """The one line of the Fano plane on which two different units lie."""
    return next(line for line in engine.FANO_LINES if a in line and b in line)


def both_bracketings(a: int, b: int, c: int) -> tuple[Array, Array]:
    return engine.multiply(PRODUCTS[a, b], engine.unit(c)), engine.multiply(engine.unit(a), PRODUCTS[b, c])


def associates(a: int, b: int, c: int) -> bool:
    return np.array_equal(*both_bracketings(a, b, c))


def side_by_side(units: Sequence[int]) -> str:
    return "".join(NAMES[k] for k in units)


def worked_product(a: int, b: int) -> str:
    """Two lines: the product, and how to read it off the Fano plane."""
    product = f"<b>{side_by_side((a, b))} = {hypercomplex(PRODUCTS[a, b])}.</b>"
    if a == b:
        return f"{product} Every imaginary unit squares to −1, as the complex i does."
    line = line_through(a, b)
    loop = " → ".join(NAMES[k] for k in (*line, line[0]))
    way, sign = ("with", "plus") if PRODUCTS[a, b].sum() > 0 else ("against", "minus")
    return (
        f"{product} Both lie on the line {loop}, and the product is its third unit.<br>"
        f"The step from {NAMES[a]} to {NAMES[b]} goes <b>{way}</b> the arrow, so the sign is {sign}. "
        f"The other order gives {side_by_side((b, a))} = {hypercomplex(PRODUCTS[b, a])}."
    )


def worked_triple(a: int, b: int, c: int) -> str:
    """Two lines: both ways to bracket, and why they agree or not."""
    left, right = map(hypercomplex, both_bracketings(a, b, c))
    first, last = hypercomplex(PRODUCTS[a, b]), hypercomplex(PRODUCTS[b, c])
    if not associates(a, b, c):
        reason = "The signs differ: these three do not associate. They are not on one line."
    elif len({a, b, c}) == 3:
        reason = "The same: these three associate. They lie on one line, like the quaternions' i, j, k."
    else:
        reason = "The same: with a repeated unit, the brackets never matter."
    return (
        f"({side_by_side((a, b))}){NAMES[c]} = ({first}){NAMES[c]} = <b>{left}</b>, and "
        f"{NAMES[a]}({side_by_side((b, c))}) = {NAMES[a]}({last}) = <b>{right}</b>.<br>{reason}"
    )
