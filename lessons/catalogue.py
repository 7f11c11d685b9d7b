"""The lessons, in teaching order."""

from importlib import import_module
from typing import Any

from lessons.lesson import Lesson

TITLES = {
    "three-neurons": "Three neurons",
    "widrow-hoff": "Widrow-Hoff",
    "memory": "Memory",
    "octonions": "Octonions",
    "cv-ohnn": "CV-OHNN",
    "theorem": "Theorem",
    "photos": "Photos",
    "capacity": "Capacity",
}
"""By address. The lesson at /cv-ohnn is the package lessons/cv_ohnn and the page pages/cv_ohnn.py."""
SUMMARIES = {
    "three-neurons": "Firing, the state table and energy, by hand.",
    "widrow-hoff": "Learn the weights, one correction at a time.",
    "memory": "Recall patterns from noisy and partial probes.",
    "octonions": "Numbers with eight parts, and how they multiply.",
    "cv-ohnn": "The paper's network, with an octonion in each neuron.",
    "theorem": "Why it always settles, and how to break that.",
    "photos": "Ruin a photograph, and watch it come back.",
    "capacity": "How many patterns fit, and how much noise they bear.",
}


def module_name(address: str) -> str:
    return address.replace("-", "_")


def lesson_at(address: str) -> Lesson[Any]:
    lesson: Lesson[Any] = import_module(f"lessons.{module_name(address)}").LESSON
    return lesson


def load_all() -> None:
    """Import every lesson now, so that no viewer waits for it."""
    for address in TITLES:
        lesson_at(address)
