from functools import partial

import streamlit as st

from lessons.catalogue import TITLES, lesson_at
from lessons.settings import LAST_SEED
from ui.documents import worksheet

st.set_page_config(page_title="Worksheets · Hopfield Lab")
with st.container(key="heading"):
    st.title("Worksheets", anchor=False)
    st.write(
        "One exercise of each kind for the lessons you choose. Open a saved file in a browser and print it."
    )

with st.container(horizontal=True, vertical_alignment="bottom"):
    chosen = st.pills(
        "Lessons",
        list(TITLES),
        selection_mode="multi",
        default=list(TITLES)[:1],
        format_func=TITLES.__getitem__,
        key="worksheet:lessons",
        persist_state="session",
        wrap=True,
        size="large",
    )
    seed = st.number_input(
        "Number (the seed)", 1, LAST_SEED, key="worksheet:seed", width=150, persist_state="session"
    )

lessons = [lesson_at(address) for address in TITLES if address in chosen]
if not lessons:
    st.write("Choose at least one lesson.")
    st.stop()

with st.container(horizontal=True):
    for name, answers in (("worksheet", False), ("answer key", True)):
        file = partial(worksheet, lessons, seed, answers=answers)
        st.download_button(
            f"Save the {name}", file, f"{name.replace(' ', '-')}-{seed}.html", "text/html", on_click="ignore"
        )
st.iframe(worksheet(lessons, seed, answers=False), height=520, alt="Preview of the worksheet")
