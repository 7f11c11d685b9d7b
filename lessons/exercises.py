"""An exercise, and the kinds of answer. Marking raises ValueError for text that is no answer at all."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from engine.typed import parse_hypercomplex, parse_numbers
from lessons.scene import Array
from lessons.settings import Settings
from lessons.text import hypercomplex, number, plain

EXACT = 1e-6
THREE_DECIMALS = 1e-3


def bare(answer: str) -> str:
    """Without the names, the full stop and the gap after a sign that people write, as in “E = − 0.4.”"""
    answer = re.sub(r"[^\W\d][\w′']*\s*=", " ", answer)
    return re.sub(r"^\s*([-−–])\s+", r"\1", answer).strip().removesuffix(".")


@dataclass(frozen=True)
class Marking:
    right: bool
    remark: str = ""
    """The slip that leads to this answer, or what a design does and does not do."""
    settings: Settings | None = None
    """A screen that shows the student's own design."""


@dataclass(frozen=True)
class Numbers:
    """One number or several. `slips` maps a sentence naming a known slip to the answer it leads to."""

    right: ArrayLike
    slips: Mapping[str, ArrayLike] = field(default_factory=dict)
    tolerance: float = EXACT

    @property
    def model(self) -> str:
        return ", ".join(number(value) for value in np.ravel(self.right))

    @property
    def hint(self) -> str:
        count = np.size(self.right)
        return (
            "a number, as a decimal or a fraction" if count == 1 else f"{count} numbers, with spaces between"
        )

    def read(self, text: str) -> Array:
        return np.asarray(parse_numbers(text, np.size(self.right)))

    def mark(self, text: str) -> Marking:
        given = self.read(text)

        def matches(values: ArrayLike) -> bool:
            return bool(np.all(np.abs(given - np.ravel(values)) <= self.tolerance))

        if matches(self.right):
            return Marking(True)
        return Marking(False, next((slip for slip, values in self.slips.items() if matches(values)), ""))


class Hypercomplex(Numbers):
    """A complex number, a quaternion or an octonion, given by its components."""

    @property
    def model(self) -> str:
        return plain(hypercomplex(self.right, 6))

    @property
    def hint(self) -> str:
        return {2: "written like 1 - 2i", 4: "written like 1 - 2j + k", 8: "written like 1 - 2i3 + 0.5i7"}[
            np.size(self.right)
        ]

    def read(self, text: str) -> Array:
        return parse_hypercomplex(text, np.size(self.right))


@dataclass(frozen=True)
class Choice:
    """One of some plain-text options. `slips` maps a wrong option to a sentence that names its slip."""

    options: Sequence[str]
    model: str
    slips: Mapping[str, str] = field(default_factory=dict)

    def mark(self, text: str) -> Marking:
        if text not in self.options:
            raise ValueError("Choose one of the answers.")
        return Marking(True) if text == self.model else Marking(False, self.slips.get(text, ""))


@dataclass(frozen=True)
class Design:
    """A challenge with many right answers, of which `model` is one."""

    mark: Callable[[str], Marking]
    model: str
    hint: str


@dataclass(frozen=True)
class Exercise:
    question: str
    """HTML that holds all that is needed, since it is also printed on worksheets."""
    answer: Numbers | Choice | Design
    solution: str
    settings: Settings
    """The screen that shows the answer, once the student has given one."""
    position: int = 0
