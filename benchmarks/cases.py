"""The screens of the browser and classroom benchmarks: each lesson at its defaults and at its limits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

import numpy as np

from lessons.capacity.settings import Capacity
from lessons.cv_ohnn.settings import CvOhnn
from lessons.memory.settings import Memory
from lessons.octonions.settings import Octonions
from lessons.photos.settings import Photos
from lessons.screen import Screen, to_query
from lessons.settings import Settings
from lessons.theorem.settings import Theorem
from lessons.three_neurons.settings import ThreeNeurons
from lessons.widrow_hoff.settings import WidrowHoff


@dataclass(frozen=True)
class Case:
    name: str
    address: str
    settings: Settings
    change: Callable[[Any, int], Settings] = lambda settings, number: settings.but(seed=number)
    """Gives other settings for each number, so that a cache seldom has the answer."""

    def changed(self, number: int) -> Settings:
        return self.change(self.settings, number)


def query_of(address: str, settings: Settings) -> str:
    return urlencode(to_query(Screen(address, settings)))


def _other_weights(settings: ThreeNeurons, number: int) -> Settings:
    halves = np.triu(np.random.default_rng(number).integers(-99, 100, (settings.size,) * 2), 1) / 100
    return settings.with_weights(halves + halves.T)


def _other_units(settings: Octonions, number: int) -> Settings:
    return settings.but(units=(1 + number % 7, 1 + number // 7 % 7), y=f"3 + i2 + {number % 997}i4")


def _other_patterns(settings: WidrowHoff, number: int) -> Settings:
    return settings.but(stored=settings.stored[: settings.MOST_PATTERNS - 1], random=1, pattern_seed=number)


def _other_point(settings: Capacity, number: int) -> Settings:
    return settings.but(point=2 * number % 80, curve=number % 5)


_EIGHT = ThreeNeurons().with_weights(-np.roll(np.eye(8), 1, axis=0) - np.eye(8) / 2).but(order="random")
_LETTERS = WidrowHoff().but(rows=12, columns=12, stored=list("ABCDEFGHKLMN"))
_FULL_MEMORY = Memory().but(rows=32, columns=32, stored=(), random=200, noise=10)
_FIVE_RULES = _FULL_MEMORY.but(kind="bipolar", show="compare")
_SIX_CURVES = Capacity().but(kinds=["bipolar", "binary"], rules=["hebbian"], sizes=[50, 100, 200])

THREE_NEURONS = Case("Three neurons", "three-neurons", ThreeNeurons(), _other_weights)
WIDROW_HOFF = Case("Widrow-Hoff", "widrow-hoff", WidrowHoff(), _other_patterns)
MEMORY = Case("Memory", "memory", Memory())
OCTONIONS = Case("Octonions", "octonions", Octonions(), _other_units)
CV_OHNN = Case("CV-OHNN", "cv-ohnn", CvOhnn())
THEOREM = Case("Theorem", "theorem", Theorem())
PHOTOS = Case("Photos", "photos", Photos())
CAPACITY = Case("Capacity", "capacity", Capacity(), _other_point)

EVERY_SCREEN = [
    THREE_NEURONS,
    Case("… 8 neurons", "three-neurons", _EIGHT, _other_weights),
    WIDROW_HOFF,
    Case("… 12×12, 12 patterns", "widrow-hoff", _LETTERS, _other_patterns),
    MEMORY,
    Case("… 32×32, 200 patterns", "memory", _FULL_MEMORY),
    Case("… five rules at 32×32", "memory", _FIVE_RULES),
    OCTONIONS,
    CV_OHNN,
    Case("… 256 neurons, 64 patterns", "cv-ohnn", CvOhnn(n=256, p=64)),
    THEOREM,
    Case("… 256 neurons", "theorem", Theorem(n=256)),
    PHOTOS,
    Case("… 64×64", "photos", Photos(size=64)),
    CAPACITY,
    Case("… six curves", "capacity", _SIX_CURVES, _other_point),
]
SMALL = [THREE_NEURONS, WIDROW_HOFF, MEMORY, OCTONIONS, CV_OHNN, THEOREM, CAPACITY]
HEAVIEST = [
    Case("Octonion storage at its bound", "cv-ohnn", CvOhnn(n=129, p=64)),
    Case("Five rules at 32×32, trained anew", "memory", _FIVE_RULES, lambda old, k: old.but(pattern_seed=k)),
]
