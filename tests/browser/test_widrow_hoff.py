"""The training lesson in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.harness import caption, choose, new_scene, press, wait_for_player


def test_stepping_through_the_notes_example(visit):
    page = visit("widrow-hoff")
    with new_scene(page):
        choose(page, "Example", "The notes' network learns 110")
    for _ in range(3):
        press(page, "Step")
    expect(caption(page)).to_contain_text("(−0.1 − 0.7)/3 = −0.266667")
    expect(page.locator("[data-panel=log] tbody tr")).to_have_count(3)
    expect(page.locator(".changed")).to_have_text(["−0.066667", "0.233333", "−0.066667", "0.233333"])


def test_a_dragged_pattern_is_learned_and_goes_to_the_memory_lesson(visit):
    page = visit("widrow-hoff")
    page.get_by_role("button", name="Patterns").first.click()
    page.get_by_role("tab", name="Draw").click()
    pad = page.get_by_role("application", name="New pattern")
    pad.drag_to(pad, source_position={"x": 10, "y": 10}, target_position={"x": 240, "y": 10})
    with new_scene(page):
        press(page, "Add the drawing")
    assert "1" * 5 + "0" * 20 in page.url
    page.keyboard.press("Escape")
    press(page, "Recall in Memory")
    expect(caption(page)).to_contain_text("The probe is “plus”")
    before = caption(page).text_content()
    expect(page).to_have_url(re.compile(r"/memory\?"))
    page.reload()
    wait_for_player(page)
    expect(caption(page)).to_have_text(before)
    expect(page.locator("[data-panel=gallery]")).to_contain_text("4 of 4 stable")
    expect(page.get_by_role("button", name="Retrain with the margin")).to_be_visible()
