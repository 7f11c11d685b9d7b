"""Whether a first row or column of 0, 1, 2, … holds values, or only numbers the others as pandas does."""

import numpy as np

from .checks import Floats
from .tables_cells import Row


def counts(cells: list[str]) -> bool:
    """Whether the cells are 0, 1, 2, … or 1, 2, 3, …, spelled without decimals."""
    return any(all(cell == str(k) for k, cell in enumerate(cells, start)) for start in (0, 1))


def are_patterns(values: Floats) -> bool:
    return bool(np.isin(values, (0, 1)).all() or np.isin(values, (-1, 1)).all())


def find_numbering(body: list[Row], values: Floats, labelled: bool, has_header: bool) -> tuple[bool, bool]:
    """Whether the first row is numbering, and whether the first column is.

    A table is square weights or rows of patterns. If it is one of those as it stands, it stays whole.
    """
    several = min(values.shape) > 1
    top = several and not has_header and counts(body[0].cells[labelled:])
    side = several and not labelled and counts([row.cells[0] for row in body])
    # pandas writes 1.0 for a value, and 1 for the number of a row or column.
    decimals_below = top and all("." in cell for row in body[1:] for cell in row.cells[labelled:])
    decimals_beside = side and all("." in cell for row in body for cell in row.cells[1:])
    if not _is_square(values) and (decimals_below or (decimals_beside and are_patterns(values))):
        return decimals_below, not decimals_below
    if not (top or side) or are_patterns(values):
        return False, False

    if _is_square(values):
        if np.array_equal(values, values.T) or not values.diagonal().any():  # plainly weights
            return False, False
        if decimals_below or (top and are_patterns(values[1:])):
            raise _doubt(f"Row {body[0].number}")
        if decimals_beside or (side and are_patterns(values[:, 1:])):
            raise _doubt(f"From row {body[0].number} down, the first column")
        return False, False

    if top and (_is_square(values[1:]) or are_patterns(values[1:])):
        return True, False
    if side and (_is_square(values[:, 1:]) or are_patterns(values[:, 1:])):
        return False, True
    if top:
        raise _doubt(f"Row {body[0].number}")
    return False, False


def _is_square(values: Floats) -> bool:
    return bool(values.shape[0] == values.shape[1])


def _doubt(place: str) -> ValueError:
    return ValueError(
        f"{place} counts upwards, so it could be numbering or values. "
        "Delete it if it is numbering; otherwise write its first number with a decimal point."
    )
