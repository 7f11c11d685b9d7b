"""Which rows and columns of a table are numbers, and which are a title, a header or labels."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .tables_cells import TEXT_MARK, Row, is_failed_value, is_word, to_numbers
from .typed import is_number, quoted

MAX_REMARKS = 10


@dataclass(frozen=True, eq=False)
class Table:
    values: NDArray[np.float64]
    row_labels: tuple[str, ...] | None = None
    column_labels: tuple[str, ...] | None = None
    notes: tuple[str, ...] = ()  # one sentence for everything that was not read as a value


def lay_out(rows: list[Row], separator: str) -> Table:
    """Tell the values from what surrounds them, or say which row prevents it."""
    body, remarks = _set_remarks_aside(rows)
    above = [row for row in remarks if row.number < body[0].number]
    margin = min(next(k for k, cell in enumerate(row.cells) if cell) for row in body)
    body = [Row(row.number, row.cells[margin:]) for row in body] if margin else body

    header = None
    if len(body) > 1 and _is_header_with_corner(body):
        header, body, labelled = body[0], body[1:], True
    else:
        header = _as_header(above[-1], margin) if above else None
        has_corner = header and not header.cells[0] and len(header.cells) == len(body[0].cells) > 1
        labelled = bool(has_corner) or _are_labels([row.cells[0] for row in body])
    _check_lengths(body)
    values = to_numbers(body, int(labelled), separator, margin)

    names = header.cells if header and len(header.cells) - values.shape[1] in (0, labelled) else None
    numbered_row, numbered_column = _find_numbering(body, values, labelled, has_header=names is not None)
    if numbered_row:
        header, body, values = body[0], body[1:], values[1:]
    if numbered_column:
        labelled, values = True, values[:, 1:]
    width = values.shape[1]
    if header and len(header.cells) - width not in (0, labelled):
        header = None

    row_labels = _labels([row.cells[0] for row in body]) if labelled else None
    column_labels = _labels(header.cells[-width:]) if header else None
    notes = _remark_notes([row for row in remarks if not header or row.number != header.number], separator)
    if header:
        heading = ", ".join(_labels(header.cells)).lstrip(", ")
        notes.append(f"Row {header.number} was read as the header: {quoted(heading)}.")
    if row_labels:
        notes.append(f"The first column was read as row labels: {quoted(', '.join(row_labels))}.")
    return Table(values, row_labels, column_labels, tuple(notes))


def are_patterns(values: NDArray[np.float64]) -> bool:
    return bool(np.isin(values, (0, 1)).all() or np.isin(values, (-1, 1)).all())


def _set_remarks_aside(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows of the table proper, and the others: # comments, and text above or below it."""
    body = [row for row in rows if not _is_comment(row)]
    numeric = [row for row in body[:200] if any(map(is_number, row.cells))]
    if not numeric:
        raise ValueError("It holds no rows of numbers.")
    width = _usual_length(numeric)
    labelled = _are_labels([row.cells[0] for row in numeric if len(row.cells) == width])

    def is_remark(row: Row) -> bool:
        cells = [cell for cell in row.cells if cell]
        numbers = sum(map(is_number, cells))
        if len(row.cells) == width:  # as long as the others: a typing error must not cost a row
            return (
                not numbers and any(map(is_word, cells)) and not all(map(is_failed_value, cells[1:] or [""]))
            )
        return not numbers or sum(map(is_word, cells)) >= numbers + labelled

    first = next(k for k, row in enumerate(body) if not is_remark(row))
    last = next(k for k in reversed(range(len(body))) if not is_remark(body[k]))
    body = body[first : last + 1]
    kept = {row.number for row in body}
    return body, [row for row in rows if row.number not in kept]


def _is_comment(row: Row) -> bool:
    first = row.cells[0]
    return first.startswith("# ") or first == "#"


