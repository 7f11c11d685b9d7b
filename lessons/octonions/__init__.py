"""The algebra of the paper's section 2: how octonions multiply, and which laws they keep."""

from lessons.lesson import Lesson
from lessons.octonions import run, teaching
from lessons.octonions.exercises import EXERCISES
from lessons.octonions.scene import build
from lessons.octonions.settings import Octonions

LESSON = Lesson(
    address="octonions",
    title="Octonions",
    watch="Numbers with eight parts. Multiply them, and see that order and brackets matter.",
    settings=Octonions,
    build=build,
    presets=teaching.PRESETS,
    theory=teaching.THEORY,
    guide=teaching.GUIDE,
    exercises=EXERCISES,
    tables=run.tables,
    script=run.python,
    on_click=run.on_click,
)
