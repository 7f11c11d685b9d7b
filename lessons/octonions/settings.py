"""What is on view, the units that are chosen, and the three numbers in the calculator."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field

from engine.typed import TypingError, parse_hypercomplex
from lessons.scene import Array
from lessons.settings import Settings

VIEWS = {"table": "Table", "calculator": "Calculator", "laws": "Laws", "triples": "Triples"}
SMALLEST, LARGEST = 1e-6, 1000
QUOTED = 14  # characters on each side of a mistake


def _an_octonion(text: str) -> str:
    try:
        sizes = np.abs(parse_hypercomplex(text))
    except TypingError as mistake:
        raise ValueError(_pointing_at(mistake, text)) from None
    if np.any((sizes > LARGEST) | ((sizes > 0) & (sizes < SMALLEST))):
        raise ValueError(f"A component must be 0, or between {SMALLEST:f} and {LARGEST} in size.")
    return text


def _pointing_at(mistake: TypingError, text: str) -> str:
    at = mistake.position
    if not text.strip() or str(mistake).startswith("Expected"):  # a wrong count has no one place
        return str(mistake)
    before = "…" * (at > QUOTED) + text[max(at - QUOTED, 0) : at]
    after = text[at : at + QUOTED] + "…" * (len(text) > at + QUOTED)
    return f"“{before}▶{after}”: {mistake}"


Typed = Annotated[str, Field(max_length=500), AfterValidator(_an_octonion)]
Unit = Annotated[int, Field(ge=1, le=7)]


class Octonions(Settings):
    view: Literal["table", "calculator", "laws", "triples"] = "table"
    units: Annotated[tuple[Unit, ...], Field(max_length=3)] = (1, 2)
    """The k of each chosen i_k, in the order of the factors."""
    x: Typed = "1 + 2i1 - 0.5 i7"
    y: Typed = "3 + i2 + 2i4"
    z: Typed = "i1 + 2i3 - i4"
    component: Annotated[int, Field(ge=0, le=7)] = 4
    """The component of xy and yx that the calculator works out term by term."""

    @property
    def numbers(self) -> list[Array]:
        return [parse_hypercomplex(text) for text in (self.x, self.y, self.z)]

    @property
    def on_units(self) -> bool:
        return self.view in ("table", "triples")

    @property
    def factors(self) -> int:
        """How many units this view multiplies."""
        return 3 if self.view == "triples" else 2

    @property
    def chosen(self) -> tuple[int, ...]:
        return self.units[: self.factors]

    def choosing(self, unit: int) -> Self:
        """The unit becomes the next factor, or the first of a new product."""
        return self.but(units=(*self.units, unit) if len(self.units) < self.factors else (unit,))
