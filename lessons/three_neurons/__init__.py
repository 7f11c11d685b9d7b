"""Firing, the state table and energy, on a network small enough to follow by hand."""

from lessons.lesson import Lesson
from lessons.three_neurons import run, teaching
from lessons.three_neurons.exercises import EXERCISES
from lessons.three_neurons.scene import build
from lessons.three_neurons.settings import ThreeNeurons

LESSON = Lesson(
    address="three-neurons",
    title="Three neurons",
    watch="Press Play, or click a neuron to fire it, and watch the state run downhill in energy.",
    settings=ThreeNeurons,
    build=build,
    presets=teaching.PRESETS,
    theory=teaching.THEORY,
    guide=teaching.GUIDE,
    exercises=EXERCISES,
    tables=run.tables,
    script=run.python,
    on_click=run.on_click,
)
