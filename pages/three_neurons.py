import numpy as np
import streamlit as st

from engine.typed import parse_number
from lessons.settings import ORDERS
from lessons.text import printed
from lessons.three_neurons import LESSON
from lessons.three_neurons.settings import ThreeNeurons
from lessons.wiring import architectures
from ui.page import LessonPage
from ui.tables import cell_editor, table_input

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings


def edit_weight(settings: ThreeNeurons, row: int, column: int, text: str) -> ThreeNeurons:
    weights = np.array(settings.weights)
    weights[row, column] = parse_number(text)
    if st.session_state["mirror"]:
        weights[column, row] = weights[row, column]
    return settings.with_weights(weights)


def resize(settings: ThreeNeurons, size: int) -> ThreeNeurons:
    resized = settings.resized(size)
    if size < settings.size:
        page.desk.replace(resized)  # which keeps the dropped weights at hand
    return resized


with page.toolbar:
    controls.select("order", "Firing order", ORDERS | {"clicks": "By clicking"})
    controls.text("start", "Start state", value=settings.start, apply=ThreeNeurons.starting_from, width=130)
    controls.number("size", "Neurons", value=settings.size, apply=resize)

with page.more("Weights"):
    st.caption("Row = receiving neuron. Double-click a weight to change it.")
    columns = {f"from {j + 1}": [printed(row[j]) for row in settings.weights] for j in range(settings.size)}
    cell_editor(controls, "weights", columns, [f"into {i + 1}" for i in range(settings.size)], edit_weight)
    st.toggle("Keep symmetric: change $w_{ji}$ with $w_{ij}$", value=True, key="mirror")
    table_input(controls, "weights", lambda settings, table: settings.with_weights(table.values))

with page.toolbar:
    if settings.order == "random":
        controls.new_seed("New random order")
    controls.toggle("covered", "Cover the answers")

with page.show():
    # st.html would strip the SVG.
    st.markdown(f'<div class="hl wiring">{architectures(side_by_side=True)}</div>', unsafe_allow_html=True)
