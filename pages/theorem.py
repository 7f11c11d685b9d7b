import streamlit as st

from lessons import cv_ohnn
from lessons.cv_ohnn.settings import KINDS
from lessons.settings import ORDERS
from lessons.theorem import LESSON, from_cv_ohnn
from lessons.theorem.settings import Theorem
from ui.desk import desk_for
from ui.hyper_controls import hand_editor, network_controls
from ui.page import LessonPage

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings
synchronous = settings.order == "synchronous"
if not synchronous:
    st.session_state["theorem:order before"] = settings.order


def fire_together(settings: Theorem, together: bool) -> Theorem:
    return settings.but(
        order="synchronous" if together else st.session_state.get("theorem:order before", "cyclic")
    )


def take_the_network() -> None:
    page.desk.replace(from_cv_ohnn(desk_for(cv_ohnn.LESSON).settings))


with page.toolbar:
    network_controls(controls)
    controls.toggle("synchronous", "All at once", value=synchronous, apply=fire_together)
    controls.toggle("non_hermitian", "Not Hermitian")
    controls.toggle("negative_self_weight", "Negative self-weight")

if settings.by_hand:
    with page.more("Edit"):
        if settings.changes_weights:
            st.caption("These are the weights before the switches change them.")
        hand_editor(controls)

with page.more("More"):
    st.button("Take the network from the CV-OHNN lesson", on_click=take_the_network)
    controls.segments("kind", "Neurons are", KINDS, value=settings.kind, apply=Theorem.of_kind)
    clicked = {"clicks": "As clicked"} if settings.fired or settings.order == "clicks" else {}
    with st.container(horizontal=True):
        controls.select("order", "Firing order", ORDERS | clicked)
        if settings.stores_patterns and not settings.start:
            controls.number("noise", "Noise %", step=5)
    if settings.non_hermitian:
        controls.number("skew", "Skew s", step=0.25, width=170, format="%g")
        st.caption("Above the diagonal, weights × (1 + s). Below, × (1 − s).")
    if settings.negative_self_weight:
        controls.number("self_weight", "Self-weight of neuron 1", step=0.25, width=170, format="%g")
    controls.seed()

page.show()
