"""Tables that a viewer edits, pastes or uploads."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from engine.sources import naming
from engine.tables import MAX_TABLE_MEGABYTES, Table, parse_table, read_table
from lessons.lesson import S
from ui.controls import Controls
from ui.prose import notice


def cell_editor(
    controls: Controls[S],
    name: str,
    cells: Mapping[str, Sequence[str]],
    row_names: Sequence[str],
    apply: Callable[[S, int, int, str], S],
) -> None:
    """A table of text by columns. `apply(settings, row, column, text)` takes each edit."""
    key = controls.key(name)
    # A new key after each edit clears the editor's own record, so that it shows only the settings.
    editor = f"{key}:{st.session_state.get(f'{key}:edits', 0)}"

    def edited(settings: S) -> S:
        st.session_state[f"{key}:edits"] = st.session_state.get(f"{key}:edits", 0) + 1
        for row, changes in st.session_state[editor]["edited_rows"].items():
            for column, text in changes.items():
                settings = apply(settings, int(row), list(cells).index(column), text or "0")
        return settings

    st.data_editor(
        {" ": row_names, **cells},
        key=editor,
        on_change=controls.attempt,
        args=(key, edited),
        disabled=[" "],
        hide_index=True,
        column_config={title: st.column_config.Column(width=max(400 // len(cells), 70)) for title in cells},
        alt=f"Editable table of {name}",
    )
    controls.show_problem(key)


def table_input(controls: Controls[S], name: str, apply: Callable[[S, Table], S]) -> None:
    """Paste or upload a table of `name`, and say what was set aside as title, header or labels."""
    key = controls.key(f"{name}:table")

    def take(settings: S, table: Table) -> S:
        settings = apply(settings, table)
        rows, columns = table.values.shape
        st.session_state[f"{key}:notes"] = " ".join([f"Read {rows} × {columns} numbers.", *table.notes])
        return settings

    def take_file(settings: S, file: Any) -> S:
        table = read_table(file)
        with naming(file):
            return take(settings, table)

    def take_text(settings: S) -> S:
        return take(settings, parse_table(st.session_state[key]))

    with st.form(f"{key}:form", border=False):
        st.text_area(f"Paste {name}", key=key, height=100, placeholder="From a spreadsheet, a PDF or Python")
        st.form_submit_button(f"Use these {name}", on_click=controls.attempt, args=(key, take_text))
    controls.show_problem(key)
    controls.upload(
        f"{name}:file", f"Or upload {name} as CSV or text", take_file, megabytes=MAX_TABLE_MEGABYTES
    )
    if notes := st.session_state.pop(f"{key}:notes", None):
        notice(notes)
