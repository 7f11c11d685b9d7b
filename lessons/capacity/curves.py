"""The curves that the settings put on the plot, and the choice of a point on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessons.capacity import stored
from lessons.capacity.experiment import Experiment
from lessons.capacity.points import NETWORKS, TWO_STATE, Point, half_point
from lessons.capacity.settings import Capacity
from lessons.scene import Click

PREVIOUS, NEXT = -1, -2
"""What the two keys beside the chosen point report."""
PER_CURVE = 1000
"""A click on the plot reports curve × PER_CURVE + the point's p or noise."""


@dataclass(frozen=True)
class Curve:
    name: str
    n: int
    against: str
    points: Sequence[Point]
    experiment: Experiment | None = None

    @property
    def steps(self) -> list[int]:
        """What changes from point to point: p, or the noise in percent."""
        return [point.p if self.against == "load" else point.noise for point in self.points]

    def x(self, step: int) -> float:
        return step / self.n if self.against == "load" else step

    def half_point(self, threshold: float) -> int | None:
        return half_point(self.steps, [point.rate(threshold) for point in self.points])


def stored_curve(against: str, kind: str, rule: str, n: int, two_patterns: bool = False) -> Curve:
    if against == "load":
        points = stored.against_load(kind, rule, n)
    else:
        points = stored.against_noise(kind, rule, n, stored.patterns_under_noise(n, two_patterns))
    return Curve(_name(kind, rule, n), n, against, points)


def own_curve(experiment: Experiment) -> Curve:
    held = f"p = {experiment.p}"
    if experiment.against == "load":
        held = damage(experiment.kind, experiment.noise)
    seed = f", seed {experiment.seed}" if experiment.seed else ""
    name = f"Yours: {_name(experiment.kind, experiment.rule, experiment.n)}, {held}{seed}"
    return Curve(name, experiment.n, experiment.against, experiment.points, experiment)


def curves_of(settings: Capacity) -> list[Curve]:
    own = [each for each in settings.experiments if settings.show_experiments]
    return [
        *(stored_curve(settings.against, *network, settings.two_patterns) for network in settings.networks),
        *(own_curve(each) for each in own if each.against == settings.against),
    ]


def damage(kind: str, noise: int) -> str:
    return f"{noise}% {'flipped' if kind in TWO_STATE else 'replaced'}"


def steps_of(settings: Capacity) -> list[list[int]]:
    if settings.against == "one-step":
        return [[row.p for row in stored.one_step(n)] for n in settings.shown_sizes]
    return [curve.steps for curve in curves_of(settings)]


def choice(settings: Capacity) -> tuple[int, int] | None:
    """The chosen curve and the place of the chosen point on it, unless there is no such point."""
    every = steps_of(settings)
    curve = min(settings.curve, len(every) - 1)
    if not every or not every[curve]:
        return None
    distances = [abs(step - settings.point) for step in every[curve]]
    return curve, distances.index(min(distances))


def chosen_point(settings: Capacity) -> Point | None:
    chosen = choice(settings)
    return curves_of(settings)[chosen[0]].points[chosen[1]] if chosen else None


def chosen_one_step(settings: Capacity) -> stored.OneStep | None:
    chosen = choice(settings)
    return stored.one_step(settings.shown_sizes[chosen[0]])[chosen[1]] if chosen else None


def on_click(settings: Capacity, click: Click) -> tuple[Capacity, None]:
    if click.panel == "plot":
        curve, point = divmod(click.index, PER_CURVE)
        return settings.but(curve=curve, point=point), None
    if click.panel == "curves":
        return settings.but(curve=click.index), None
    if click.index in (PREVIOUS, NEXT) and (chosen := choice(settings)):
        steps, place = steps_of(settings)[chosen[0]], chosen[1] + (1 if click.index == NEXT else -1)
        return settings.but(point=steps[place % len(steps)]), None
    return settings, None


def _name(kind: str, rule: str, n: int) -> str:
    return f"{NETWORKS[kind, rule]}, n&nbsp;=&nbsp;{n}"
