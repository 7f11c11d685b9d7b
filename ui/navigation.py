"""The pages and the menu."""

from pathlib import Path

import streamlit as st

from lessons.catalogue import TITLES, module_name
from ui.bundle import ASSETS, page_styles

PAGES = ASSETS.parent / "pages"


def page_file(address: str) -> Path:
    return PAGES / f"{module_name(address)}.py"


def show_current_page() -> None:
    # A local icon, set first: a Material icon would be fetched from the internet.
    st.set_page_config(page_icon=str(ASSETS / "icon.svg"), layout="wide", initial_sidebar_state="collapsed")
    titles = TITLES | {"worksheets": "Worksheets"}
    pages = [st.Page(page_file(address), title=title, url_path=address) for address, title in titles.items()]
    page = st.navigation(
        [st.Page(page_file("start"), title="Hopfield Lab", default=True), *pages], position="top"
    )
    st.html(page_styles())
    st.session_state["switched_page"] = st.session_state.get("page") != page.url_path
    st.session_state["page"] = page.url_path
    page.run()
