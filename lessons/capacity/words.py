"""Captions and explanations, computed from the curves on the plot."""

from collections.abc import Sequence

from engine.capacity import HEBB_CAPACITY, MAX_SWEEPS, Z
from lessons.capacity.curves import Curve, damage
from lessons.capacity.points import (
    LOOSE,
    NEAR,
    NETWORKS,
    STRICT,
    TWO_STATE,
    UNSTORED,
    Point,
    noise_levels,
    usual_noise,
)
from lessons.capacity.settings import Capacity
from lessons.capacity.trial import obstacle
from lessons.text import counted, listed, number

NO_POINT = "There is no point to show yet. Choose some curves, or run an experiment."


def percent(share: float) -> str:
    return f"{number(100 * share, 1)}%"


def place(point: Point) -> str:
    return f"p = {point.p} (load {number(point.p / point.n, 3)}), {damage(point.kind, point.noise)}"


def trials(curve: Curve) -> str:
    if curve.experiment is None or curve.experiment.finished:
        return str(curve.points[0].trials)
    return f"{len(curve.experiment.endings) // len(curve.experiment.places)} of {curve.experiment.trials}"


def half(curve: Curve, threshold: float) -> str:
    step = curve.half_point(threshold)
    if step is not None:
        return f"p ≈ {step}" if curve.against == "load" else f"≈ {step}%"
    if not curve.points:
        return "–"
    if curve.points[0].rate(threshold) < 0.5:
        return f"p &lt; {curve.steps[0]}" if curve.against == "load" and curve.steps[0] > 1 else "nowhere"
    return f"p ≥ {curve.steps[-1]}" if curve.against == "load" else "every level"


def wilson_sum(successes: int, count: int) -> str:
    root = f"√({successes}×{count - successes}/{count} + {number(Z**2 / 4)})"
    return f"({successes} + {number(Z**2 / 2)} ± {Z} {root}) / ({count} + {number(Z**2)})"


def caption(point: Point, threshold: float) -> str:
    successes, (low, high) = point.successes(threshold), point.interval(threshold)
    return (
        f"{NETWORKS[point.kind, point.rule]}, n = {point.n}, {place(point)}: <b>{successes} of "
        f"{counted(point.trials, 'trial')}</b> succeeded, a rate of {percent(point.rate(threshold))}.<br>"
        f"95% interval for the true rate: {wilson_sum(successes, point.trials)} = "
        f"<b>{percent(low)} to {percent(high)}</b>.<br>{_remark(point, threshold)}"
    )


def _remark(point: Point, threshold: float) -> str:
    near, unstored = point.endings.count(NEAR), point.endings.count(UNSTORED)
    if unstored and point.kind == "octonion" and point.n <= 2 * point.p:
        return (
            f"Octonion Widrow-Hoff needs n ≥ 2p + 1 = {2 * point.p + 1} neurons. "
            "Nothing was stored, so there is no run to watch."
        )
    remarks = []
    if unstored:
        remarks.append(f"Training gave up in {counted(unstored, 'trial')}: a failure, with no run to watch.")
    if near and threshold == LOOSE:
        remarks.append(f"Of the successes, {near} ended only near the memory, and would fail at {STRICT}.")
    elif near:
        remarks.append(f"Of the failures, {near} ended near the memory, and would pass at {LOOSE}.")
    reason = obstacle(point) or ("A watched run gets its ✓ only if it is exact." if near else "")
    return " ".join([*remarks, reason]).strip()


def held_fixed(settings: Capacity) -> str:
    """What the stored curves keep constant."""
    kinds = {kind for kind, _, _ in settings.networks}
    families = [
        (kind, names)
        for kind, names, shown in (
            ("bipolar", "two states", kinds & set(TWO_STATE)),
            ("octonion", "hypercomplex", kinds - set(TWO_STATE)),
        )
        if shown
    ]
    if not families:
        return ""
    if settings.against == "load":
        noises = listed([f"{damage(kind, usual_noise(kind))} ({names})" for kind, names in families])
        return f"Stored curves: {noises}, so a probe starts at an overlap near 0.8."
    held = "Stored curves: p = 2." if settings.two_patterns else "Stored curves: p = n/10."
    erased = [f"{damage(kind, noise_levels(kind)[-1])} ({names})" for kind, names in families]
    return f"{held} Nothing is left of a pattern at {' or '.join(erased)}."


def notes(settings: Capacity, curves: Sequence[Curve], hebb_limit: bool) -> list[str]:
    found = [
        "<b>A trial</b> stores p random patterns in n neurons, damages the first, and fires the neurons in "
        f"random order until they settle, for {MAX_SWEEPS} sweeps at most. It succeeds if the final overlap "
        f"with that pattern is {settings.threshold} or more. A set that cannot be stored is a failure.",
        "<b>The bars</b> are Wilson's 95% intervals. The trials of a point are independent, each with its "
        "own seed. Neighbouring points reuse those seeds, so they tend to err in the same direction. A "
        f"stored curve ends at its first point where no trial reaches {LOOSE}. “50% at” reads off "
        "where the joined points first fall below 50%, rounded down.",
        _inexact(curves),
    ]
    if settings.against == "noise" and settings.two_patterns:
        found.append(
            "<b>Luck counts too.</b> With only two patterns there are few places to end in, so even a probe "
            "that holds nothing of the first pattern often falls into it."
        )
    if hebb_limit:
        found.append(
            f"<b>The line at {HEBB_CAPACITY}</b> is where a very large bipolar Hebb network stops recalling. "
            "A small one fails gradually, and often succeeds beyond the line. It says nothing about other "
            "rules or other neurons."
        )
    return found


def _inexact(curves: Sequence[Curve]) -> str:
    shares = [
        f"{near:,} of {sum(point.successes(LOOSE) for point in curve.points):,} for “{curve.name}”"
        for curve in curves
        if (near := sum(point.endings.count(NEAR) for point in curve.points))
    ]
    counts = f" Of the trials that reach {LOOSE} here, these stay below {STRICT}: {listed(shares)}."
    return (
        f"<b>A success need not be exact.</b> An overlap of {LOOSE} allows one bit in 40 to be wrong, or "
        f"every hypercomplex neuron to be 18° off.{counts * bool(shares)} At {STRICT} every bit is right, "
        "but a hypercomplex neuron can still be some degrees off. The lesson that shows a trial asks for "
        "exact recall, so it can mark with ✗ a run that counts here."
    )
