"""Controls for a hypercomplex network, which the CV-OHNN's page and the theorem's page share."""

import streamlit as st

from lessons.cv_ohnn import run
from lessons.cv_ohnn.run import H
from lessons.cv_ohnn.settings import RULES
from lessons.text import hypercomplex, plain
from ui.controls import Controls
from ui.prose import problem
from ui.tables import cell_editor, table_input


def network_controls(controls: Controls[H]) -> None:
    settings = controls.desk.settings

    def reshape(settings: H, changed: H) -> H:
        if settings.rule == "given" and (changed.rule != "given" or changed.n < settings.n):
            controls.desk.replace(changed)  # which keeps the typed weights at hand
        return changed

    controls.select(
        "rule",
        "Weights",
        RULES,
        value=settings.rule,
        apply=lambda settings, rule: reshape(settings, run.with_rule(settings, rule)),
        width=165,
    )
    controls.number(
        "n", "Neurons n", value=settings.n, apply=lambda settings, n: reshape(settings, settings.resized(n))
    )
    if settings.stores_patterns:
        controls.number("p", "Patterns p")


def hand_editor(controls: Controls[H]) -> None:
    """Weights and states, for a network small enough to type."""
    settings = controls.desk.settings
    try:
        weights = run.network_of(settings).weights
    except ValueError as error:
        problem(str(error))
        return
    names = [str(neuron + 1) for neuron in range(settings.n)]

    def edit_weight(settings: H, row: int, column: int, text: str) -> H:
        return run.with_typed_weight(settings, row, column, text, st.session_state["conjugates"])

    st.caption("Row = receiving neuron. Double-click a cell and type a number such as `0.5 + i1 - 2i7`.")
    columns = {
        f"from {name}": [plain(hypercomplex(w, 6)) for w in weights[:, j]] for j, name in enumerate(names)
    }
    cell_editor(controls, "weights", columns, [f"into {name}" for name in names], edit_weight)
    st.toggle("Keep Hermitian: make $w_{ji}$ the conjugate of $w_{ij}$", value=True, key="conjugates")
    states = {"start state (scaled to length 1)": [plain(hypercomplex(x, 6)) for x in run.probe_of(settings)]}
    cell_editor(
        controls,
        "states",
        states,
        names,
        lambda settings, row, _, text: run.with_typed_state(settings, row, text),
    )
    table_input(controls, "weights", lambda settings, table: run.with_weight_table(settings, table.values))
