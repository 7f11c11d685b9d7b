"""The viewer's own experiment: a plan, and the endings of the trials that are done."""

import time
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from lessons.capacity.points import NETWORKS, RULES, TWO_STATE, Kind, Point, Rule, measure, noise_levels
from lessons.lesson import Progress, unwatched
from lessons.settings import LAST_SEED, Percent, Seed, Value

MOST_NEURONS, MOST_TRIALS, MOST_LOADS = 256, 100, 10


class Experiment(Value):
    kind: Kind = "octonion"
    rule: Rule = "widrow-hoff"
    against: Literal["load", "noise"] = "load"
    n: int = 25
    p: int = 7
    """Against load, the largest number of patterns."""
    noise: Percent = 20
    """Used against load."""
    trials: int = 10
    seed: Seed = 0
    endings: Annotated[str, Field(pattern="^[SNLU]*$")] = ""
    """The first trial of every point, then the second, and so on: a stopped experiment has a whole curve."""

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        if (self.kind, self.rule) not in NETWORKS:
            raise ValueError(f"The {RULES[self.rule]} rule is for bipolar neurons only.")
        if not 2 <= self.n <= MOST_NEURONS:
            raise ValueError(f"An experiment takes 2 to {MOST_NEURONS} neurons.")
        most = min(self.n, 200 if self.kind in TWO_STATE else 64)
        if not 1 <= self.p <= most:
            raise ValueError(f"An experiment on {self.n} {self.kind} neurons takes 1 to {most} patterns.")
        if not 1 <= self.trials <= MOST_TRIALS:
            raise ValueError(f"An experiment takes 1 to {MOST_TRIALS} trials a point.")
        if self.seed + self.trials - 1 > LAST_SEED:
            raise ValueError(f"Each trial takes the next seed, and seeds end at {LAST_SEED:,}.")
        if len(self.endings) > self.total:
            raise ValueError("An experiment has more results than trials.")
        return self

    @property
    def counts(self) -> list[int]:
        if self.against == "noise":
            return [self.p]
        steps = np.arange(1, MOST_LOADS + 1)
        return sorted(set(np.ceil(steps * self.p / MOST_LOADS).astype(int).tolist()))

    @property
    def noises(self) -> list[int]:
        return list(noise_levels(self.kind)) if self.against == "noise" else [self.noise]

    @property
    def places(self) -> list[tuple[int, int]]:
        """The p and the noise of each point."""
        return [(p, noise) for p in self.counts for noise in self.noises]

    @property
    def total(self) -> int:
        return len(self.places) * self.trials

    @property
    def finished(self) -> bool:
        return len(self.endings) == self.total

    @property
    def plan(self) -> Self:
        return self.model_copy(update={"endings": ""})

    @property
    def points(self) -> list[Point]:
        places = self.places
        return [
            Point(self.kind, self.rule, self.n, p, noise, self.endings[index :: len(places)], self.seed)
            for index, (p, noise) in enumerate(places[: len(self.endings)])
        ]


def advance(experiment: Experiment, seconds: float, progress: Progress = unwatched) -> Experiment:
    """Run the next trials for about this long. How the work is cut up changes no result."""
    kind, rule, n, endings = experiment.kind, experiment.rule, experiment.n, experiment.endings
    places, deadline = experiment.places, time.monotonic() + seconds
    while len(endings) < experiment.total:
        trial, index = divmod(len(endings), len(places))
        p = places[index][0]
        noises = [noise for count, noise in places[index:] if count == p]
        points = measure(kind, rule, n, p, noises, 1, experiment.seed + trial, progress)
        endings += "".join(point.endings for point in points)
        if time.monotonic() >= deadline:
            break
    return experiment.model_copy(update={"endings": endings})
