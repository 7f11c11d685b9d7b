"""What a click does, and the products on screen as CSV tables and as a script."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

import engine
from engine.tables import write_table
from lessons.octonions.calculator import products
from lessons.octonions.settings import Octonions
from lessons.octonions.units import IMAGINARY, PRODUCTS
from lessons.scene import Array, Click
from lessons.scripts import literal, script


def on_click(settings: Octonions, click: Click) -> tuple[Octonions, None]:
    if click.panel == "plane":
        return settings.choosing(click.index), None
    if click.panel == "order":
        return settings.but(component=click.index), None
    return settings.but(units=list(str(click.index))), None  # a digit for each unit


def tables(settings: Octonions) -> dict[str, Callable[[], str]]:
    x, y, z = settings.numbers
    of_units = {f"i{a} times i{b}": PRODUCTS[a, b] for a, b in product(IMAGINARY, repeat=2)}
    typed = {"x": x, "y": y, "z": z}
    calculated = typed | {f"product {name}": value for name, value in products(x, y, z).items()}
    calculated |= {f"conjugate of {name}": engine.conjugate(value) for name, value in typed.items()}
    calculated |= {
        f"normalised {name}": engine.normalize(value) for name, value in typed.items() if value.any()
    }
    return {"Products of units": partial(_csv, of_units), "Calculator": partial(_csv, calculated)}


def python(settings: Octonions) -> str:
    if settings.on_units and len(settings.chosen) > 1:
        factors = [f"engine.unit({k})" for k in settings.chosen]
    else:
        factors = [literal(value) for value in settings.numbers]
    brackets = [
        "xy_z, x_yz = engine.multiply(xy, z), engine.multiply(x, engine.multiply(y, z))",
        'print("(xy)z =", xy_z, "and x(yz) =", x_yz)',
    ]
    return script(
        "# An octonion is eight numbers: the real part, then those of i1 to i7.",
        *(f"{name} = {factor}" for name, factor in zip("xyz", factors, strict=False)),
        "xy, yx = engine.multiply(x, y), engine.multiply(y, x)",
        'print("xy =", xy, "and yx =", yx)',
        *brackets * (len(factors) == 3),
        'print("conjugate of x:", engine.conjugate(x))',
        'print("|xy| =", engine.norm(xy), "and |x||y| =", engine.norm(x) * engine.norm(y))',
        *['print("x/|x| =", engine.normalize(x))'] * bool(settings.numbers[0].any()),
    )


def _csv(numbers: dict[str, Array]) -> str:
    return write_table(np.array(list(numbers.values())), numbers, [f"component {k}" for k in range(8)])
