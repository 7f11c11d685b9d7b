"""Every lesson in a real browser: it fits, it plays, and it is accessible."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from lessons.catalogue import TITLES, lesson_at
from lessons.exercises import Choice
from lessons.lesson import unwatched
from tests.browser.harness import caption, choose, new_scene, position, press, wait_for_player
from tests.reading import caption_at, last_frame

pytestmark = pytest.mark.parametrize("address", TITLES)

OVERFLOWS = """() => {
  const player = document.querySelector(".hl-player"), caption = player.querySelector(".hl-caption");
  const below = player.getBoundingClientRect().bottom > innerHeight;
  return { below, caption: caption.scrollHeight > caption.clientHeight + 2 };
}"""


def test_each_preset_fits_a_projector_and_shows_pythons_captions(visit, address):
    page, lesson = visit(address), lesson_at(address)
    for name, settings in reversed(lesson.presets.items()):
        with new_scene(page):
            choose(page, "Example", name)
        scene = lesson.build(settings, unwatched)
        for frame in sorted({0, min(1, last_frame(scene)), last_frame(scene)}):
            if frame:
                position(page).fill(str(frame))
            expect(caption(page)).to_contain_text(caption_at(scene, frame).replace("\n", ""))
            assert page.evaluate(OVERFLOWS) == {"below": False, "caption": False}, (name, frame)


def test_it_plays_to_its_end_without_the_server(visit, address):
    page, lesson = visit(address), lesson_at(address)
    last = last_frame(lesson.build(lesson.settings(), unwatched))
    if not last:
        expect(page.get_by_role("button", name="Play", exact=True)).to_be_hidden()
        return
    expect(position(page)).to_have_value("0")
    page.wait_for_load_state("networkidle")
    traffic, tools = [], page.context.new_cdp_session(page)
    tools.send("Network.enable")
    for event in ("webSocketFrameSent", "webSocketFrameReceived", "requestWillBeSent"):
        tools.on(f"Network.{event}", traffic.append)
    page.get_by_label("Speed").select_option("16")
    press(page, "Play")
    expect(position(page)).to_have_value(str(last))
    expect(page.locator(".hl-verdict").first).not_to_be_empty()
    assert not traffic


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_our_markup(visit, address, theme):
    page = visit(address, color_scheme=theme)
    page.keyboard.press("End")
    assert serious_violations(page) == []


def test_nothing_is_wider_than_a_phone(visit, address):
    page = visit(address, viewport={"width": 390, "height": 800}, has_touch=True)
    assert page.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth <= main.clientWidth")
    assert page.locator(".hl-bar").first.evaluate("(bar) => bar.scrollWidth <= bar.clientWidth")


def test_an_answered_exercise_is_accessible_too(visit, address):
    page, lesson = visit(f"{address}?exercise=1", wait=False), lesson_at(address)
    answer = lesson.exercise(next(iter(lesson.exercises)), 1).answer
    if isinstance(answer, Choice):
        page.get_by_role("radiogroup", name="Your prediction").get_by_text(answer.model, exact=True).click()
    else:
        page.get_by_label("Your prediction").fill(answer.model)
    press(page, "Check")
    expect(page.get_by_text("✓ Right.")).to_be_visible()
    wait_for_player(page)
    assert serious_violations(page) == []


def serious_violations(page):
    found = Axe().run(page, context=".hl").response["violations"]
    return [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]


def test_the_equations_are_typeset(visit, address):
    page = visit(address)
    page.get_by_role("tab", name="Equations and symbols").click()
    expect(page.locator(".katex-display").first).to_be_visible()
    expect(page.locator(".katex-error")).to_have_count(0)
