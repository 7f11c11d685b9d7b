"""The patterns to learn, and how."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from lessons.patterns.library import OPENING
from lessons.patterns.recipe import STARTS, Recipe, Start
from lessons.patterns.settings import MOST_OWN, PatternSet
from lessons.scene import Array


class WidrowHoff(PatternSet):
    LARGEST_SIDE, MOST_PATTERNS = 12, 12

    rows: int = 5
    columns: int = 5
    stored: Annotated[tuple[str, ...], Field(max_length=MOST_OWN)] = OPENING["shapes"]
    margin: bool = False
    literal: bool = False
    start: Start = "zero"

    @model_validator(mode="after")
    def _start_fits(self) -> Self:
        if self.start not in self.starts:
            raise ValueError(f"There are no such start weights for {self.n} neurons.")
        return self

    @property
    def recipe(self) -> Recipe:
        return Recipe(margin=self.margin, literal=self.literal, start=self.start)

    @property
    def starts(self) -> dict[str, str]:
        """The names of the start weights on offer."""
        return {
            start: STARTS[start] for start in STARTS if Recipe(start=start).fits(self.n, len(self.weights))
        }

    def restocked(self, **changes: Any) -> Self:
        fits = self.start in self.model_copy(update=changes).starts
        return self.but(**changes, start=self.start if fits else "zero")

    def with_weights(self, weights: Array) -> Self:
        return super().with_weights(weights).but(start="given")
