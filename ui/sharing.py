"""Ways to take a screen away: a link, a lesson file, an offline copy, CSV tables and a script."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st

from lessons.catalogue import lesson_at
from lessons.screen import LARGEST_FILE, from_file, to_file, to_query
from ui import jobs
from ui.controls import forget_upload
from ui.desk import Desk, desk_for, presenting
from ui.documents import offline_page
from ui.navigation import page_file
from ui.payload import PackedScene
from ui.prose import notice, problem

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
LONGEST_QR_LINK = 2900  # characters: the largest QR code holds 2,953
LONGEST_SHOWN_SCRIPT = 20_000


@st.dialog("Share this screen", width="medium")
def share(desk: Desk[Any], scene: PackedScene, position: int) -> None:
    query = to_query(desk.screen(position))
    if any(name.startswith("missing") for name in query) and not desk.missing:
        notice(
            "A link cannot hold what you have uploaded or drawn here. Share the lesson file, which holds "
            "everything."
        )
    else:
        _link(f"{_page_address()}?{urlencode(query)}")
    with st.container(horizontal=True):
        _saving_buttons(desk, scene, position, key="share")


def files(desk: Desk[Any], scene: PackedScene | None) -> None:
    lesson, settings = desk.lesson, desk.settings
    with st.container(horizontal=True):
        _saving_buttons(desk, scene, desk.position, key="files")
        for name, write in lesson.tables(settings).items() if scene else ():
            file_name = f"{lesson.address}-{name.lower().replace(' ', '-')}.csv"
            _download(f"{name} (CSV)", partial(_csv, write), file_name, "text/csv")
    python = st.expander("Show the Python", key=f"{lesson.address}:python", on_change="rerun")
    if python.open and scene:
        script = lesson.script(settings)
        with python:
            if len(script) <= LONGEST_SHOWN_SCRIPT:
                st.code(script, "python")
            else:
                st.write("With your material in it, this script is too long to show.")
            _download("Download the script", lambda: script, f"{lesson.address}-run.py", "text/x-python")
    _open_lesson_file()


def _link(link: str) -> None:
    st.code(link, None, wrap_lines=True, height=110)
    if urlsplit(link).hostname in THIS_MACHINE:
        notice(
            "This link works on this computer only. For a class, start with “make class” or “hopfield-lab "
            "--classroom”."
        )
    if len(link) > LONGEST_QR_LINK:
        notice("This link is too long for a QR code. Send the link itself, or the lesson file.")
        return
    code = segno.make(link, error="L").png_data_uri(scale=6)
    st.html(f'<img class="qr" src="{code}" alt="QR code of the link">')


def _page_address() -> str:
    """The address in the browser, unless that is localhost and the server has one that others can reach."""
    here, announced = urlsplit(st.context.url or ""), st.get_option("browser.serverAddress")
    if here.hostname in THIS_MACHINE and announced not in THIS_MACHINE:
        here = here._replace(netloc=f"{announced}:{st.get_option('browser.serverPort')}")
    return here.geturl()


def _saving_buttons(desk: Desk[Any], scene: PackedScene | None, position: int, key: str) -> None:
    name = desk.lesson.address
    _download(
        "Save a lesson file", partial(to_file, desk.screen(position)), f"{name}.json", "application/json", key
    )
    if scene:
        page = partial(offline_page, desk.lesson.title, scene, position, presenting())
        _download("Save for offline", page, f"{name}.html", "text/html", key)


def _open_lesson_file() -> None:
    key = f"lesson_file:{st.session_state.get('lesson_files', 0)}"
    file = st.file_uploader("Open a lesson file", key=key, max_upload_size=LARGEST_FILE // 10**6, width=450)
    if file is None:
        return
    try:
        screen = from_file(file.getvalue())
    except ValueError as error:
        problem(f"“{file.name}” could not be opened. {error}")
        return
    forget_upload(file)
    st.session_state["lesson_files"] = st.session_state.get("lesson_files", 0) + 1
    desk_for(lesson_at(screen.address)).open(screen)
    if screen.address == st.session_state["page"]:
        st.rerun()
    st.switch_page(page_file(screen.address))


def _csv(write: Callable[[], str]) -> bytes:
    # The byte-order mark tells Excel that the labels are UTF-8.
    return jobs.run(partial(jobs.ignoring_progress, write)).encode("utf-8-sig")


def _download(
    label: str, content: Callable[[], str | bytes], file_name: str, mime: str, key: str = ""
) -> None:
    st.download_button(label, content, file_name, mime, key=f"{key}:{label}", on_click="ignore")
