"""Plotly, and Streamlit's own scripts, served compressed from memory.

Streamlit would read its files anew for each viewer, and send a class three times the bytes.
"""

import gzip
from functools import cache
from pathlib import Path

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ui.bundle import PLOTLY_ADDRESS, PLOTLY_FILE

FOREVER = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}


class Scripts:
    """Each of these addresses has a version or a hash in it, so browsers may keep the file."""

    def __init__(self, app: ASGIApp) -> None:
        frontend = Path(st.__file__).parent / "static"
        files = {file.relative_to(frontend).as_posix(): file for file in frontend.glob("static/js/*.js")}
        root = f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")
        self.app = app
        self.files = {
            root + address: file for address, file in (files | {PLOTLY_ADDRESS: PLOTLY_FILE}).items()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: ASGIApp = self.app
        if scope["type"] == "http" and (file := self.files.get(scope["path"])):
            if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
                answer = Response(
                    compressed(file), 200, FOREVER | {"Content-Encoding": "gzip"}, "text/javascript"
                )
            else:
                answer = FileResponse(file, 200, FOREVER, "text/javascript")
        await answer(scope, receive, send)


@cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)
