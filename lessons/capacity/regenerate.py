"""Measure the stored results again: `python -m lessons.capacity.regenerate`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, fields
from pathlib import Path

from threadpoolctl import threadpool_limits

from engine.capacity import one_step_trials
from lessons.capacity import stored
from lessons.capacity.points import LOOSE, NETWORKS, TWO_STATE, Point, measure, noise_levels, usual_noise

ONE_STEP_LOADS = (10, 14, 18, 24, 30, 38, 46, 54, 62)  # in percent
ONE_STEP_TRIALS = 2000


def trials_for(kind: str, rule: str) -> int:
    """Fewer where a trial takes longer."""
    return 20 if kind not in TWO_STATE else 40 if rule == "widrow-hoff" else 200


def pattern_counts(kind: str, rule: str, n: int) -> Sequence[int]:
    """Closer together for networks that hold less."""
    if rule == "hebbian" and kind not in TWO_STATE:
        return [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32]
    if rule == "hebbian" or kind == "octonion":
        percent = 2
    else:
        percent = 6 if rule == "widrow-hoff" and kind != "quaternion" else 4
    return range(percent * n // 100, n + 1, percent * n // 100)


def until_none_succeeds(points: Iterable[Point]) -> Iterator[Point]:
    for point in points:
        yield point
        if not point.successes(LOOSE):
            return


def curves(kind: str, rule: str, n: int) -> Iterator[tuple[str, Iterable[Point]]]:
    trials = trials_for(kind, rule)

    def point(p: int, noise: int) -> Point:
        return measure(kind, rule, n, p, [noise], trials)[0]

    yield "load", (point(p, usual_noise(kind)) for p in pattern_counts(kind, rule, n))
    for few in (True, False):
        yield "noise", (point(stored.patterns_under_noise(n, few), noise) for noise in noise_levels(kind))


def recall_rows() -> Iterator[Sequence[object]]:
    yield "against", "kind", "rule", "n", "p", "noise", "endings"
    for n in stored.SIZES:
        for kind, rule in NETWORKS:
            for against, points in curves(kind, rule, n):
                for point in until_none_succeeds(points):
                    yield against, kind, rule, n, point.p, point.noise, point.endings


def one_step_row(n: int, p: int) -> stored.OneStep:
    wrong = one_step_trials(n, p, ONE_STEP_TRIALS)
    spread = round(float(wrong.std(ddof=1)), 4)
    return stored.OneStep(n, p, ONE_STEP_TRIALS, int(wrong.sum()), spread, int((wrong > 0).argmax()))


def one_step_rows() -> Iterator[Sequence[object]]:
    yield [field.name for field in fields(stored.OneStep)]
    for n in stored.SIZES:
        for percent in ONE_STEP_LOADS:
            yield astuple(one_step_row(n, percent * n // 100))


def write(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """The file is replaced only once every row is measured."""
    lines = []
    for row in rows:
        lines.append(",".join(map(str, row)) + "\n")
        print(lines[-1], end="", flush=True)
    path.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    threadpool_limits(1)
    write(stored.ONE_STEP_FILE, one_step_rows())
    write(stored.RECALL_FILE, recall_rows())
