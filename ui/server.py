"""What the server does around the pages: warm up, shut down, and keep tracebacks off the screen."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module

import streamlit as st
from streamlit import net_util
from threadpoolctl import threadpool_limits

from lessons.catalogue import load_all
from ui import jobs
from ui.bundle import PLOTLY_FILE
from ui.static import compressed


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    # Streamlit would ask the internet for this machine's address when another site's page tries to connect.
    net_util.get_external_ip = net_util.get_internal_ip = cache(lambda: None)
    jobs.start_workers(warm_up=load_all)
    threadpool_limits(1)
    load_all()
    import_module("pandas")  # Streamlit's table editor would make the first viewer wait for it
    compressed(PLOTLY_FILE)
    gc.freeze()  # what is loaded by now stays, and need not be searched for garbage again
    yield
    jobs.stop_workers()


def on_script_error(error: Exception) -> bool:
    st.error("Something went wrong on our side. Your settings are still in the address: reload to try again.")
    return True
