"""Pieces of the scripts that “Show the Python” gives."""

from pathlib import Path

from lessons.scene import Array

_INSTALLED = Path(__file__).parent.parent.name == "hopfield_lab"
IMPORT = "from hopfield_lab import engine" if _INSTALLED else "import engine"
REPORT = 'print(trace.outcome, "after", trace.steps, "steps, at energy", trace.energies[-1])'


def literal(array: Array) -> str:
    """An array as nested lists, one row a line."""
    if array.ndim == 1:
        return repr(
            [int(value) if value == int(value) and abs(value) < 1e9 else value for value in array.tolist()]
        )
    rows = "".join(f"{literal(row)},\n" for row in array)
    return "[\n" + "".join(f"    {line}\n" for line in rows.splitlines()) + "]"


def script(*lines: str, numpy: bool = False) -> str:
    return "\n".join([*(["import numpy as np"] if numpy else []), IMPORT, "", *lines]) + "\n"
