"""The results as CSV tables, and the script that measures the chosen point again."""

from collections.abc import Callable, Sequence
from functools import partial

import engine
from engine.tables import write_table
from lessons.capacity import one_step, stored
from lessons.capacity.curves import chosen_one_step, chosen_point, curves_of, stored_curve
from lessons.capacity.points import LOOSE, LOST, NEAR, NETWORKS, SHARP, STRICT, UNSTORED, Point
from lessons.capacity.settings import Capacity
from lessons.capacity.trial import WATCHED, watched
from lessons.catalogue import lesson_at
from lessons.scripts import script

COLUMNS = ["n", "p", "load", "noise %", "first seed", "trials", "threshold", "successes", "rate"]
COLUMNS += ["interval from", "interval to"]
COLUMNS += [
    f"overlap from {STRICT}",
    f"overlap from {LOOSE} to {STRICT}",
    f"overlap below {LOOSE}",
    "not learned",
]


def tables(settings: Capacity) -> dict[str, Callable[[], str]]:
    offered: dict[str, Callable[[], str]] = {}
    if settings.against == "one-step":
        offered["Results"] = _one_step_csv
    elif points := [point for curve in curves_of(settings) for point in curve.points]:
        offered["Results"] = partial(_recall_csv, points, settings.threshold)
    offered["All stored curves"] = partial(_stored_csv, settings.threshold)
    if trial := next(filter(None, (watched(settings, key) for key in range(len(WATCHED)))), None):
        address, screen = trial
        offered |= {
            f"{name} of one trial": write for name, write in lesson_at(address).tables(screen).items()
        }
    return offered


def python(settings: Capacity) -> str:
    if settings.against == "one-step":
        row = chosen_one_step(settings) or stored.one_step(100)[0]
        return script(
            f"wrong = engine.one_step_trials(n={row.n}, p={row.p}, trials={row.trials})",
            f'print("measured:", wrong.mean() / {row.n})',
            f'print("theory:", engine.one_step_error({row.p} / {row.n}))',
        )
    point = chosen_point(settings)
    if point is None:
        return script("# Choose a point to see the script that measures it.")
    network = f"{point.kind!r}, {point.rule!r}, n={point.n}"
    return script(
        "# The chosen point. Longer lists of p or of noise give a whole curve.",
        f"results = engine.recall_trials({network}, p=[{point.p}], noise=[{point.noise / 100}], "
        f"trials={point.trials}, seed={point.seed})",
        f"successes = results.successes(threshold={settings.threshold})[0, 0]",
        f"interval = engine.wilson_interval(successes, {point.trials})",
        f'print(successes, "of {point.trials}, with the 95% interval", interval)',
        'print("final overlaps:", results.overlaps[0, 0])',
    )


def _recall_csv(points: Sequence[Point], threshold: float) -> str:
    rows = [
        [
            *(point.n, point.p, point.p / point.n, point.noise, point.seed, point.trials),
            *(threshold, point.successes(threshold), point.rate(threshold), *point.interval(threshold)),
            *map(point.endings.count, (SHARP, NEAR, LOST, UNSTORED)),
        ]
        for point in points
    ]
    return write_table(rows, [NETWORKS[point.kind, point.rule] for point in points], COLUMNS)


def _stored_csv(threshold: float) -> str:
    curves = [
        stored_curve(against, kind, rule, n, two_patterns)
        for against, two_patterns in (("load", False), ("noise", False), ("noise", True))
        for kind, rule in NETWORKS
        for n in stored.SIZES
    ]
    return _recall_csv([point for curve in curves for point in curve.points], threshold)


def _one_step_csv() -> str:
    rows = [
        [
            *(row.n, row.p, row.p / row.n, row.trials, row.wrong),
            *(one_step.share(row), *one_step.interval(row), engine.one_step_error(row.p / row.n)),
        ]
        for n in stored.SIZES
        for row in stored.one_step(n)
    ]
    header = ["n", "p", "load", "trials", "bits flipped", "share", "interval from", "interval to", "theory"]
    return write_table(rows, None, header)
