"""A server on loopback and a browser found on this machine. The benchmarks use these too, hence the types."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Locator, Page, Playwright

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def serving(
    *options: str,
    host: str = "localhost",
    port: int | None = None,
    prefix: str = "",
    command: Sequence[str] = (sys.executable, "-m", "ui.launch"),
    folder: Path = ROOT,
) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """Yields the app's address and its process."""
    port = port or free_port()
    arguments = [*command, f"--port={port}", f"--prefix={prefix}", "--server.headless=true", *options]
    base = f"http://{host}:{port}/{prefix}".rstrip("/") + "/"
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            wait_for_server(base, server)
            yield base, server
        finally:
            server.terminate()


def wait_for_server(base: str, server: subprocess.Popen[str]) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(600):
        assert server.poll() is None, "the server stopped"
        try:
            direct.open(f"{base}_stcore/health", timeout=5).close()
            return
        except OSError:
            time.sleep(0.1)
    raise TimeoutError("the server did not start")


def launch_browser(playwright: Playwright) -> Browser:
    """Chromium or Chrome. CHROMIUM can name the program."""
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    on_path: list[dict[str, Any]] = [{"executable_path": path} for path in map(shutil.which, names) if path]
    for choice in [*on_path, {"channel": "chrome"}, {}]:
        try:
            return playwright.chromium.launch(args=QUIET, **choice)
        except Error:
            continue
    raise LookupError("This needs Chromium or Chrome. Install one, or set CHROMIUM to its path.")


def wait_for_player(page: Page) -> None:
    """Until the first player has its scene, and its plots are drawn."""
    page.wait_for_selector(".hl-player[data-scene]")
    page.wait_for_function(
        "[...document.querySelectorAll('.hl-figure')].every((figure) => figure.querySelector('svg'))"
    )


@contextmanager
def new_scene(page: Page) -> Iterator[None]:
    """Wait, on leaving, for the scene to have been replaced."""
    before = page.locator(".hl-player").first.get_attribute("data-scene")
    yield
    page.wait_for_function(
        "(old) => (document.querySelector('.hl-player')?.dataset.scene ?? old) !== old", arg=before
    )
    wait_for_player(page)


def choose(page: Page, label: str, option: str) -> None:
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def caption(page: Page) -> Locator:
    return page.locator(".hl-caption").first


def position(page: Page) -> Locator:
    return page.get_by_role("slider", name="Position")
