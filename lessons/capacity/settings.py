"""Which curves share the plot, what counts as success, and which point is chosen."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from lessons.capacity.experiment import Experiment
from lessons.capacity.points import LOOSE, NETWORKS, STRICT, Kind, Rule
from lessons.capacity.stored import SIZES
from lessons.settings import Settings

MOST_STORED, MOST_EXPERIMENTS = 6, 4
AXES = {"load": "Load", "noise": "Noise", "one-step": "One step"}


class Capacity(Settings):
    VIEW = frozenset({"curve", "point"})
    KEPT = frozenset({"experiments"})

    against: Literal["load", "noise", "one-step"] = "load"
    kinds: Annotated[tuple[Kind, ...], Field(max_length=5)] = (
        "octonion",
        "quaternion",
        "complex",
        "bipolar",
        "binary",
    )
    rules: Annotated[tuple[Rule, ...], Field(max_length=4)] = ("widrow-hoff",)
    sizes: Annotated[tuple[Literal[50, 100, 200], ...], Field(max_length=3)] = (100,)
    two_patterns: bool = False
    """Against noise, the stored curves have two patterns, or else a load of 0.1."""
    strict: bool = False
    experiments: Annotated[tuple[Experiment, ...], Field(max_length=MOST_EXPERIMENTS)] = ()
    show_experiments: bool = False
    curve: Annotated[int, Field(ge=0, lt=MOST_STORED + MOST_EXPERIMENTS)] = 0
    point: Annotated[int, Field(ge=0, le=256)] = 16
    """The chosen point is the one nearest to this p, or to this percentage of noise."""

    @model_validator(mode="after")
    def _stays_readable(self) -> Self:
        if self.against != "one-step" and len(self.networks) > MOST_STORED:
            raise ValueError(
                f"That makes {len(self.networks)} curves, and a plot takes {MOST_STORED}. "
                "Switch off some neurons, rules or sizes first."
            )
        return self

    @property
    def threshold(self) -> float:
        return STRICT if self.strict else LOOSE

    @property
    def shown_sizes(self) -> list[int]:
        return [n for n in SIZES if n in self.sizes]

    @property
    def networks(self) -> list[tuple[str, str, int]]:
        """The kind, rule and size of each stored curve on the plot."""
        chosen = [(kind, rule) for kind, rule in NETWORKS if kind in self.kinds and rule in self.rules]
        return [(kind, rule, n) for kind, rule in chosen for n in self.shown_sizes]

    def facing(self, against: str) -> Self:
        """Another plot. The one-step plot is about bipolar Hebb, so the way back leads there too."""
        if "one-step" in (against, self.against):
            return self.but(against=against, kinds=["bipolar"], rules=["hebbian"])
        return self.but(against=against)

    def with_results(self, experiment: Experiment) -> Self:
        """The experiment, in place of an earlier stage of itself."""
        plans = [other.plan for other in self.experiments]
        if experiment.plan not in plans and len(plans) == MOST_EXPERIMENTS:
            raise ValueError(f"The page keeps {MOST_EXPERIMENTS} experiments. Remove one first.")
        by_plan = dict(zip(plans, self.experiments, strict=True)) | {experiment.plan: experiment}
        return self.but(experiments=list(by_plan.values()))

    def stage_of(self, plan: Experiment) -> Experiment | None:
        return next((experiment for experiment in self.experiments if experiment.plan == plan), None)

    def starting(self, plan: Experiment) -> Self:
        """Show this experiment and choose its curve. What is done of it already stays."""
        shown = self.with_results(self.stage_of(plan) or plan).facing(plan.against)
        own = [other.plan for other in shown.experiments if other.against == plan.against]
        p, noise = plan.places[len(plan.places) // 2]
        point = p if plan.against == "load" else noise
        return shown.but(show_experiments=True, curve=len(shown.networks) + own.index(plan), point=point)

    def without(self, experiment: Experiment) -> Self:
        return self.but(experiments=[other for other in self.experiments if other.plan != experiment.plan])
