import streamlit as st

from lessons import memory, three_neurons
from lessons.three_neurons.settings import MOST_NEURONS
from lessons.widrow_hoff import LESSON
from lessons.widrow_hoff.hand_over import as_memory, as_three_neurons
from ui.desk import desk_for
from ui.page import LessonPage, hand_over
from ui.pattern_controls import pattern_controls
from ui.prose import problem
from ui.tables import table_input

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings

with page.more("Patterns"):
    pattern_controls(controls)

with page.more("Start weights"):
    controls.select("start", "Start from", settings.starts, width=220)
    st.caption("Row = receiving neuron.")
    table_input(controls, "weights", lambda settings, table: settings.with_weights(table.values))

with page.toolbar:
    controls.toggle("margin", "Margin")
    controls.toggle("literal", "Literal reading")
    if st.button("Recall in Memory"):
        hand_over(memory.LESSON, as_memory(settings).keeping(desk_for(memory.LESSON).settings))
    if settings.n <= MOST_NEURONS and st.button("See its wells in Three neurons"):
        try:
            hand_over(three_neurons.LESSON, as_three_neurons(settings))
        except ValueError as error:
            problem(f"The first lesson cannot show these weights. {error}")

page.show()
