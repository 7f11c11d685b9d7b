"""The tables of docs/capacity.md, from the stored results: `python -m lessons.capacity.findings`."""

from collections.abc import Callable
from functools import partial

from lessons.capacity.curves import stored_curve
from lessons.capacity.points import LOOSE, NETWORKS, STRICT
from lessons.capacity.stored import SIZES
from lessons.capacity.words import half
from lessons.text import plain


def findings() -> list[str]:
    return [_table(_capacity), *(_table(partial(_tolerance, two_patterns=two)) for two in (False, True))]


def _capacity(kind: str, rule: str, n: int) -> str:
    curve = stored_curve("load", kind, rule, n)
    return f"{curve.half_point(LOOSE)} ({curve.half_point(STRICT)})"


def _tolerance(kind: str, rule: str, n: int, two_patterns: bool) -> str:
    return plain(half(stored_curve("noise", kind, rule, n, two_patterns), LOOSE)).removeprefix("≈ ")


def _table(cell: Callable[[str, str, int], str]) -> str:
    rows = [["Network", *(f"n = {n}" for n in SIZES)], ["---"] * (1 + len(SIZES))]
    rows += [[name, *(cell(kind, rule, n) for n in SIZES)] for (kind, rule), name in NETWORKS.items()]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    print(*findings(), sep="\n")
