"""The results that come with the app. `regenerate.py` writes them."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lessons.capacity.points import Point

RECALL_FILE = Path(__file__).parents[2] / "assets" / "capacity.csv"
ONE_STEP_FILE = RECALL_FILE.with_name("capacity_one_step.csv")
SIZES = (50, 100, 200)


@dataclass(frozen=True)
class OneStep:
    """Bits of a stored pattern that one step flips, over trials with the seeds 0, 1, …"""

    n: int
    p: int
    trials: int
    wrong: int
    spread: float
    """The standard deviation of one trial's count."""
    example: int
    """The first seed with a flipped bit."""


def patterns_under_noise(n: int, few: bool) -> int:
    return 2 if few else n // 10


def against_load(kind: str, rule: str, n: int) -> list[Point]:
    return _curves()["load", kind, rule, n]


def against_noise(kind: str, rule: str, n: int, p: int) -> list[Point]:
    return [point for point in _curves()["noise", kind, rule, n] if point.p == p]


@cache
def one_step(n: int) -> list[OneStep]:
    rows = (
        OneStep(int(size), int(p), int(trials), int(wrong), float(spread), int(example))
        for size, p, trials, wrong, spread, example in _rows(ONE_STEP_FILE)
    )
    return [row for row in rows if row.n == n]


@cache
def _curves() -> dict[tuple[str, str, str, int], list[Point]]:
    curves: dict[tuple[str, str, str, int], list[Point]] = {}
    for against, kind, rule, n, p, noise, endings in _rows(RECALL_FILE):
        point = Point(kind, rule, int(n), int(p), int(noise), endings)
        curves.setdefault((against, kind, rule, point.n), []).append(point)
    return curves


def _rows(path: Path) -> list[list[str]]:
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))[1:]
