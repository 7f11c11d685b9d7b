import streamlit as st

from lessons.catalogue import SUMMARIES, TITLES
from lessons.opener import OPENER
from ui.navigation import page_file
from ui.player import play
from ui.scenes import scene_for
from ui.wayfinding import begin_guide

with st.container(key="heading", horizontal=True, vertical_alignment="center"):
    st.title("Hopfield Lab", anchor=False, width="content")
    st.container(key="watch").write(
        "A Hopfield network is a memory that repairs what you show it, by running downhill in energy. Here "
        "you can follow it one neuron at a time, from three binary neurons to photographs held in octonions."
    )
    if st.button("Start the guided path", type="primary"):
        begin_guide(next(iter(TITLES)))

play(scene_for(OPENER, OPENER.settings()), "demo", autoplay=True, margin=120)

with st.container(key="path"), st.grid(4, min_column_width=240, gap=("xxsmall", "small")):
    for number, (address, title) in enumerate(TITLES.items(), 1):
        with st.container(gap=None):
            st.page_link(page_file(address), label=f"**{number}. {title}** →")
            st.caption(SUMMARIES[address])
