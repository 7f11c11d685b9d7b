"""Capacity and noise tolerance, measured for every kind of network and every storage rule."""

from lessons.capacity import run, teaching
from lessons.capacity.curves import on_click
from lessons.capacity.exercises import EXERCISES
from lessons.capacity.scene import build
from lessons.capacity.settings import Capacity
from lessons.lesson import Lesson

LESSON = Lesson(
    address="capacity",
    title="Capacity",
    watch="Each point counts successful recalls. See where each network gives out, and click a point.",
    settings=Capacity,
    build=build,
    presets=teaching.PRESETS,
    theory=teaching.THEORY,
    guide=teaching.GUIDE,
    exercises=EXERCISES,
    tables=run.tables,
    script=run.python,
    on_click=on_click,
)
