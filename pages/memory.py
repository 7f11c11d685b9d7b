from contextlib import suppress
from functools import partial

import streamlit as st

from lessons.memory import LESSON, Memory, storing
from lessons.memory.run import probe_of, with_probe
from lessons.memory.settings import ERASURES, KINDS
from lessons.settings import ORDERS
from lessons.text import bits
from ui.page import LessonPage
from ui.pattern_controls import pattern_controls
from ui.player import drawing_pad
from ui.scenes import in_worker
from ui.tables import table_input

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings


def paint(cells: str) -> None:
    controls.attempt(controls.key("paint"), partial(with_probe, cells=cells))


with page.toolbar:
    comparing = settings.show == "compare"
    controls.select(
        "rule",
        "Storage rule",
        settings.rules,
        value=settings.rule,
        apply=Memory.with_rule,
        width=200,
        disabled=comparing,
    )
    controls.segments("kind", "Neurons", KINDS, value=settings.kind, apply=Memory.with_kind)
    controls.number("noise", "Flipped %", step=5)
    controls.select(
        "show", "Show", {"recall": "Recall", "compare": "All rules", "weights": "Weights"}, width=115
    )

with page.more("Probe"), st.container(horizontal=True, width=520):
    with st.container(width=260):
        drawing_pad(
            "Probe",
            bits(probe_of(settings)),
            settings.shape,
            key=controls.key("pad"),
            on_draw=paint,
            brush=1 + settings.n // 500,
        )
        st.caption("Click or drag to paint the probe.")
        controls.show_problem(controls.key("paint"))
    with st.container(width=220):
        controls.select("target", "Made from", dict(enumerate(settings.names)), width=220)
        controls.select("erase", "Erase", ERASURES, width=220)
        controls.toggle("mixture", "Mix with the next two", disabled=settings.p < 3)
        controls.new_seed("New noise")
        controls.button(
            "Remove the paint", lambda settings: settings.but(painted=""), disabled=not settings.painted
        )

with page.more("Patterns"):
    pattern_controls(controls)

with page.more("More"):
    with st.container(horizontal=True):
        controls.select("order", "Firing order", ORDERS)
        controls.number("seed", "Seed")
    st.caption("Recall with your own weights. Row = receiving neuron.")
    table_input(controls, "weights", lambda settings, table: settings.with_weights(table.values))

if settings.rule == "trained" and not comparing:
    with page.toolbar:
        controls.button("Retrain with the margin", lambda settings: settings.but(rule="widrow-hoff"))

# Trained in a worker but kept here, since the next probe's run could go to any worker.
with page.messages, suppress(ValueError):  # if the server is busy, the page says so below
    for key, rule in storing.untrained(settings).items():
        storing.remember(key, in_worker(partial(storing.train, settings, rule), key))

page.show()
