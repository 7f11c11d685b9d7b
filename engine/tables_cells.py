"""From text to rows of cells, and from cells to numbers."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from .checks import Floats
from .typed import is_number, parse_number, quoted

TEXT_MARK = "'"  # in front of a cell, as in a spreadsheet: what follows is text

_ARRAY = re.compile(
    r"(?:\w+\s*=\s*)?(?:[\w.]+\()?(?P<rows>\[[\[(\s]*+[-−+.0-9].*\])(?:,\s*dtype=[\w.]+)?\)?;?", re.DOTALL
)
_FAILED_VALUE = re.compile(r"(?i)[-+]?(?:nan|inf|infinity)|n/?a|none|null|true|false|#[a-z/0]+[!?]|#n/a")
_BITS = re.compile("[01]{2,}")
_SUMMARY = re.compile(r"(?i)(?:grand )?(?:totals?|sum|mean|average):?")
_THOUSANDS = re.compile(r"\D?[1-9][0-9]{0,2}[.,][0-9]{3}")


class Row(NamedTuple):
    number: int  # from 1, counting empty rows, as a spreadsheet does
    cells: list[str]  # without the empty cells at the end


def split_rows(text: str) -> tuple[list[Row], str]:
    """The rows that are not empty, and the separator between their cells."""
    if array := _ARRAY.fullmatch(text.strip()):
        text = _without_brackets(array["rows"].replace("(", "[").replace(")", "]"))
    separator = max(",\t; ", key=lambda candidate: _fit(text, candidate))
    rows = list(_rows(text, separator))
    if separator == " ":
        rows = _join_numbered_labels(rows)
    return _split_joined_bits(rows), separator


def is_failed_value(cell: str) -> bool:
    """NaN, #DIV/0! and the like stand where a number should, so they must not pass for labels."""
    return bool(_FAILED_VALUE.fullmatch(cell))


def is_summary_label(cell: str) -> bool:
    return bool(_SUMMARY.fullmatch(cell))


def is_word(cell: str) -> bool:
    has_letters = cell.startswith(TEXT_MARK) or any(map(str.isalpha, cell))
    return has_letters and not is_number(cell) and not is_failed_value(cell)


def to_numbers(rows: list[Row], first_column: int, separator: str, margin: int) -> Floats:
    """The values of equally long rows, from `first_column` on. `margin` empty columns precede them."""
    cells = list(chain.from_iterable(row.cells[first_column:] for row in rows))
    spellings = dict.fromkeys(cells)  # a table of patterns has two, however large it is
    decimal_commas = any("," in cell and not _THOUSANDS.fullmatch(cell) for cell in spellings) or (
        separator == ";" and not any("." in cell for cell in spellings)
    )
    values = {}
    for cell in spellings:
        try:
            values[cell] = _value(cell, decimal_commas)
        except ValueError as error:
            row, column = divmod(cells.index(cell), len(cells) // len(rows))
            raise ValueError(
                f"Row {rows[row].number}, column {margin + first_column + column + 1}: {error}"
            ) from None
    return np.array([values[cell] for cell in cells]).reshape(len(rows), -1)


def _value(cell: str, decimal_commas: bool) -> float:
    if not cell:
        raise ValueError("the cell is empty. Write 0 if you mean zero.")
    if decimal_commas and is_number(cell):
        if "." in cell and _THOUSANDS.fullmatch(cell):
            raise ValueError(f"{quoted(cell)} could mean thousands, since other cells have decimal commas.")
        cell = cell.replace(",", ".")
    return parse_number(cell)


def _rows(text: str, separator: str) -> Iterator[Row]:
    if separator == " ":
        text = re.sub("[\u00a0\u2002-\u200a\u202f]", " ", text)  # the spaces of PDFs and web pages
    lines = io.StringIO(text, newline="")
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
        ):
            cells = [cell if cell.startswith(TEXT_MARK) else cell.strip() for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(number, cells)
    except csv.Error:
        raise ValueError(f"Row {number + 1} has a stray quotation mark, or a cell that never ends.") from None


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator cuts the first rows: rows that end in a number, then characters in numbers."""
    rows = characters = 0
    try:
        for _, cells in islice(_rows(text, separator), 50):
            if len(cells) > 1:
                rows += is_number(cells[-1])
                characters += sum(len(cell) for cell in cells[:20] if is_number(cell))
    except ValueError:
        pass  # the rows so far still count, and the best separator reports the fault
    return rows, characters


def _without_brackets(array: str) -> str:
    """A Python, NumPy or MATLAB array as one line per row."""
    if array.count("[") != array.count("]"):
        raise ValueError("The square brackets do not pair up.")
    if re.match(r"\[\s*\[\s*\[", array):
        raise ValueError("The brackets are three deep, but a table has only rows and columns.")
    if array.count("[") == 1:
        return re.sub(r";\s*|(?<=,)\s+", lambda gap: "\n" if ";" in gap[0] else " ", array[1:-1])
    rows = re.split(r"\][\s,;]*+", " ".join(array.split()))  # NumPy wraps long rows
    return "\n".join(row.lstrip("[ ") for row in rows)


def _join_numbered_labels(rows: list[Row]) -> list[Row]:
    """Where spaces separate cells, rows that begin "Neuron 1", "Neuron 2", … have labels of two words."""
    starts = {tuple(row.cells[:2]) for row in rows[:20]}
    words = {word for word, *_ in starts if is_word(word) and {(word, "1"), (word, "2")} <= starts}
    if not words:
        return rows
    joined = []
    for row in rows:
        cells: list[str] = []
        for cell in row.cells:
            cells.append(f"{cells.pop()} {cell}" if cells and cells[-1] in words and cell.isdigit() else cell)
        joined.append(Row(row.number, cells))
    return joined


def _split_joined_bits(rows: list[Row]) -> list[Row]:
    """Patterns written as 0110 or as 010 100 111, one to a line. A row such as 10 11 stays two numbers."""
    lines = []
    for row in rows:
        lines.append([cell for cell in row.cells if is_number(cell)])
        if not all(map(_BITS.fullmatch, lines[-1])):
            return rows
    if any(len(line) > 1 for line in lines) and not any(bits[0] == "0" for line in lines for bits in line):
        return rows
    return [
        Row(number, [part for cell in cells for part in (cell if _BITS.fullmatch(cell) else [cell])])
        for number, cells in rows
    ]
