"""Tables of weights and patterns: read as spreadsheets, NumPy, pandas and PDFs give them; written as CSV."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike
from pydantic_core import to_json

from .checks import Floats, as_array
from .sources import MEGABYTE, Source, naming, read_bytes
from .tables_cells import TEXT_MARK, is_summary_label, is_word, split_rows
from .tables_layout import Table, lay_out
from .tables_numbering import are_patterns

__all__ = ["MAX_TABLE_MEGABYTES", "Table", "parse_table", "read_matrix", "read_table", "write_table"]

MAX_TABLE_MEGABYTES = 5
MAX_LINES = 500_000

_BYTE_ORDER_MARK = "\ufeff"
_DATE = re.compile(r"(?i)(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d")
_CELLS_PER_BLOCK = 100_000


def read_matrix(source: Source) -> Floats:
    """The numbers in a path or an open file, without title, header or labels."""
    return read_table(source).values


def read_table(source: Source) -> Table:
    """The numbers in a path or an open file, their labels, and notes on what was set aside."""
    with naming(source):
        content = read_bytes(source, MAX_TABLE_MEGABYTES)
        try:
            text = content.decode("utf-8")
        except UnicodeDecodeError:
            raise ValueError("It is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.") from None
        return parse_table(text)


def parse_table(text: str) -> Table:
    """The table in pasted text."""
    if not isinstance(text, str):
        raise ValueError(f"Expected the text of a table, not {type(text).__name__}.")
    if len(text) > MAX_TABLE_MEGABYTES * MEGABYTE:
        raise ValueError(f"The table is larger than the limit of {MAX_TABLE_MEGABYTES} MB.")
    if max(text.count("\n"), text.count("\r"), text.count("]")) > MAX_LINES:
        raise ValueError(f"The table is longer than the limit of {MAX_LINES:,} rows.")
    return lay_out(*split_rows(text.removeprefix(_BYTE_ORDER_MARK)))


def write_table(
    values: ArrayLike, row_labels: Iterable[str] | None = None, column_labels: Iterable[str] | None = None
) -> str:
    """CSV that `read_table` reads back exactly. Save it as UTF-8."""
    matrix = _finite_matrix(values)
    height, width = matrix.shape
    lines = _number_lines(matrix)
    if row_labels is not None:
        cells = _label_cells(row_labels, height, "row")
        lines = [f"{cell},{line}" for cell, line in zip(cells, lines, strict=True)]
    if column_labels is not None:
        corner = [] if row_labels is None else ['""']
        lines.insert(0, ",".join(corner + _label_cells(column_labels, width, "column")))
    text = "\n".join([*lines, ""])
    return text if text.isascii() else _BYTE_ORDER_MARK + text  # without it, Excel garbles the labels


def _finite_matrix(values: ArrayLike) -> Floats:
    matrix = as_array(values, "table's values", kinds="biuf").astype(float, copy=False)
    if matrix.ndim != 2 or not matrix.shape[1]:
        raise ValueError(f"A table needs rows and columns, but the values have shape {matrix.shape}.")
    if not np.isfinite(matrix).all():
        raise ValueError("A table's values must be finite, without NaN or infinity.")
    return matrix


def _number_lines(matrix: Floats) -> list[str]:
    # Only patterns lose their ".0": elsewhere a first row of 0,1,2 would look like a numbered header.
    numbers = matrix.astype(np.int8) if are_patterns(matrix) else matrix
    step = 1 + _CELLS_PER_BLOCK // matrix.shape[1]
    lines: list[str] = []
    for start in range(0, len(matrix), step):
        # JSON spells each float in the fewest digits that restore it, many times faster than repr does.
        lines += to_json(numbers[start : start + step].tolist()).decode()[2:-2].split("],[")
    return lines


def _label_cells(labels: Iterable[str], count: int, kind: str) -> list[str]:
    if isinstance(labels, str) or not isinstance(labels, Iterable):
        raise ValueError(f"The {kind} labels must be a list of texts.")
    cells = [_label_cell(str(label)) for label in labels]
    if len(cells) != count:
        raise ValueError(f"The number of {kind} labels must be {count}, not {len(cells)}.")
    return cells


def _label_cell(label: str) -> str:
    """Quoted, and marked as text where a spreadsheet would see a formula, a number or a date, or
    the reader a row of totals."""
    is_plain = label[:1].isalpha() and label == label.strip() and is_word(label)
    mark = "" if is_plain and not _DATE.match(label) and not is_summary_label(label) else TEXT_MARK
    return '"' + mark + label.replace('"', '""') + '"'
