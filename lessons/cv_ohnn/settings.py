"""A hypercomplex network: where its weights come from, where it starts, and who fires."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from lessons.scene import Array
from lessons.settings import Order, Percent, Seed, Settings, check_weight_sizes
from lessons.tables import MOST_WEIGHTS

Kind = Literal["octonion", "quaternion", "complex"]
DIMENSIONS = {"octonion": 8, "quaternion": 4, "complex": 2}
KINDS = {kind: kind.capitalize() for kind in DIMENSIONS}
RULES = {"widrow-hoff": "Widrow-Hoff", "hebbian": "Hebb", "random": "Random Hermitian", "given": "Typed in"}
MOST_NEURONS, MOST_PATTERNS, MOST_BY_HAND, MOST_CLICKS = 256, 64, 4, 400

Number = Annotated[tuple[float, ...], Field(max_length=8)]
Numbers = Annotated[tuple[Number, ...], Field(max_length=MOST_BY_HAND)]


class HyperRun(Settings):
    """What the CV-OHNN lesson and the theorem's lesson share."""

    kind: Kind = "octonion"
    rule: Literal["widrow-hoff", "hebbian", "random", "given"] = "widrow-hoff"
    n: int = 48
    p: int = 4
    noise: Percent = 30
    """The share of the first pattern's neurons that the probe replaces."""
    order: Order | Literal["clicks"] = "random"
    fired: Annotated[tuple[int, ...], Field(max_length=MOST_CLICKS)] = ()
    seed: Seed = 0
    weights: Annotated[tuple[Numbers, ...], Field(max_length=MOST_BY_HAND)] = ()
    """Used by the rule "given"."""
    start: Numbers = ()
    """A typed start state, in place of the probe."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not 2 <= self.n <= MOST_NEURONS:
            raise ValueError(f"This lesson takes 2 to {MOST_NEURONS} neurons.")
        if not 1 <= self.p <= MOST_PATTERNS:
            raise ValueError(f"This lesson takes 1 to {MOST_PATTERNS} patterns.")
        if self.kind == "octonion" and self.rule == "widrow-hoff" and self.p > 1 and self.n <= 2 * self.p:
            raise ValueError(
                f"Widrow-Hoff needs n ≥ 2p + 1 octonion neurons: {2 * self.p + 1} for {self.p} patterns."
            )
        if not all(0 <= neuron < self.n for neuron in self.fired):
            raise ValueError(f"Only neurons 1 to {self.n} can fire.")
        if self.rule == "given":
            if len(self.weights) != self.n or not all(map(self._is_one_per_neuron, self.weights)):
                raise ValueError(
                    f"Typed weights are {self.n} rows of {self.n} numbers with {self.d} components each."
                )
            check_weight_sizes(self.weights)
        if self.start and not (
            self._is_one_per_neuron(self.start)
            and np.allclose(np.hypot.reduce(self.start, axis=1), 1, 0, 1e-9)
        ):
            raise ValueError(f"A start state is {self.n} numbers of length 1, with {self.d} components each.")
        return self

    def _is_one_per_neuron(self, numbers: Numbers) -> bool:
        return [len(number) for number in numbers] == [self.d] * self.n

    @property
    def d(self) -> int:
        return DIMENSIONS[self.kind]

    @property
    def stores_patterns(self) -> bool:
        return self.rule in ("widrow-hoff", "hebbian")

    @property
    def by_hand(self) -> bool:
        return self.n <= MOST_BY_HAND

    @property
    def weights_fit_a_table(self) -> bool:
        return self.n**2 * self.d <= MOST_WEIGHTS

    def patterns_that_fit(self, rule: str, n: int) -> int:
        """p, lowered if Widrow-Hoff could not store that many in n neurons."""
        limited = rule == "widrow-hoff" and (self.kind == "octonion" or n <= MOST_BY_HAND)
        return min(self.p, max(1, (n - 1) // 2)) if limited else self.p

    def with_weights(self, weights: Array) -> Self:
        """Typed weights, of shape (n, n, d)."""
        sized = self if len(weights) == self.n else self.but(rule="random").resized(len(weights))
        return sized.but(rule="given", weights=weights.tolist())

    def resized(self, n: int) -> Self:
        if self.rule == "given" and not 2 <= n <= MOST_BY_HAND:
            raise ValueError(
                f"Weights can be typed in for 2 to {MOST_BY_HAND} neurons. Choose other weights first."
            )
        return self._reshaped(n, self.kind)

    def of_kind(self, kind: Kind) -> Self:
        return self._reshaped(self.n, kind)

    def _reshaped(self, n: int, kind: Kind) -> Self:
        """Typed weights are padded with zeros, or lose whole neurons. Components are never dropped."""
        d, weights, start = DIMENSIONS[kind], [], []
        if self.rule == "given":
            if np.array(self.weights)[..., d:].any():
                raise ValueError(f"These weights have components that a {kind} number does not have.")
            weights = np.pad(self.weights, (0, 8))[:n, :n, :d].tolist()
        if self.start and 2 <= n <= MOST_BY_HAND and not np.array(self.start)[:, d:].any():
            start = np.pad([*self.start, *[np.eye(self.d)[0]] * n], (0, 8))[:n, :d].tolist()
        order = "random" if self.order == "clicks" and n > MOST_BY_HAND else self.order
        p = self.p if n == self.n else self.patterns_that_fit(self.rule, n)
        return self.but(n=n, p=p, kind=kind, weights=weights, start=start, order=order, fired=())


class CvOhnn(HyperRun):
    VIEW = frozenset({"neuron", "aligned"})

    watch: Literal["recall", "training"] = "recall"
    neuron: Annotated[int, Field(ge=0, lt=MOST_NEURONS)] | None = None
    """Whose components are plotted, from 0. None is a damaged neuron that fires early."""
    aligned: bool = True
    """Multiply the targets by the common factor with which complex and quaternion patterns come back."""

    @property
    def training(self) -> bool:
        return self.watch == "training" and self.rule == "widrow-hoff"
