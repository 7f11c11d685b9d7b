"""The capacity lesson in a browser: from a point to its trial, and an experiment of one's own."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from lessons.capacity import stored
from tests.browser.harness import caption, choose, press, wait_for_player


def test_a_clicked_point_leads_to_the_trial_that_failed(visit):
    page, point = visit("capacity"), stored.against_load("bipolar", "widrow-hoff", 100)[7]
    page.locator(".scatterlayer .trace").nth(3).locator(".point").nth(7).click(force=True)
    expect(caption(page)).to_contain_text(f"Bipolar, Widrow-Hoff, n = 100, p = {point.p} ")
    press(page, "Watch one: below 0.95")
    page.wait_for_url(re.compile(r"/memory\?"))
    assert parse_qs(urlsplit(page.url).query)["seed"] == [str(point.first_seed("L"))]
    page.get_by_role("button", name="Play", exact=True).wait_for()
    page.keyboard.press("End")
    expect(page.locator(".hl-verdict")).to_contain_text("✗")
    page.go_back()
    page.get_by_role("link", name="Capacity").click()
    expect(caption(page)).to_contain_text(f"p = {point.p} ")


def test_the_keyboard_chooses_a_point_and_opens_a_success(visit):
    page = visit("capacity")
    page.get_by_role("button", name="Previous point").focus()
    for p in (14, 12):
        page.keyboard.press("Enter")
        expect(caption(page)).to_contain_text(f"p = {p} ")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"/cv-ohnn\?.*n=100&p=12&noise=20"))


def test_an_experiment_fills_in_stops_and_comes_back_from_its_address(visit):
    page = visit("capacity")
    press(page, "Your experiment")
    choose(page, "Neurons", "64")
    page.get_by_label("Trials a point").fill("100")
    history = page.evaluate("history.length")
    page.locator(".hl-figure").evaluate("(figure) => (window.first = figure)")
    press(page, "Run")
    row = page.locator("[data-panel=curves] tr", has_text="Yours")
    expect(row).to_contain_text(re.compile(r"[3-9] of 100"))
    press(page, "Stop")
    expect(page.get_by_role("button", name="Your experiment")).to_be_visible()
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_hidden()
    assert page.evaluate("history.length") - history <= 2
    assert page.evaluate("window.first.isConnected")
    page.wait_for_timeout(500)
    shown = row.inner_text(), caption(page).inner_text()
    page.reload()
    wait_for_player(page)
    assert (row.inner_text(), caption(page).inner_text()) == shown
