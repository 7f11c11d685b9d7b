"""The calculator: products in both orders and with both bracketings, conjugates, norms and directions."""

from collections.abc import Mapping
from functools import reduce

import numpy as np

import engine
from engine.weights import ROUNDING, snap
from lessons.octonions.settings import Octonions
from lessons.octonions.units import NAMES, PRODUCTS
from lessons.scene import Array, Diagram, Scene, Text
from lessons.text import bad, factor, good, invite, number, table_of

DECIMALS = 4
PARTS = ("real", *NAMES[1:])


def on_paper(values: Array, *factors: Array) -> Array:
    """A product of these factors, with 0 wherever its terms cancel but for rounding."""
    sizes = reduce(lambda x, y: np.einsum("a,b,abk->k", x, y, np.abs(PRODUCTS)), map(np.abs, factors))
    return snap(values, ROUNDING * sizes)


def products(x: Array, y: Array, z: Array) -> dict[str, Array]:
    xy, yx, yz = engine.multiply([x, y, y], [y, x, z])
    return {
        "xy": on_paper(xy, x, y),
        "yx": on_paper(yx, x, y),
        "(xy)z": on_paper(engine.multiply(xy, z), x, y, z),
        "x(yz)": on_paper(engine.multiply(x, yz), x, y, z),
    }


def calculator_scene(settings: Octonions) -> Scene:
    x, y, z = settings.numbers
    typed, found, k = {"x": x, "y": y, "z": z}, products(x, y, z), settings.component
    conjugates = {f"{name}\u0304": engine.conjugate(value) for name, value in typed.items()}
    directions = {f"{name}/|{name}|": engine.normalize(v) if v.any() else None for name, v in typed.items()}
    zero = "Zero has no direction, so it cannot be normalised." * (not all(map(np.any, typed.values())))
    panels = {
        "numbers": Diagram("Your numbers", _table(typed)),
        "order": _comparison("Order", found, "xy", "yx", [x, y], worked=k),
        "brackets": _comparison("Brackets", found, "(xy)z", "x(yz)", [x, y, z]),
        "conjugates": Diagram("Conjugates", _table(conjugates)),
        "directions": Diagram("Normalised", _table(directions), note=zero),
    }
    lines = [worked_component(x, y, k, "xy"), worked_component(y, x, k, "yx"), worked_norm(x)]
    note = (
        "<b>How to multiply.</b> Multiply every term of the first number by every term of the second, look "
        "up each product of units in Table 1, and collect. Each component of the result has eight terms; "
        "the caption leaves out those that are 0. Type a sum such as 1 + 2i1 − i7/2, or eight numbers."
    )
    widths = [1.1, 0.95, 1, 1.1, 1.2]
    caption = Text(["<br>".join(lines)])
    return Scene(panels, [" ".join(panels)], widths, [1], caption=caption, caption_lines=3, notes=[note])


def worked_component(left: Array, right: Array, k: int, names: str) -> str:
    """Component k of a product, term by term."""
    symbols, numbers = "", ""
    for a, b in np.argwhere(PRODUCTS[..., k] * np.outer(left, right)):
        sign = " + " if PRODUCTS[a, b, k] > 0 else " − "
        symbols += f"{sign}{names[0]}<sub>{a}</sub>{names[1]}<sub>{b}</sub>"
        numbers += f"{sign}{factor(left[a])}×{factor(right[b])}"
    steps = [terms[3:] if terms[1] == "+" else f"−{terms[3:]}" for terms in (symbols, numbers) if terms]
    total = number(on_paper(engine.multiply(left, right), left, right)[k], DECIMALS)
    return f"The {PARTS[k]} part of {names} is {' = '.join([*steps, f'<b>{total}</b>'])}."


def worked_norm(x: Array) -> str:
    squares = " + ".join(f"{factor(part)}²" for part in x if part) or "0"
    return f"The norm of x is |x| = √({squares}) = <b>{number(float(engine.norm(x)), DECIMALS)}</b>."


def _comparison(
    title: str,
    found: Mapping[str, Array],
    left: str,
    right: str,
    factors: list[Array],
    worked: int | None = None,
) -> Diagram:
    differs = on_paper(found[left] - found[right], *factors) != 0
    verdict = bad(f"{left} ≠ {right}") if differs.any() else good(f"{left} = {right}")
    signs = [bad("≠") if different else "=" for different in differs]
    columns = {left: _column(found[left]), "": [*signs, ""], right: _column(found[right])}
    hint = "" if worked is None else invite("Click a part.")
    return Diagram(f"{title}: {verdict} {hint}", _laid_out(columns, worked))


def _table(numbers: Mapping[str, Array | None]) -> str:
    return _laid_out({name: _column(value) for name, value in numbers.items()})


def _column(value: Array | None) -> list[str]:
    if value is None:
        return ["–"] * 9
    parts = (number(part, DECIMALS) if part else '<span class="muted">0</span>' for part in value)
    return [*parts, number(float(engine.norm(value)), DECIMALS)]


def _laid_out(columns: Mapping[str, list[str]], worked: int | None = None) -> str:
    names = (
        PARTS if worked is None else [f'<div class="key" data-click="{k}">{PARTS[k]}</div>' for k in range(8)]
    )
    rows = "".join(
        f'<tr class="{"worked" * (k == worked)}"><th>{name}</th><td>{"</td><td>".join(cells)}</td></tr>'
        for k, (name, *cells) in enumerate(zip([*names, "norm"], *columns.values(), strict=True))
    )
    return table_of(['<span class="muted">part</span>', *columns], rows, "filling parts")
