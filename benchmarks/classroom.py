"""A class on one server, simulated on loopback: `python -m benchmarks.classroom [minutes]`.

Each viewer speaks Streamlit's own protocol, and checks that the scene it gets is the one it asked for.
"""

import asyncio
import itertools
import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from urllib.parse import urlsplit

import numpy as np
import psutil
from playwright.sync_api import sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.cases import HEAVIEST, PHOTOS, SMALL, Case, query_of
from lessons.settings import Settings
from tests.browser.harness import launch_browser, serving, wait_for_player

VIEWERS = 60
PAUSE = 10  # seconds between a viewer's changes
CHANGES_A_VISIT = 8  # then the viewer leaves, and a new one comes
numbers = itertools.count(1000)


@dataclass
class Record:
    waits: list[float] = field(default_factory=list)
    heavy_waits: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)


def connection(base: str) -> connect:
    return connect(f"{base.replace('http', 'ws')}_stcore/stream", max_size=None, proxy=None, open_timeout=60)


async def ask(socket: ClientConnection, address: str, settings: Settings, record: Record) -> float:
    """Seconds until the whole page has arrived."""
    request, runs = BackMsg(), []
    request.rerun_script.page_name, request.rerun_script.query_string = address, query_of(address, settings)
    start = time.perf_counter()
    await socket.send(request.SerializeToString())
    async with asyncio.timeout(120):
        while not (message := ForwardMsg.FromString(await socket.recv(decode=False))).HasField(
            "script_finished"
        ):
            element = message.delta.new_element
            if payload := element.bidi_component.bytes:
                runs.append(json.loads(payload[: payload.index(b"\n")])["run"])
            if (
                element.HasField("exception")
                or element.HasField("alert")
                or 'role="alert"' in element.html.body
            ):
                record.faults.append(f"an error on {address}")
    if runs != [settings.digest(of_run=True)]:
        record.faults.append(f"not the run asked for on {address}")
    return time.perf_counter() - start


def first_visit_files(base: str) -> list[str]:
    """What a browser with an empty cache fetches for the first lesson."""
    files: list[str] = []
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        page = browser.new_page()
        page.on("request", lambda request: files.append(request.url))
        page.goto(base + SMALL[0].address)
        wait_for_player(page)
    return [urlsplit(file).path for file in files if file.startswith(base)]


def fetch_together(base: str, files: list[str]) -> str:
    def fetch_all(_: int) -> int:
        with closing(HTTPConnection(urlsplit(base).netloc, timeout=60)) as server:
            size = 0
            for file in files:
                server.request("GET", file, headers={"Accept-Encoding": "gzip"})
                size += len(server.getresponse().read())
            return size

    start = time.perf_counter()
    with ThreadPoolExecutor(VIEWERS) as viewers:
        size = max(viewers.map(fetch_all, range(VIEWERS)))
    return f"{time.perf_counter() - start:.1f} s for {size / 1e6:.1f} MB each"


async def open_together(base: str, case: Case, record: Record) -> float:
    async def open_link() -> None:
        async with connection(base) as socket:
            await ask(socket, case.address, settings, record)

    settings, start = case.changed(next(numbers)), time.perf_counter()
    await asyncio.gather(*(open_link() for _ in range(VIEWERS)))
    return time.perf_counter() - start


async def viewer(base: str, case: Case, heavy: bool, end: float, record: Record) -> None:
    await asyncio.sleep(0 if heavy else random.uniform(0, PAUSE))
    while time.monotonic() < end:
        async with connection(base) as socket:
            for _ in range(random.randint(1, 2 * CHANGES_A_VISIT)):
                if time.monotonic() >= end:
                    return
                wait = await ask(socket, case.address, case.changed(next(numbers)), record)
                (record.heavy_waits if heavy else record.waits).append(wait)
                await asyncio.sleep(0 if heavy else max(PAUSE - wait, 0))


async def watch_memory(server: psutil.Process, end: float, record: Record) -> None:
    while time.monotonic() < end:
        family = [server, *server.children(recursive=True)]
        record.megabytes.append(sum(process.memory_info().rss for process in family) / 1e6)
        await asyncio.sleep(0.5)


async def simulate(base: str, server: psutil.Process, minutes: int) -> None:
    record = Record()
    for case in [*SMALL, PHOTOS]:
        print(
            f"| All {VIEWERS} open one new link: {case.name} | "
            f"{await open_together(base, case, record):.1f} s |"
        )

    end = time.monotonic() + 60 * minutes
    seats = [*HEAVIEST, *itertools.islice(itertools.cycle(SMALL), VIEWERS - len(HEAVIEST))]
    viewers = [viewer(base, case, case in HEAVIEST, end, record) for case in seats]
    await asyncio.gather(watch_memory(server, end, record), *viewers)

    middle, high, worst = np.percentile(record.waits, [50, 95, 100])
    peaks = ", ".join(f"{minute.max():.0f}" for minute in np.array_split(record.megabytes, minutes))
    print(f"| Wait for {len(record.waits):,} changes: median, 95th percentile, worst | ", end="")
    print(f"{middle:.2f} s, {high:.2f} s, {worst:.2f} s |")
    print(
        f"| Median wait for {len(record.heavy_waits)} heaviest jobs | {np.median(record.heavy_waits):.1f} s |"
    )
    print(
        f"| Errors, or a run other than the one asked for | {len(record.faults)} "
        f"{' '.join(set(record.faults))} |"
    )
    print(f"| Peak memory of server and workers, minute by minute | {peaks} MB |")


if __name__ == "__main__":
    with serving() as (address, process):
        fetched = fetch_together(address, first_visit_files(address))
        print(
            f"| Measure | Result |\n|---|---|\n| All {VIEWERS} fetch the files of a first visit | {fetched} |"
        )
        asyncio.run(simulate(address, psutil.Process(process.pid), int(sys.argv[1]) if sys.argv[1:] else 5))
