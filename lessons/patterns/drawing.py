"""One named pattern, and the ways to get one: from a pad, a picture or a table."""

import math
from typing import Annotated, Self

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageOps
from pydantic import Field, model_validator

from engine.picture_pattern import to_pattern
from engine.tables import Table
from lessons.scene import Array
from lessons.settings import Value
from lessons.text import bits, printed

MOST_CELLS = 32 * 32
LONGEST_NAME = 40
Shape = tuple[int, int]


class Drawing(Value):
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    columns: Annotated[int, Field(ge=1, le=MOST_CELLS)]
    cells: Annotated[str, Field(max_length=MOST_CELLS, pattern="^[01]+$")]
    """Row by row; 1 is on."""

    @model_validator(mode="after")
    def _has_whole_rows(self) -> Self:
        if len(self.cells) % self.columns:
            raise ValueError(f"The cells of “{self.name}” do not fill rows of {self.columns}.")
        return self

    @property
    def shape(self) -> Shape:
        return len(self.cells) // self.columns, self.columns

    def on_grid(self, shape: Shape) -> Array:
        """As 0/1 values, stretched if need be: each cell takes the value under its centre."""
        rows, columns = (
            (2 * np.arange(new) + 1) * old // (2 * new) for old, new in zip(self.shape, shape, strict=True)
        )
        return as_values(self.cells).reshape(self.shape)[np.ix_(rows, columns)].ravel()


def as_values(cells: str) -> Array:
    return np.frombuffer(cells.encode(), np.uint8).astype(np.int64) - ord("0")


def drawn(name: str, values: ArrayLike, columns: int) -> Drawing:
    """Any text will do as a name: it is put on one line and cut to length."""
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
    return Drawing(
        name=name[:LONGEST_NAME] or "pattern", columns=columns, cells=bits(np.ravel(values).tolist())
    )


def from_picture(name: str, rgb: Array, shape: Shape, invert: bool) -> Drawing:
    fitted = ImageOps.fit(Image.fromarray(rgb), shape[::-1], Image.Resampling.BOX)
    return drawn(name, to_pattern(np.asarray(fitted), invert), shape[1])


def from_rows(table: Table, columns: int) -> list[Drawing]:
    """A pattern for each row of the table."""
    names = table.row_labels or [f"row {k + 1}" for k in range(len(table.values))]
    return [drawn(name, row, columns) for name, row in zip(names, table.values, strict=True)]


def check_two_state(values: Array) -> None:
    off = -1 if (values == -1).sum() > (values == 0).sum() else 0
    for row, column in np.argwhere((values != 1) & (values != off))[:1]:
        raise ValueError(
            f"Patterns hold only 0 and 1, or only −1 and 1, but value {column + 1} in row {row + 1} "
            f"of the numbers is {printed(values[row, column])}."
        )


def squarest(size: int) -> Shape:
    """The grid of exactly this many cells that is nearest to a square."""
    rows = max(k for k in range(1, math.isqrt(size) + 1) if size % k == 0)
    return rows, size // rows
