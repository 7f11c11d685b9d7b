"""A hypercomplex network, and the switches that break the conditions of Theorem 3.1."""

from typing import Literal, Self

from pydantic import model_validator

from lessons.cv_ohnn.settings import CvOhnn, HyperRun
from lessons.settings import Order, Seed

LARGEST_SKEW = 10


class Theorem(HyperRun):
    """The third switch is the order "synchronous"."""

    rule: Literal["widrow-hoff", "hebbian", "random", "given"] = "random"
    n: int = 8
    order: Order | Literal["clicks"] = "cyclic"
    seed: Seed = 43
    non_hermitian: bool = False
    skew: float = 2
    """While `non_hermitian`, weights above the diagonal are scaled by 1 + skew, those below by 1 − skew."""
    negative_self_weight: bool = False
    self_weight: float = -2
    """While `negative_self_weight`, this is w_11."""

    @model_validator(mode="after")
    def _switches_break_something(self) -> Self:
        if not 0.001 <= self.skew <= LARGEST_SKEW:
            raise ValueError(f"The skew must be between 0.001 and {LARGEST_SKEW}.")
        if not -1e6 <= self.self_weight <= -0.001:
            raise ValueError("The negative self-weight must be between −0.001 and −1,000,000.")
        return self

    @property
    def changes_weights(self) -> bool:
        return self.non_hermitian or self.negative_self_weight


def from_cv_ohnn(settings: CvOhnn) -> Theorem:
    """The same weights, probe and run. If no neuron has been clicked yet, they fire in turn."""
    same = Theorem.of({name: getattr(settings, name) for name in HyperRun.model_fields})
    return same.but(order="cyclic") if same.order == "clicks" and not same.fired else same