def _as_header(row: Row, margin: int) -> Row | None:
    cells = row.cells[margin:]
    if cells and _is_comment(row):  # numpy.savetxt writes its header behind "# "
        cells = cells[1:] if cells[0] == "#" else [cells[0].removeprefix("# "), *cells[1:]]
    return Row(row.number, cells) if cells else None


def _is_header_with_corner(body: list[Row]) -> bool:
    """Whether the first row numbers the columns, and its first cell sits above row labels."""
    top, side = body[0].cells, [row.cells[0] for row in body[1:]]
    if len(top) == len(body[1].cells) - 1:  # printed tables leave the corner out
        return _counts(top) and (_are_labels(side) or (_counts(side) and len(top) > 2))
    if len(top) != len(body[1].cells) or len(top) < 2 or is_number(top[0]):
        return False
    if _are_labels(side):
        return not top[0]
    return len(top) > 2 and _counts(top[1:]) and (_counts(side) or (not top[0] and len(top) > 3))


def _find_numbering(
    body: list[Row], values: NDArray[np.float64], labelled: bool, has_header: bool
) -> tuple[bool, bool]:
    """Whether the first row, and the first column, only count 0, 1, 2, … or 1, 2, 3, ….

    A table is square weights or rows of patterns, so the reading that gives one of those is taken.
    """
    several = min(values.shape) > 1
    top = several and not has_header and _counts(body[0].cells[labelled:])
    side = several and not labelled and _counts([row.cells[0] for row in body])
    is_square = len(values) == values.shape[1]
    if top and not is_square and all("." in cell for row in body[1:] for cell in row.cells[labelled:]):
        return True, False  # pandas writes 1.0 for a value and 1 for a column's number
    if not (top or side) or are_patterns(values):
        return False, False
    readings = [(row, column) for row, column in ((top, False), (False, side)) if row or column]
    if is_square:
        like_weights = np.array_equal(values, values.T) or not values.diagonal().any()
        doubts = [row for row, column in readings if are_patterns(values[int(row) :, int(column) :])]
        if like_weights or not doubts:
            return False, False
        top = doubts[0]
    else:
        for row, column in readings:
            rest = values[int(row) :, int(column) :]
            if len(rest) == rest.shape[1] or are_patterns(rest):
                return row, column
        if not top:
            return False, False
    where = f"Row {body[0].number}" if top else f"From row {body[0].number} down, the first column"
    raise ValueError(
        f"{where} counts upwards, so it could be numbering or values. "
        "Delete it if it is numbering; otherwise write its first number with a decimal point."
    )


def _check_lengths(body: list[Row]) -> None:
    width = _usual_length(body)
    usual = next(row for row in body if len(row.cells) == width)
    for row in body:
        if len(row.cells) != width:
            raise ValueError(
                f"Row {row.number} has {len(row.cells)} cell{'s' * (len(row.cells) != 1)} but row "
                f"{usual.number} has {width}: {quoted(' | '.join(row.cells))}. All rows must be equally long."
            )


def _usual_length(rows: list[Row]) -> int:
    lengths = Counter(len(row.cells) for row in rows)
    return max(lengths, key=lambda length: (lengths[length], length))


def _counts(cells: list[str]) -> bool:
    return any(all(cell == str(k) for k, cell in enumerate(cells, start)) for start in (0, 1))


def _are_labels(column: list[str]) -> bool:
    """Mostly words. One word among numbers is more likely a typing error."""
    return 2 * sum(map(is_word, column)) > len(column)


def _labels(cells: list[str]) -> tuple[str, ...]:
    return tuple(cell.removeprefix(TEXT_MARK) for cell in cells)


def _remark_notes(remarks: list[Row], separator: str) -> list[str]:
    notes = [
        f"Row {row.number} was set aside as a title or remark: {quoted(separator.join(row.cells))}."
        for row in remarks[:MAX_REMARKS]
    ]
    if len(remarks) > MAX_REMARKS:
        notes.append(f"So were {len(remarks) - MAX_REMARKS:,} more rows of text.")
    return notes
