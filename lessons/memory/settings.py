"""A memory: what is stored and by which rule, and how the probe is damaged."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from lessons.patterns.drawing import MOST_CELLS, squarest
from lessons.patterns.library import OPENING
from lessons.patterns.recipe import Recipe
from lessons.patterns.settings import MOST_OWN, PatternSet
from lessons.scene import Array
from lessons.settings import Order, Percent, Seed

KINDS = {"binary": "0/1", "bipolar": "±1"}
ERASURES = {"none": "Nothing"} | {side: f"The {side} half" for side in ("top", "bottom", "left", "right")}
BIPOLAR_ONLY = {"projection": "Projection", "storkey": "Storkey"}


class Memory(PatternSet):
    LARGEST_SIDE, MOST_PATTERNS = 32, 200

    rows: int = 10
    columns: int = 10
    stored: Annotated[tuple[str, ...], Field(max_length=MOST_OWN)] = OPENING["letters"]
    kind: Literal["binary", "bipolar"] = "binary"
    rule: Literal["widrow-hoff", "trained", "hebbian", "projection", "storkey", "given"] = "widrow-hoff"
    """The first has the margin, "trained" follows `training`, and "given" takes `weights`."""
    training: Recipe = Recipe()
    target: int = 0
    """The pattern that the probe is made from, counted from 0."""
    mixture: bool = False
    """Make the probe from the majority of the target and the next two patterns."""
    noise: Percent = 20
    erase: Literal["none", "top", "bottom", "left", "right"] = "none"
    painted: Annotated[str, Field(max_length=MOST_CELLS, pattern=r"^[01.]*$")] = ""
    """Empty, or for each pixel 1 or 0 where it was painted and a dot where it was not."""
    order: Order = "random"
    seed: Seed = 0
    """For the noise and the firing order."""
    show: Literal["recall", "compare", "weights"] = "recall"

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not 0 <= self.target < self.p:
            raise ValueError(f"The probe can be made from patterns 1 to {self.p} only.")
        if self.mixture and self.p < 3:
            raise ValueError("A mixture needs three stored patterns.")
        if len(self.painted) not in (0, self.n):
            raise ValueError(f"The painting must have {self.n} pixels, like the grid.")
        if self.rule in BIPOLAR_ONLY and not self.bipolar:
            raise ValueError(f"{BIPOLAR_ONLY[self.rule]} needs ±1 neurons.")
        if self.rule not in self.rules or not self.training.fits(self.n, len(self.weights)):
            raise ValueError(f"There are no such weights for {self.n} neurons.")
        return self

    @property
    def bipolar(self) -> bool:
        return self.kind == "bipolar"

    @property
    def rules(self) -> dict[str, str]:
        """The names of the rules on offer."""
        trained = "notes" if self.training == Recipe() else "yours"
        given = {"given": "Your weights"} if len(self.weights) == self.n else {}
        widrow_hoff = {"widrow-hoff": "Widrow-Hoff (margin)", "trained": f"Widrow-Hoff ({trained})"}
        return widrow_hoff | {"hebbian": "Hebb"} | BIPOLAR_ONLY | given

    @property
    def rules_shown(self) -> list[str]:
        if self.show != "compare":
            return [self.rule]
        return [rule for rule in self.rules if self.bipolar or rule not in BIPOLAR_ONLY]

    @property
    def ingredients(self) -> list[int]:
        """The patterns that the probe is made from."""
        return [(self.target + k) % self.p for k in range(3 if self.mixture else 1)]

    def with_rule(self, rule: str) -> Self:
        return self.but(rule=rule, kind="bipolar" if rule in BIPOLAR_ONLY else self.kind)

    def with_kind(self, kind: str) -> Self:
        unfit = kind == "binary" and self.rule in BIPOLAR_ONLY
        return self.but(kind=kind, rule="widrow-hoff" if unfit else self.rule)

    def with_weights(self, weights: Array) -> Self:
        return super().with_weights(weights).but(rule="given")

    def restocked(self, **changes: Any) -> Self:
        new = self.model_copy(update=changes)
        self._check_limits(new.n, new.p)
        added = [name for name in new.stored if name not in self.stored]
        wanted = (added or [self.names[self.target]])[0]
        return self.but(
            **changes,
            target=new.names.index(wanted) if wanted in new.names else 0,
            mixture=self.mixture and new.p >= 3,
            painted=self.painted if new.shape == self.shape else "",
            rule=self.rule if self.rule in new.rules else "widrow-hoff",
            training=self.training if self.training.fits(new.n, len(new.weights)) else Recipe(),
        )


def random_trial(kind: str, rule: str, n: int, p: int, noise: int, seed: int) -> Memory:
    """One trial of a capacity experiment: random patterns, and the first of them with `noise` % flipped."""
    rows, columns = squarest(n)
    patterns = {"rows": rows, "columns": columns, "stored": (), "random": p, "pattern_seed": seed}
    return Memory().but(kind=kind, rule=rule, noise=noise, seed=seed, **patterns)
