"""Choose, draw, upload and forget black-and-white patterns."""

from collections.abc import Sequence
from operator import methodcaller
from pathlib import PurePath
from typing import Any, TypeVar

import numpy as np
import streamlit as st

import engine
from engine.picture_files import MAX_PICTURE_MEGABYTES
from lessons.patterns.drawing import LONGEST_NAME, Drawing, as_values, drawn, from_picture
from lessons.patterns.figures import gallery
from lessons.patterns.library import COLLECTIONS
from lessons.patterns.settings import PatternSet
from lessons.text import counted
from ui.controls import Controls
from ui.player import drawing_pad
from ui.tables import table_input

P = TypeVar("P", bound=PatternSet)
PREVIEW_SIDE = 160  # an upload is shrunk to this at once, and to the grid when it is added
MOST_PREVIEWS = 40


def pattern_controls(controls: Controls[P]) -> None:
    panel = st.container(width=520)
    with panel.container(horizontal=True):
        _number(controls, "rows", "Rows")
        _number(controls, "columns", "Columns")
    tabs = panel.tabs(["Choose", "Draw", "Pictures", "Table"], key=controls.key("pattern source"))
    for tab, fill in zip(tabs, (_choose, _draw, _pictures, _table), strict=True):
        with tab:
            fill(controls)


def _number(controls: Controls[P], name: str, label: str) -> None:
    value = getattr(controls.desk.settings, name)
    controls.number(
        name, label, width=150, value=value, apply=lambda settings, to: settings.restocked(**{name: to})
    )


def _choose(controls: Controls[P]) -> None:
    settings = controls.desk.settings
    with st.container(horizontal=True, gap="xsmall"):
        for collection, label in COLLECTIONS.items():
            controls.button(label, methodcaller("with_collection", collection))
    controls.bind(
        st.multiselect,
        "stored",
        "Stored patterns: add one, or forget one with its ×",
        options=list(settings.shelf),
        value=list(settings.stored),
        apply=lambda settings, names: settings.restocked(stored=tuple(names)),
        select_all=False,
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _number(controls, "random", "Random patterns")
        if settings.random:
            _number(controls, "pattern_seed", "Their seed")
    if unused := len(settings.own) - len(settings.without_unused().own):
        label = f"Delete {counted(unused, 'unused pattern')} of your own"
        controls.button(label, lambda settings: settings.without_unused(), key="delete")


def _draw(controls: Controls[P]) -> None:
    settings, state = controls.desk.settings, st.session_state
    draft, blank = controls.key(f"draft:{settings.shape}"), "0" * settings.n
    cells = state.get(draft, blank)
    with st.container(horizontal=True):
        with st.container(width=260):
            drawing_pad(
                "New pattern",
                cells,
                settings.shape,
                key=f"{draft}:pad",
                on_draw=lambda new: state.update({draft: new}),
            )
        with st.container(width=220, gap="xsmall"):
            st.caption("Click or drag to draw. Start on a filled cell to erase.")
            name = st.text_input("Name", "drawing", key=controls.key("name"), max_chars=LONGEST_NAME)
            _store_buttons(controls, [drawn(name, as_values(cells), settings.columns)], "drawing", draft)
            st.button("Clear", on_click=state.pop, args=(draft, None))


def _pictures(controls: Controls[P]) -> None:
    settings, waiting = controls.desk.settings, controls.key("previews")

    def preview(settings: P, file: Any) -> P:
        pictures = st.session_state.setdefault(waiting, [])
        if len(pictures) >= MOST_PREVIEWS:
            raise ValueError(f"“{file.name}” was left out: add pictures {MOST_PREVIEWS} at a time.")
        pictures.append((PurePath(file.name).stem, engine.read_picture(file, PREVIEW_SIDE)))
        return settings

    label = "Upload pictures: PNG, JPEG, GIF, WebP, BMP, TIFF or HEIC"
    controls.upload("pictures", label, preview, megabytes=MAX_PICTURE_MEGABYTES, accept_multiple_files=True)
    if not st.session_state.get(waiting):
        return
    choices = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    invert = choices.toggle("Invert", key=controls.key("invert"))
    drawings = [from_picture(name, rgb, settings.shape, invert) for name, rgb in st.session_state[waiting]]
    with choices:
        _store_buttons(controls, drawings, "pictures", waiting)
        st.button("Discard", on_click=st.session_state.pop, args=(waiting, None))
    cells = np.array([as_values(drawing.cells) for drawing in drawings])
    names = [drawing.name for drawing in drawings]
    st.html(f'<div class="hl preview">{gallery(cells, settings.shape, names)}</div>')
    st.caption("The middle of each picture; its dark parts are on. For more detail, add rows and columns.")


def _store_buttons(controls: Controls[P], drawings: Sequence[Drawing], noun: str, draft: str) -> None:
    """The draft is cleared only once the patterns have been accepted."""

    def store(settings: P, alone: bool) -> P:
        settings = settings.adding(drawings, alone=alone)
        st.session_state.pop(draft, None)
        return settings

    controls.button(f"Add the {noun}", lambda settings: store(settings, False), type="primary")
    controls.button("Replace all", lambda settings: store(settings, True), key=f"only {noun}")


def _table(controls: Controls[P]) -> None:
    st.caption("A row for each pattern, of 0/1 or ±1, where 1 is on. They replace the stored patterns.")
    one_picture = st.toggle("The table is one picture instead", key=controls.key("one picture"))
    table_input(
        controls, "patterns", lambda settings, table: settings.with_table(table, one_picture=one_picture)
    )
