"""Training by the notes' Widrow-Hoff rule, one correction at a time."""

from lessons.lesson import Lesson
from lessons.widrow_hoff import run, teaching
from lessons.widrow_hoff.exercises import EXERCISES
from lessons.widrow_hoff.scene import build
from lessons.widrow_hoff.settings import WidrowHoff

__all__ = ["LESSON", "WidrowHoff"]

LESSON = Lesson(
    address="widrow-hoff",
    title="Widrow-Hoff",
    watch="Press Step: each neuron that would fire wrongly gets its weights corrected, until none does.",
    settings=WidrowHoff,
    build=build,
    presets=teaching.PRESETS,
    theory=teaching.THEORY,
    guide=teaching.GUIDE,
    exercises=EXERCISES,
    tables=run.tables,
    script=run.python,
    is_heavy=run.is_heavy,
)
