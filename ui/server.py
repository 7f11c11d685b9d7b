"""What the server does around the pages: serve Plotly, warm up, and keep tracebacks off the screen."""

import gc
import gzip
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from streamlit import net_util
from threadpoolctl import threadpool_limits

from lessons.catalogue import load_all
from ui import jobs
from ui.bundle import PLOTLY_ADDRESS, PLOTLY_FILE


def routes() -> list[Route]:
    # Streamlit does not put its own path prefix before our routes.
    prefix = st.get_option("server.baseUrlPath").strip("/")
    return [Route(f"/{prefix}/{PLOTLY_ADDRESS}".replace("//", "/"), _plotly)]


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    # Streamlit would ask the internet for this machine's address when another site's page tries to connect.
    net_util.get_external_ip = net_util.get_internal_ip = cache(lambda: None)
    jobs.start_workers(warm_up=load_all)
    threadpool_limits(1)
    load_all()
    _compressed_plotly()
    gc.freeze()  # what is loaded by now stays, and need not be searched for garbage again
    yield
    jobs.stop_workers()


def on_script_error(error: Exception) -> bool:
    st.error("Something went wrong on our side. Your settings are still in the address: reload to try again.")
    return True


def _plotly(request: Request) -> Response:
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(PLOTLY_FILE.read_bytes(), headers=headers, media_type="text/javascript")
    return Response(
        _compressed_plotly(), headers=headers | {"Content-Encoding": "gzip"}, media_type="text/javascript"
    )


@cache
def _compressed_plotly() -> bytes:
    return gzip.compress(PLOTLY_FILE.read_bytes(), compresslevel=6)
