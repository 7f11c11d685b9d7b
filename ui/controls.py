"""Widgets tied to a lesson's settings. A refused value gets its message beside the widget."""

import threading
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic

import numpy as np
import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from lessons.lesson import S
from lessons.settings import LAST_SEED
from ui.desk import Desk
from ui.prose import problem

Apply = Callable[[S, Any], S]
_ONE_UPLOAD = threading.Lock()  # decoding the largest pictures takes hundreds of megabytes each


class Controls(Generic[S]):
    """A control sets the field `name`, or shows `value` and calls `apply(settings, entered)`.

    Further keyword arguments go to the Streamlit widget.
    """

    def __init__(self, desk: Desk[S]) -> None:
        self.desk = desk

    def select(self, name: str, label: str, options: Mapping[Any, str], **more: Any) -> None:
        more.update(filter_mode=None, width=more.get("width", 170))
        self.bind(st.selectbox, name, label, **_choices(options), **more)

    def segments(self, name: str, label: str, options: Mapping[Any, str], **more: Any) -> None:
        more.update(required=True, size="large")
        self.bind(st.segmented_control, name, label, **_choices(options), **more)

    def number(self, name: str, label: str, step: float = 1, width: int = 130, **more: Any) -> None:
        # The settings check the range, so that the message is ours and says why.
        self.bind(st.number_input, name, label, step=step, width=width, **more)

    def toggle(self, name: str, label: str, **more: Any) -> None:
        self.bind(st.toggle, name, label, **more)

    def text(self, name: str, label: str, **more: Any) -> None:
        self.bind(st.text_input, name, label, max_chars=500, **more)

    def button(self, label: str, apply: Callable[[S], S], **more: Any) -> None:
        key = self.key(more.pop("key", label))
        st.button(label, key=key, on_click=self.attempt, args=(key, apply), **more)
        self.show_problem(key)

    def new_seed(self, label: str = "New seed") -> None:
        self.button(
            label, lambda settings: settings.but(seed=int(np.random.default_rng().integers(LAST_SEED)))
        )

    def seed(self) -> None:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            self.number("seed", "Seed", width=150)
            self.new_seed()

    def upload(
        self, name: str, label: str, apply: Callable[[S, Any], S], *, megabytes: int, **more: Any
    ) -> None:
        """Apply each file in turn. A bad one gets a message, the others still count, and none is kept."""
        key = self.key(name)
        state = st.session_state
        uploader = f"{key}:{state.get(f'{key}:uploads', 0)}"

        def receive() -> None:
            several, problems = isinstance(state[uploader], list), []
            for file in state[uploader] if several else [state[uploader]]:
                if isinstance(file, UploadedFile):  # not one that was read and forgotten before
                    with _ONE_UPLOAD:
                        self.attempt(key, partial(_with, apply, file))
                    problems += state.pop(f"{key}:problem", [])
                    forget_upload(file)
            state[f"{key}:problem"] = problems
            # A new key empties the uploader. A batch stays listed, since only the list names a file that
            # the browser refused as too large.
            if not several:
                state[f"{key}:uploads"] = state.get(f"{key}:uploads", 0) + 1

        st.file_uploader(label, key=uploader, on_change=receive, max_upload_size=megabytes, **more)
        self.show_problem(key)

    def bind(
        self,
        widget: Callable[..., Any],
        name: str,
        label: str,
        *,
        value: Any = None,
        apply: Apply[S] | None = None,
        **more: Any,
    ) -> None:
        key, state = self.key(name), st.session_state
        if apply is None:
            value = getattr(self.desk.settings, name)
        apply = apply or (lambda settings, entered: settings.but(**{name: entered}))
        unchanged = key in state and state.get(f"{key}:shown") == value
        if not unchanged:
            state.pop(f"{key}:problem", None)
        # Refused text stays, to be corrected. Other widgets go back to the value in force.
        is_text = widget in (st.text_input, st.text_area)
        if not (is_text and state.get(f"{key}:problem")) and (key not in state or state[key] != value):
            state[key] = value
        state[f"{key}:shown"] = value

        def changed() -> None:
            self.attempt(key, partial(_with, apply, state[key]))

        snug = widget in (st.toggle, st.segmented_control)
        with st.container(width=more.pop("width", "content" if snug else "stretch"), gap="xxsmall"):
            widget(label, key=key, on_change=changed, **_starting_at(state[key], widget, more), **more)
            self.show_problem(key, keep=is_text)

    def attempt(self, key: str, apply: Callable[[S], S]) -> None:
        """Change the settings, or leave a message for `show_problem(key)`. Call it from a callback."""
        st.session_state.pop(f"{key}:problem", None)
        try:
            self.desk.change(apply(self.desk.settings))
        except ValueError as error:
            st.session_state[f"{key}:problem"] = [str(error)]

    def show_problem(self, key: str, *, keep: bool = False) -> None:
        for message in st.session_state.get(f"{key}:problem", []):
            problem(message)
        if not keep:
            st.session_state.pop(f"{key}:problem", None)

    def key(self, name: str) -> str:
        return f"{self.desk.lesson.address}:{name}"


def forget_upload(file: UploadedFile) -> None:
    """Streamlit would hold the original until the viewer leaves."""
    file.truncate(0)
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]


def _choices(options: Mapping[Any, str]) -> dict[str, Any]:
    return {"options": list(options), "format_func": lambda value: options.get(value, str(value))}


def _starting_at(value: Any, widget: Callable[..., Any], arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A widget that the browser builds anew, after a change of mode, reports its default as an edit."""
    if widget in (st.selectbox, st.radio):
        options = list(arguments["options"])
        return {"index": options.index(value) if value in options else None}
    return {"default" if widget in (st.segmented_control, st.pills, st.multiselect) else "value": value}


def _with(apply: Apply[S], entered: Any, settings: S) -> S:
    return apply(settings, entered)
