"""Run a page without a browser."""

from pathlib import Path

from streamlit.testing.v1 import AppTest

from lessons.text import plain
from ui.navigation import page_file

MAIN = Path(__file__).parents[2] / "ui" / "main.py"


def open_page(address, query=None):
    app = AppTest.from_file(MAIN, default_timeout=120).run()
    app.switch_page(str(page_file(address)))
    app.query_params.update(query or {})
    return checked(app.run())


def checked(app):
    assert not app.exception, app.exception[0].stack_trace
    return app


def settings_of(app, address):
    return app.session_state[f"desk:{address}"].settings


def problems(app):
    return [plain(html.proto.body) for html in app.get("html") if 'role="alert"' in html.proto.body]
