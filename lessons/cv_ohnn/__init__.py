"""Recall in the paper's continuous-valued octonionic network, and in its complex and quaternion ancestors."""

from lessons.cv_ohnn import run, teaching
from lessons.cv_ohnn.exercises import EXERCISES
from lessons.cv_ohnn.scene import build
from lessons.cv_ohnn.settings import CvOhnn
from lessons.lesson import Lesson

LESSON = Lesson(
    address="cv-ohnn",
    title="CV-OHNN",
    watch="Each neuron holds an octonion. Press Play: its eight components return to their stored values.",
    settings=CvOhnn,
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
