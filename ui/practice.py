"""Predict, then see: an exercise stands alone until it is answered, and then its run is shown."""

from typing import Any

import streamlit as st

from lessons.exercises import Choice, Exercise, Marking, bare
from lessons.settings import LAST_SEED
from lessons.text import bad, escape, good
from ui.desk import Desk
from ui.player import play
from ui.prose import problem, prose
from ui.scenes import scene_for


def practise(desk: Desk[Any]) -> None:
    lesson, state = desk.lesson, st.session_state
    key, kinds = f"{lesson.address}:exercise", list(lesson.exercises)
    kind, seed = kinds[desk.exercise - 1], desk.number

    def choose(further: int = 0) -> None:
        desk.exercise = kinds.index(state[f"{key}:kind"]) + 1
        desk.number = (state[f"{key}:seed"] + further - 1) % LAST_SEED + 1

    state[f"{key}:kind"], state[f"{key}:seed"] = kind, seed
    with st.container(key="toolbar", horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        st.selectbox("Exercise", kinds, key=f"{key}:kind", on_change=choose, width=330, filter_mode=None)
        st.number_input("Number", 1, LAST_SEED, key=f"{key}:seed", on_change=choose, width=140)
        st.button("Another one", on_click=choose, args=(1,))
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
        return answer.mark((given or "") if isinstance(answer, Choice) else bare(given or ""))
    except ValueError as error:
        problem(str(error))
        return None
