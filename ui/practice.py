"""Predict, then see: an exercise stands alone until it is answered, and then its run is shown."""

from typing import Any

import streamlit as st

from lessons.exercises import Choice, Exercise, Marking
from lessons.lesson import Lesson
from lessons.settings import LAST_SEED
from lessons.text import bad, escape, good
from ui.player import play
from ui.prose import problem, prose
from ui.scenes import scene_for


def practise(lesson: Lesson[Any]) -> None:
    key = f"{lesson.address}:exercise"
    kinds = list(lesson.exercises)

    def another() -> None:
        st.session_state[f"{key}:seed"] = st.session_state[f"{key}:seed"] % LAST_SEED + 1

    with st.container(key="toolbar", horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        kind = st.selectbox(
            "Exercise", kinds, key=f"{key}:kind", width=330, filter_mode=None, persist_state="session"
        )
        seed = st.number_input("Number", 1, LAST_SEED, key=f"{key}:seed", width=140, persist_state="session")
        st.button("Another one", on_click=another)
    exercise = lesson.exercise(kind, seed)

    asked, answered = st.columns(2, gap="medium")
    with asked:
        prose(exercise.question)
        marking = _ask(exercise, f"{key}:{kind}:{seed}")
    if marking is None:
        return
    with answered, st.container(key="marking"):
        verdict = good("✓ Right.") if marking.right else bad("✗ Not right.")
        prose(
            f'<span role="status">{verdict} {marking.remark}</span>',
            f"<b>Worked solution.</b> {exercise.solution}",
        )
        if not marking.right:
            prose(f"<b>Answer:</b> {escape(exercise.answer.model)}")
    scene = scene_for(lesson, marking.settings or exercise.settings)
    play(scene, f"{key}:player", seek={"position": exercise.position, "count": 0}, height=560)


def _ask(exercise: Exercise, key: str) -> Marking | None:
    answer = exercise.answer
    with st.form(f"{key}:form", border=False):
        if isinstance(answer, Choice):
            given = st.radio("Your prediction", answer.options, index=None, key=key)
        else:
            given = st.text_input(
                "Your prediction", key=key, placeholder=answer.hint, max_chars=500, autocomplete="off"
            )
        checked = st.form_submit_button("Check", type="primary")
    if not given and not checked:
        return None
    try:
        return answer.mark(given or "")
    except ValueError as error:
        problem(str(error))
        return None
