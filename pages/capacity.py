from collections.abc import Mapping
from typing import Any

import streamlit as st

from lessons.capacity import LESSON
from lessons.capacity.points import KINDS, LOOSE, RULES, STRICT
from lessons.capacity.settings import AXES, Capacity
from lessons.capacity.stored import SIZES
from lessons.capacity.trial import watched
from lessons.catalogue import lesson_at
from ui.experiment import experiment_controls, run_a_chunk
from ui.page import LessonPage, hand_over

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings

click = st.session_state.get(controls.key("player"), {}).get("event") or {}
if click.get("panel") == "point" and (trial := watched(settings, click["index"])):
    hand_over(lesson_at(trial[0]), trial[1])


def several(name: str, label: str, options: Mapping[Any, str]) -> None:
    controls.bind(
        st.pills,
        name,
        label,
        value=list(getattr(settings, name)),
        apply=lambda settings, chosen: settings.but(**{name: chosen}),
        options=list(options),
        format_func=options.get,
        selection_mode="multi",
    )


with page.toolbar:
    controls.segments("against", "Plot", AXES, value=settings.against, apply=Capacity.facing)
    if settings.against != "one-step":
        controls.segments("strict", "Success: overlap at least", {False: str(LOOSE), True: str(STRICT)})
    if settings.against == "noise":
        controls.segments("two_patterns", "Patterns p", {False: "n/10", True: "2"})

with page.more("Curves"):
    if settings.against != "one-step":
        several("kinds", "Neurons", KINDS)
        several("rules", "Rules (the last two are for bipolar neurons)", RULES)
    several("sizes", "Sizes", {n: f"n = {n}" for n in SIZES})

experiment_controls(page)
page.show()
run_a_chunk(page)
