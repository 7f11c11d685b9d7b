"""Every lesson in Chromium, beside the usual approach: `python -m benchmarks.browser [address…]`."""

import subprocess
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.cases import EVERY_SCREEN, Case, query_of
from lessons.catalogue import lesson_at
from lessons.lesson import unwatched
from tests.browser.harness import free_port, launch_browser, serving, wait_for_player, wait_for_server
from ui.payload import build_and_pack

HERE = Path(__file__).parent
SECONDS = 4


def new_viewer(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(120_000)
    page.add_init_script(path=HERE / "probes.js")
    page.goto(address)
    return page


def frame_rates(page: Page, selector: str | None = None) -> list[float]:
    """At full speed, and with the processor throttled four times."""
    tools, rates = page.context.new_cdp_session(page), []
    for slowdown in (1, 4):
        page.keyboard.press("Home")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        rates.append(page.evaluate("(given) => probes.framesPerSecond(...given)", [SECONDS, selector]))
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return rates


def step_time(page: Page, selector: str, steps: int) -> float:
    return float(median(page.evaluate("(text) => probes.step(text)", selector) for _ in range(steps)))


def measure(browser: Browser, base: str, case: Case) -> list[str]:
    page = new_viewer(browser, f"{base}{case.address}?{query_of(case.address, case.settings)}")
    wait_for_player(page)
    first = page.evaluate("firstPicture")
    page.wait_for_timeout(1500)
    scene = build_and_pack(lesson_at(case.address).build, case.settings, unwatched)
    playing = ["still"] * 3
    if scene.frames > 1:
        step = step_time(page, ".hl-counter", min(scene.frames - 1, 15))
        playing = [*(f"{rate:.0f}" for rate in frame_rates(page)), f"{step:.0f} ms"]
    queries = [query_of(case.address, case.changed(number)) for number in range(1, 6)]
    change = median(page.evaluate("(query) => probes.change(query)", query) for query in queries)
    page.close()
    return [
        case.name,
        *playing,
        f"{change:.0f} ms",
        f"{first / 1000:.1f} s",
        f"{len(scene.payload) / 1000:.0f} kB",
    ]


def baseline(browser: Browser) -> list[str]:
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        str(HERE / "baseline" / "rerunning.py"),
        f"--server.port={port}",
    ]
    with subprocess.Popen(
        [*command, "--server.headless=true"], stdout=subprocess.DEVNULL, text=True
    ) as server:
        try:
            wait_for_server(f"http://localhost:{port}/", server)
            page = new_viewer(browser, f"http://localhost:{port}/")
            page.wait_for_selector(".gtitle")
            step = step_time(page, ".gtitle", 15)
            page.get_by_text("Play").click()
            page.wait_for_timeout(1000)
            rates = frame_rates(page, ".gtitle")
            page.close()
        finally:
            server.terminate()
    return ["Baseline: `st.plotly_chart`", *(f"{rate:.1f}" for rate in rates), f"{step:.0f} ms", "", "", ""]


def main() -> None:
    print("| Screen | Frames/s | Throttled 4× | Step | Changed setting | First picture | Payload |")
    print("|---|---|---|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        with serving() as (base, _):
            new_viewer(browser, base).wait_for_timeout(4000)  # let the server finish starting
            browser.contexts[0].close()
            for case in EVERY_SCREEN:
                if case.address in sys.argv[1:] or not sys.argv[1:]:
                    print(f"| {' | '.join(measure(browser, base, case))} |", flush=True)
        print(f"| {' | '.join(baseline(browser))} |")


if __name__ == "__main__":
    main()
