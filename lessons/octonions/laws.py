"""Which laws hold for real, complex, quaternion and octonion numbers: tried out, not looked up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from engine import multiply, norm
from lessons.octonions.calculator import DECIMALS, products
from lessons.octonions.settings import Octonions
from lessons.scene import Array, Diagram, Scene, Text
from lessons.text import OURS, bad, good, hypercomplex, number, table_of

# Each system lies inside the next, on these units. For quaternions, i, j, k are i1, i2, i4.
SYSTEMS = {"Real": [0], "Complex": [0, 1], "Quaternion": [0, 1, 2, 4], "Octonion": list(range(8))}


@dataclass(frozen=True)
class Law:
    name: str
    formula: str
    sides: Callable[[Array, Array, Array], tuple[Array, Array]]
    failure: str = ""
    """How to quote x, y, z and the two sides where they differ."""


LAWS = (
    Law(
        "No square is negative",
        "x² = |x|²",
        lambda x, y, z: (multiply(x, x), norm(x)[..., None] ** 2 * np.eye(8)[0]),
        "{x}{x} = {left}",
    ),
    Law(
        "Order does not matter",
        "xy = yx",
        lambda x, y, z: (multiply(x, y), multiply(y, x)),
        "{x}{y} = {left}, {y}{x} = {right}",
    ),
    Law(
        "Brackets do not matter",
        "(xy)z = x(yz)",
        lambda x, y, z: (multiply(multiply(x, y), z), multiply(x, multiply(y, z))),
        "({x}{y}){z} = {left}, {x}({y}{z}) = {right}",
    ),
    Law(
        "Norms multiply",
        "|xy| = |x||y|",
        lambda x, y, z: (norm(multiply(x, y))[..., None], (norm(x) * norm(y))[..., None]),
    ),
    Law(
        "The real part ignores brackets",
        "Re((xy)z) = Re(x(yz))",
        lambda x, y, z: (multiply(multiply(x, y), z)[..., :1], multiply(x, multiply(y, z))[..., :1]),
    ),
)


@cache
def counterexample(law: Law, system: str) -> str | None:
    """Each law, squared if need be, is linear or quadratic in every factor. So if it holds for all
    units and all sums of two units, it holds for all numbers."""
    units = np.eye(8)[SYSTEMS[system]]
    for numbers in (units, np.array([*units, *(a + b for a, b in combinations(units, 2))])):
        x, y, z = numbers[:, None, None], numbers[None, :, None], numbers[None, None, :]
        left, right = law.sides(x, y, z)
        for at in np.argwhere(~np.isclose(left, right).all(axis=-1))[:1]:
            values = [*numbers[at], left[tuple(at)], right[tuple(at)]]
            return law.failure.format_map(
                dict(zip(("x", "y", "z", "left", "right"), map(hypercomplex, values), strict=True))
            )
    return None


def laws_scene(settings: Octonions) -> Scene:
    header = [
        f"{system}<br><small>{', '.join(hypercomplex(np.eye(8)[k]) for k in units)}</small>"
        for system, units in SYSTEMS.items()
    ]
    rows = "".join(
        f"<tr><th>{law.formula}<br><small>{law.name}</small></th>"
        f"{''.join(_cell(law, s) for s in SYSTEMS)}</tr>"
        for law in LAWS
    )
    panel = Diagram("What is lost, and what survives", table_of(["Law", *header], rows, "filling laws"))
    notes = [
        "<b>Why the last two matter.</b> Because norms multiply, a product is 0 only if a factor is, and a "
        "weight scales every unit state by the same amount. Because the real part ignores brackets, the "
        "proof of Theorem 3.1 can move them inside the energy.",
        f"<b>How the table is made</b> {OURS} Every law is tried on all units of each system and on all "
        "sums of two units. That settles it for all numbers, since the laws are linear or quadratic in each "
        "factor.",
    ]
    return Scene(
        {"laws": panel}, ["laws"], [1], [1], caption=Text([_survivors(*settings.numbers)]), notes=notes
    )


def _cell(law: Law, system: str) -> str:
    failure = counterexample(law, system)
    return (
        f"<td>{good('✓ holds')}</td>"
        if failure is None
        else f"<td>{bad('✗ lost')}<br><small>{failure}</small></td>"
    )


def _survivors(x: Array, y: Array, z: Array) -> str:
    found = products(x, y, z)
    xy, length_x, length_y = (number(float(norm(value)) ** 2, DECIMALS) for value in (found["xy"], x, y))
    both = number(float(norm(x) * norm(y)) ** 2, DECIMALS)
    left, right = (number(found[name][0], DECIMALS) for name in ("(xy)z", "x(yz)"))
    return (
        f"With the calculator's numbers, |xy|² = <b>{xy}</b> and |x|²|y|² = {length_x} × {length_y} = "
        f"<b>{both}</b>.<br>Likewise Re((xy)z) = <b>{left}</b> and Re(x(yz)) = <b>{right}</b>."
    )
