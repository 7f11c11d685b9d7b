"""A content-addressable memory: recall from noisy and partial probes, under several storage rules."""

from lessons.lesson import Lesson
from lessons.memory import run, teaching
from lessons.memory.exercises import EXERCISES
from lessons.memory.scene import build
from lessons.memory.settings import Memory, random_trial

__all__ = ["LESSON", "Memory", "random_trial"]

LESSON = Lesson(
    address="memory",
    title="Memory",
    watch="Each pixel is a neuron. Press Play: does the damaged probe turn back into the stored pattern?",
    settings=Memory,
    build=build,
    presets=teaching.PRESETS,
    theory=teaching.THEORY,
    guide=teaching.GUIDE,
    exercises=EXERCISES,
    tables=run.tables,
    script=run.python,
    on_click=run.on_click,
    is_heavy=run.is_heavy,
)
