"""The top of a lesson: its title, the three ways to use it, its presets and its guided steps."""

from typing import Any

import streamlit as st

from lessons.catalogue import TITLES, lesson_at
from ui.desk import Desk, desk_for, presenting
from ui.navigation import page_file

FREE_PLAY, GUIDE, EXERCISES = "Free play", "Guide", "Exercises"


def heading(desk: Desk[Any]) -> None:
    def choose_mode() -> None:
        mode = st.session_state["mode"]
        desk.practising, desk.guide = mode == EXERCISES, 0
        if mode == GUIDE:
            desk.go_to_step(1)

    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.title(desk.lesson.title, anchor=False, width="content")
        with st.container(key="watch"):
            if presenting() and not desk.practising:
                presets(desk, label_visibility="collapsed", width=380)
            elif desk.guide or desk.practising:
                st.space(1)
            else:
                st.markdown(desk.lesson.watch)
        st.session_state["mode"] = EXERCISES if desk.practising else GUIDE if desk.guide else FREE_PLAY
        modes = [FREE_PLAY, GUIDE, EXERCISES]
        st.segmented_control(
            "Mode", modes, key="mode", required=True, on_change=choose_mode, label_visibility="collapsed"
        )
        st.session_state["present"] = presenting()
        st.toggle(
            "Present", key="present", on_change=lambda: st.session_state.update(presenting=not presenting())
        )


def presets(desk: Desk[Any], **options: Any) -> None:
    def in_force(preset: Any) -> bool:
        ignored = preset.KEPT | preset.VIEW
        return all(value == getattr(desk.settings, name) for name, value in preset if name not in ignored)

    def choose() -> None:
        name, desk.guide = st.session_state[key], 0
        if name in desk.lesson.presets:
            desk.replace(desk.lesson.presets[name].keeping(desk.settings))
        elif name in desk.put_aside:
            # Material added since is put aside in its turn, so nothing is lost.
            desk.edited |= desk.put_aside[name] != desk.put_aside[name].keeping(desk.settings)
            desk.replace(desk.put_aside[name])

    key, choices = f"{desk.lesson.address}:preset", {**desk.lesson.presets, **desk.put_aside}
    st.session_state[key] = next((name for name, preset in choices.items() if in_force(preset)), None)
    options.update(width=options.get("width", 250), placeholder="Your own settings", filter_mode=None)
    st.selectbox("Example", list(choices), index=None, key=key, on_change=choose, **options)


def guided_step(desk: Desk[Any]) -> None:
    number, steps = desk.guide, desk.lesson.guide
    step = steps[number - 1]
    with st.container(key="guide", horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(key="step"):
            title = f"{number} of {len(steps)}: {step.title}"
            sentence = title if title.endswith("?") else f"{title}."
            st.markdown(f"#### {title}" if presenting() else f"**{sentence}** {step.text}")
        st.button("Previous", on_click=desk.go_to_step, args=(number - 1,), disabled=number == 1)
        if number < len(steps):
            st.button("Continue", on_click=desk.go_to_step, args=(number + 1,), type="primary")
        else:
            _after_the_last_step(desk)


def _after_the_last_step(desk: Desk[Any]) -> None:
    def practise() -> None:
        desk.practising, desk.guide = True, 0

    st.button("Try the exercises", on_click=practise)
    addresses = list(TITLES)
    for following in addresses[addresses.index(desk.lesson.address) + 1 :][:1]:
        if st.button(f"On to {TITLES[following]}", type="primary"):
            begin_guide(following)


def begin_guide(address: str) -> None:
    desk = desk_for(lesson_at(address))
    desk.practising = False
    desk.go_to_step(1)
    st.switch_page(page_file(address))
