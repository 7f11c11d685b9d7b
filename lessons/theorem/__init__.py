"""Theorem 3.1 of the paper: its conditions, its proof, and what happens when a condition is broken."""

from lessons.lesson import Lesson
from lessons.theorem import run, teaching
from lessons.theorem.exercises import EXERCISES
from lessons.theorem.scene import build
from lessons.theorem.settings import Theorem, from_cv_ohnn

__all__ = ["LESSON", "from_cv_ohnn"]

LESSON = Lesson(
    address="theorem",
    title="Theorem",
    watch="Press Step: the energy falls by just what the proof says. Then break one of its three conditions.",
    settings=Theorem,
    build=build,
    presets=teaching.PRESETS,
    theory=teaching.THEORY,
    guide=teaching.GUIDE,
    exercises=EXERCISES,
    tables=run.tables,
    script=run.python,
    is_heavy=run.is_heavy,
)
