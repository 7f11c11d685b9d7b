import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import launch_browser, serving, wait_for_player

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            found = launch_browser(playwright)
        except LookupError as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Browser tests cannot run. {missing}")
        yield found
        found.close()


@pytest.fixture(scope="session")
def server(browser):
    with serving() as (base, _):
        yield base


@pytest.fixture
def visit(browser, server):
    """Opens an address as a new viewer. A script error or a request to another site fails the test."""
    contexts, faults = [], []

    def open_address(address, *, wait=True, **options):
        url = address if "://" in address else server + address
        site = ("/".join(url.split("/")[:3]), "data:", "blob:")
        contexts.append(browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(site) or faults.append(request.url))
        page.goto(url)
        if wait:
            wait_for_player(page)
        return page

    yield open_address
    for context in contexts:
        context.close()
    assert not faults
