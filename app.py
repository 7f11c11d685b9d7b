"""Hopfield Lab. Start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from ui.server import lifespan, on_script_error
from ui.static import Scripts

# The script is in ui/ because a pages/ folder beside it would break deep links on a cold server.
app = st.App(
    "ui/main.py", middleware=[Middleware(Scripts)], lifespan=lifespan, on_script_error=on_script_error
)
