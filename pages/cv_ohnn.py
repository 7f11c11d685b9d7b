import streamlit as st

from lessons import theorem
from lessons.cv_ohnn import LESSON
from lessons.cv_ohnn.settings import KINDS, CvOhnn
from lessons.settings import ORDERS
from ui.hyper_controls import hand_editor, network_controls
from ui.page import LessonPage, hand_over

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings

with page.toolbar:
    network_controls(controls)
    if settings.stores_patterns and not settings.start and not settings.training:
        controls.number("noise", "Noise %", step=5)
    if settings.rule == "widrow-hoff":
        controls.segments("watch", "Watch", {"recall": "Recall", "training": "Training"})

if settings.by_hand:
    with page.more("Edit by hand"):
        hand_editor(controls)

with page.more("More"):
    controls.segments("kind", "Neurons are", KINDS, value=settings.kind, apply=CvOhnn.of_kind)
    if settings.d < 8 and settings.stores_patterns and not settings.training:
        controls.toggle("aligned", "Multiply the targets by the common factor q")
    clicked = {"clicks": "By clicking"} if settings.by_hand or settings.order == "clicks" else {}
    controls.select("order", "Firing order", ORDERS | clicked, disabled=settings.training)
    neurons = {-1: "A damaged one" if settings.stores_patterns and not settings.training else "The first"} | {
        neuron: f"Neuron {neuron + 1}" for neuron in range(settings.n)
    }
    shown = settings.neuron if settings.neuron in neurons else -1
    controls.select(
        "neuron",
        "Plot",
        neurons,
        value=shown,
        apply=lambda settings, k: settings.but(neuron=None if k < 0 else k),
    )
    controls.seed()

with page.toolbar:
    if st.button("Test the theorem", help="Open this network in the lesson on Theorem 3.1"):
        hand_over(theorem.LESSON, theorem.from_cv_ohnn(settings))

page.show()
