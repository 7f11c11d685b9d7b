"""A small binary network, its start state, and who fires."""

import re
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, field_validator, model_validator

from lessons.scene import Array
from lessons.settings import Order, Seed, Settings, check_weight_sizes

FEWEST_NEURONS, MOST_NEURONS = 2, 8
NOTES_WEIGHTS = ((0.0, -0.4, 0.2), (-0.4, 0.0, 0.5), (0.2, 0.5, 0.0))


class ThreeNeurons(Settings):
    VIEW = frozenset({"covered", "architectures"})

    weights: tuple[tuple[float, ...], ...] = NOTES_WEIGHTS
    """weights[i][j] leads from neuron j into neuron i."""
    start: str = "110"
    order: Order | Literal["clicks"] = "cyclic"
    fired: Annotated[tuple[int, ...], Field(max_length=400)] = ()
    """The neurons that were clicked, from 0."""
    seed: Seed = 0
    covered: bool = False
    architectures: bool = False
    """Show the three kinds of wiring in place of the state diagram."""

    @field_validator("weights")
    @classmethod
    def _square(cls, weights: tuple[tuple[float, ...], ...]) -> tuple[tuple[float, ...], ...]:
        check_size(len(weights))
        if any(len(row) != len(weights) for row in weights):
            raise ValueError(
                f"Weights must be a square table: each of the {len(weights)} rows needs as many numbers."
            )
        check_weight_sizes(weights)
        return weights

    @model_validator(mode="after")
    def _fits_the_network(self) -> Self:
        if len(self.start) != self.size or set(self.start) - {"0", "1"}:
            raise ValueError(f"A state is {self.size} digits, each 0 or 1.")
        if not all(0 <= neuron < self.size for neuron in self.fired):
            raise ValueError(f"Only neurons 1 to {self.size} can fire.")
        return self

    @property
    def size(self) -> int:
        return len(self.weights)

    def starting_from(self, typed: str) -> Self:
        """Take a state as people write it: 110, 1 1 0 or [1, 1, 0]."""
        return self.but(start=re.sub(r"[][(),;\s]", "", typed))

    def with_weights(self, weights: Array) -> Self:
        """The start state is cut or padded if the size changes."""
        size = len(weights)
        fired = self.fired if size == self.size else ()
        return self.but(weights=weights.tolist(), start=self.start[:size].ljust(size, "0"), fired=fired)

    def resized(self, size: int) -> Self:
        """New neurons are not connected yet."""
        check_size(size)
        return self.with_weights(np.pad(self.weights, (0, MOST_NEURONS))[:size, :size])


def check_size(size: int) -> None:
    if not FEWEST_NEURONS <= size <= MOST_NEURONS:
        raise ValueError(f"This lesson takes {FEWEST_NEURONS} to {MOST_NEURONS} neurons, not {size}.")
