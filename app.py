"""Hopfield Lab. Start it with `streamlit run app.py`."""

import streamlit as st

from ui.server import lifespan, on_script_error, routes

# The script is in ui/ because a pages/ folder beside it would break deep links on a cold server.
app = st.App("ui/main.py", routes=routes(), lifespan=lifespan, on_script_error=on_script_error)
