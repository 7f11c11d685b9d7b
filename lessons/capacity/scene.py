"""Recall against load or noise: the curves, their legend, and the trials of the chosen point."""

from typing import Any

from lessons.capacity import figures, words
from lessons.capacity.curves import Curve, choice, curves_of
from lessons.capacity.one_step import one_step_scene
from lessons.capacity.points import LOOSE, LOST, NEAR, SHARP, STRICT, SUCCESSES, UNSTORED, Point, usual_noise
from lessons.capacity.settings import Capacity
from lessons.capacity.trial import WATCHED, obstacle
from lessons.lesson import Progress, unwatched
from lessons.plots import axis, figure
from lessons.scene import Diagram, Plot, Scene
from lessons.text import bad, good, invite, table_of

ENDINGS = {
    SHARP: f"overlap {STRICT} or more",
    NEAR: f"{LOOSE} to {STRICT}: inexact",
    LOST: f"below {LOOSE}",
    UNSTORED: "patterns not learned",
}


def build(settings: Capacity, progress: Progress = unwatched) -> Scene:
    if settings.against == "one-step":
        return one_step_scene(settings)
    curves, chosen, threshold = curves_of(settings), choice(settings), settings.threshold
    rows = [[curve.name, words.trials(curve), words.half(curve, threshold)] for curve in curves]
    legend = figures.legend(["Curve", "Trials", "50% at"], rows, chosen and chosen[0])
    trials, caption = Diagram("Chosen point", ""), words.NO_POINT
    if chosen:
        point = curves[chosen[0]].points[chosen[1]]
        trials, caption = _trials(point, threshold), words.caption(point, threshold)
    notes = words.notes(settings, curves, _marks_hebb_limit(settings, curves))
    return figures.scene(_plot(settings, curves, chosen), Diagram("", legend), trials, caption, notes)


def _plot(settings: Capacity, curves: list[Curve], chosen: tuple[int, int] | None) -> Plot:
    data = [_trace(index, curve, settings.threshold) for index, curve in enumerate(curves)]
    if chosen:
        trace, place = data[chosen[0]], chosen[1]
        data.append(figures.ring(trace["x"][place], trace["y"][place]))
    marked = _marks_hebb_limit(settings, curves)
    end = max([0.25 if marked else 0.01, *map(_end, curves)])
    x_title = figures.LOAD if settings.against == "load" else "noise: % of neurons flipped or replaced"
    x = axis(x_title, range=[-0.025 * end, 1.03 * end])
    y = axis("trials that succeed (%)", range=[-5, 111], tickvals=[0, 25, 50, 75, 100])
    y |= {"showgrid": True, "gridcolor": "var(--hl-soft)"}
    title = (
        f"Recall against {settings.against} <small>Success: a final overlap of {settings.threshold} or more. "
        f"Bars: 95% intervals.</small> {invite('Click a point.')}"
    )
    layout = figures.hebb_limit() if marked else {}
    return Plot(title, figure(data, x, y, hovermode="closest", **layout), note=words.held_fixed(settings))


def _trace(index: int, curve: Curve, threshold: float) -> dict[str, Any]:
    intervals = [point.interval(threshold) for point in curve.points]
    return figures.measured(
        index,
        curve.steps,
        [curve.x(step) for step in curve.steps],
        [100 * point.rate(threshold) for point in curve.points],
        [(100 * low, 100 * high) for low, high in intervals],
        [f"{words.place(point)}: {point.successes(threshold)} of {point.trials}" for point in curve.points],
    )


def _end(curve: Curve) -> float:
    """Where the curve ends once it is complete, so that the axis holds still while it fills in."""
    if curve.experiment is None:
        return curve.x(curve.steps[-1])
    p, noise = curve.experiment.places[-1]
    return curve.x(p if curve.against == "load" else noise)


def _marks_hebb_limit(settings: Capacity, curves: list[Curve]) -> bool:
    """0.138 is about bipolar Hebb, from a probe near the pattern, with a few wrong bits allowed."""
    firsts = [point for curve in curves for point in curve.points[:1]]
    applies = any(
        (p.kind, p.rule) == ("bipolar", "hebbian") and p.noise <= usual_noise(p.kind) for p in firsts
    )
    return applies and settings.against == "load" and not settings.strict


def _trials(point: Point, threshold: float) -> Diagram:
    reason, rows = obstacle(point), ""
    for ending, meaning in ENDINGS.items():
        count, success = point.endings.count(ending), ending in SUCCESSES[threshold]
        if ending == UNSTORED and not count:
            continue
        watch = ""
        if count and ending in WATCHED and not reason:
            watch = figures.key(WATCHED.index(ending), "Watch one", f"Watch one: {meaning}")
        verdict = good("✓ success") if success else bad("✗ failure")
        rows += f"<tr><th>{meaning}</th><td>{verdict}</td><td>{count}</td><td>{watch}</td></tr>"
    table = table_of(["How a trial ended", "Counts as", "Trials", "Its run"], rows, "tally endings")
    return Diagram("", figures.stepper(words.place(point)) + table)
