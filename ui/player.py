"""The player and the drawing pad, as Streamlit components."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from lessons.grids import data_uri
from lessons.scene import Array
from ui.bundle import PLOTLY_ADDRESS, pad_code, player_code
from ui.payload import PackedScene, with_options


def play(
    scene: PackedScene, key: str, on_event: Callable[[dict[str, Any]], None] | None = None, **options: Any
) -> None:
    """Show a scene. Without `on_event`, what could be clicked is switched off.

    Options: `run` (the position is kept while it stays the same), `seek` ({"position", "count"}: go there
    whenever the count changes), `height`, `margin`, `autoplay`, `present`, `guided`, `share` and
    `report_arrival`.
    """
    # Plotly lays out wrongly in a shadow DOM.
    player = st.components.v2.component("player", js=player_code(), isolate_styles=False)
    options = {"run": scene.digest, "plotly": PLOTLY_ADDRESS, "offline": on_event is None} | options

    def report() -> None:
        if on_event and (event := st.session_state[key].event):
            on_event(event)

    player(key=key, data=with_options(scene, **options), on_event_change=report)


def drawing_pad(
    label: str,
    cells: str,
    shape: tuple[int, int],
    *,
    key: str,
    on_draw: Callable[[str], None],
    background: Array | None = None,
    brush: int = 1,
    ink: str = "var(--hl-on)",
) -> None:
    """A grid to draw on. `cells` is a string of 0 and 1, row by row, and `background` a uint8 picture."""
    pad = st.components.v2.component("pad", js=pad_code(), isolate_styles=False)
    picture = None if background is None else data_uri(background)
    data = {"label": label, "cells": cells, "rows": shape[0], "columns": shape[1], "background": picture}

    def report() -> None:
        if drawn := st.session_state[key].drawn:
            on_draw(drawn)

    pad(key=key, data=data | {"brush": brush, "ink": ink}, on_drawn_change=report)
