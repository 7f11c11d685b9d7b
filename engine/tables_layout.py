"""Which rows and columns of a table are numbers, and which are a title, a header or labels."""

import re
from collections import Counter
from dataclasses import dataclass

from .checks import Floats
from .tables_cells import TEXT_MARK, Row, is_failed_value, is_summary_label, is_word, to_numbers
from .tables_numbering import counts, find_numbering
from .typed import is_number, quoted

MAX_REMARKS = 10


@dataclass(frozen=True, eq=False)
class Table:
    values: Floats
    row_labels: tuple[str, ...] | None = None
    column_labels: tuple[str, ...] | None = None
    notes: tuple[str, ...] = ()  # one sentence for everything that was not read as a value


def lay_out(rows: list[Row], separator: str) -> Table:
    """Tell the values from what surrounds them, or say which row prevents it."""
    body, remarks = _set_remarks_aside(rows)
    margin = min(next(k for k, cell in enumerate(row.cells) if cell) for row in body)
    above = [_header_cells(row, margin) for row in remarks if row.number < body[0].number]
    header = above[-1] if above and above[-1].cells else None
    body = [Row(row.number, row.cells[margin:]) for row in body] if margin else body

    if _starts_with_numbered_header(body):
        header, body, labelled = body[0], body[1:], True
    else:
        has_corner = header and not header.cells[0] and len(header.cells) == len(body[0].cells) > 1
        labelled = bool(has_corner) or (len(body[0].cells) > 1 and _are_labels(_column(body, 0)))
    length = _common_length(body)
    if header and len(header.cells) - 1 == length > 1 and separator != " " and all(header.cells[1:]):
        raise ValueError(
            f"Row {header.number} names {len(header.cells)} columns, but only {length} are filled."
        )
    if header and len(header.cells) not in (length, length - 1):
        header = None

    # Names can also stand to the right of the values. They then serve as labels if the left has none.
    names = _column(body, -1)
    has_names = (
        len(body) > 1 and length > 1 + labelled and all(name[0].isalpha() and is_word(name) for name in names)
    )
    if has_names:
        body = [Row(row.number, row.cells[:-1]) for row in body]
        header = header and Row(header.number, header.cells[: length - 1])
    values = to_numbers(body, int(labelled), separator, margin)

    has_header = header is not None and len(header.cells) >= values.shape[1]
    numbered_row, numbered_column = find_numbering(body, values, labelled, has_header)
    if numbered_row:
        header, body, values, names = body[0], body[1:], values[1:], names[1:]
    if numbered_column:
        labelled, values = True, values[:, 1:]
    if header and len(header.cells) < values.shape[1]:
        header = None

    notes = _remark_notes([row for row in remarks if not header or row.number != header.number], separator)
    row_labels = column_labels = None
    if header:
        column_labels = _labels(header.cells[-values.shape[1] :])
        notes.append(f"Row {header.number} was read as the header: {_listed(header.cells)}.")
    if has_names:
        row_labels = _labels(names)
        notes.append(f"The last column is text, not values: {_listed(names)}.")
    if labelled:
        row_labels = _labels(_column(body, 0))
        notes.append(f"The first column was read as row labels: {_listed(_column(body, 0))}.")
    return Table(values, row_labels, column_labels, tuple(notes))


def _set_remarks_aside(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows of the table proper, and the others: # comments, text above or below it, and totals."""
    body = [row for row in rows if not _is_comment(row)]
    numeric = [row for row in body[:200] if any(map(is_number, row.cells))]
    if not numeric:
        raise ValueError("It holds no rows of numbers.")
    length = _usual_length(numeric)
    labelled = _are_labels([row.cells[0] for row in numeric if len(row.cells) == length])

    def is_remark(row: Row) -> bool:
        pieces = re.findall(r"[^\s,;]+", " ".join(row.cells))
        if pieces and all(map(is_number, pieces)):
            return False  # numbers, although perhaps with another separator
        has_numbers = any(map(is_number, row.cells))
        if len(row.cells) == length:  # as long as the others: a typing error must not cost a row
            all_failed = length > 1 and all(map(is_failed_value, row.cells[1:]))
            return not has_numbers and any(map(is_word, row.cells)) and not all_failed
        return not has_numbers or sum(map(is_word, row.cells)) >= sum(map(is_number, row.cells)) + labelled

    first = next(k for k, row in enumerate(body) if not is_remark(row))
    while len(body) > first + 1 and (is_remark(body[-1]) or is_summary_label(body[-1].cells[0])):
        body.pop()
    kept = {row.number for row in body[first:]}
    return body[first:], [row for row in rows if row.number not in kept]


def _is_comment(row: Row) -> bool:
    return row.cells[0] == "#" or row.cells[0].startswith("# ")


def _header_cells(row: Row, margin: int) -> Row:
    cells = row.cells[margin:]
    if cells and _is_comment(row):  # numpy.savetxt writes its header behind "# "
        cells = cells[1:] if cells[0] == "#" else [cells[0].removeprefix("# "), *cells[1:]]
    return Row(row.number, cells)


def _starts_with_numbered_header(body: list[Row]) -> bool:
    """Whether the first row numbers the columns, and its first cell sits above row labels."""
    if len(body) < 2:
        return False
    top, side = body[0].cells, _column(body[1:], 0)
    if len(top) == len(body[1].cells) - 1:  # printed tables leave the corner out
        return counts(top) and (_are_labels(side) or (counts(side) and len(top) > 2))
    if len(top) != len(body[1].cells) or len(top) < 2 or is_number(top[0]):
        return False
    if _are_labels(side):
        return not top[0]
    return len(top) > 2 and counts(top[1:]) and (counts(side) or (not top[0] and len(top) > 3))


def _common_length(body: list[Row]) -> int:
    length = _usual_length(body)
    usual = next(row for row in body if len(row.cells) == length)
    for row in body:
        if len(row.cells) != length:
            raise ValueError(
                f"Row {row.number} has {len(row.cells)} cell{'s' * (len(row.cells) != 1)} but row "
                f"{usual.number} has {length}: {quoted(' | '.join(row.cells))}. Rows must be equally long."
            )
    return length


def _usual_length(rows: list[Row]) -> int:
    lengths = Counter(len(row.cells) for row in rows)
    return max(lengths, key=lambda length: (lengths[length], length))


def _column(rows: list[Row], index: int) -> list[str]:
    return [row.cells[index] for row in rows]


def _are_labels(column: list[str]) -> bool:
    """Mostly words. One word among numbers is more likely a typing error."""
    return 2 * sum(map(is_word, column)) > len(column)


def _labels(cells: list[str]) -> tuple[str, ...]:
    return tuple(cell.removeprefix(TEXT_MARK) for cell in cells)


def _listed(cells: list[str]) -> str:
    return quoted(", ".join(filter(None, _labels(cells))))


def _remark_notes(remarks: list[Row], separator: str) -> list[str]:
    notes = [
        f"Row {row.number} was set aside as a title, remark or total: {quoted(separator.join(row.cells))}."
        for row in remarks[:MAX_REMARKS]
    ]
    if len(remarks) > MAX_REMARKS:
        notes.append(f"So were {len(remarks) - MAX_REMARKS:,} more rows.")
    return notes
