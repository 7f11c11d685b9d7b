"""What a lesson is made of. Pages, links, worksheets and tests all work from this one description."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import numpy as np

from lessons.exercises import Exercise
from lessons.scene import Click, Scene
from lessons.settings import Settings

S = TypeVar("S", bound=Settings)
Progress = Callable[[float], None]
"""Told the share of the work that is done. It raises to cancel."""
END = -1
"""As a position: the last frame."""


def unwatched(share: float) -> None:
    """A Progress for work that nobody waits on."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """A Progress for one stage of a longer piece of work."""
    return lambda share: progress(start + share * (end - start))


@dataclass(frozen=True)
class Step(Generic[S]):
    """One step of a guided path: a screen, and what to watch on it (Markdown)."""

    title: str
    text: str
    settings: S
    position: int = 0


@dataclass(frozen=True)
class Lesson(Generic[S]):
    address: str
    title: str
    watch: str
    """One sentence on what to watch."""
    settings: type[S]
    build: Callable[[S, Progress], Scene]
    """A pure function at the top level of a module, so that a worker process can run it."""
    presets: Mapping[str, S]
    theory: str
    """Markdown with the equations, their symbols and their place in the sources."""
    guide: Sequence[Step[S]]
    exercises: Mapping[str, Callable[[np.random.Generator], Exercise]]
    tables: Callable[[S], Mapping[str, Callable[[], str]]]
    """By name, a `functools.partial` that writes each CSV table when it is asked for."""
    script: Callable[[S], str]
    """Python that reproduces the run on screen."""
    on_click: Callable[[S, Click], tuple[S, int | None]] | None = None
    """The new settings and position. A position of None keeps the player where it is."""
    is_heavy: Callable[[S], bool] = field(default=lambda _: False)
    """Whether building may take over some 50 ms, and so belongs in a worker process."""

    def exercise(self, kind: str, seed: int) -> Exercise:
        return self.exercises[kind](np.random.default_rng([seed, *kind.encode()]))
