"""Colour pictures in a CV-OHNN, one pixel to a neuron."""

from lessons.lesson import Lesson
from lessons.photos import export, teaching
from lessons.photos.exercises import EXERCISES
from lessons.photos.run import on_click
from lessons.photos.scene import build
from lessons.photos.settings import Photos

LESSON = Lesson(
    address="photos",
    title="Photos",
    watch="Each pixel is an octonion neuron. Press Play: the ruined picture comes back, pixel by pixel.",
    settings=Photos,
    build=build,
    presets=teaching.PRESETS,
    theory=teaching.THEORY,
    guide=teaching.GUIDE,
    exercises=EXERCISES,
    tables=export.tables,
    script=export.python,
    on_click=on_click,
    is_heavy=lambda _: True,
)
