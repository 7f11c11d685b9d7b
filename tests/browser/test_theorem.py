"""Stepping through the proof, and breaking a condition, in a browser."""

from playwright.sync_api import expect

from tests.browser.harness import caption, choose, new_scene, position, press


def test_a_step_fills_in_the_proof_and_draws_the_firing(visit):
    page = visit("theorem")
    with new_scene(page):
        choose(page, "Example", "Two neurons, by hand")
    expect(page.locator(".firing-plane .new")).to_have_count(0)
    press(page, "Step")
    expect(page.locator("ol.proof")).to_contain_text("column = row = −0.6667")
    expect(page.locator(".firing-plane")).to_contain_text("θ = 70.53°")
    old, new = (page.locator(f".firing-plane .{name}").bounding_box() for name in ("old", "new"))
    assert new["x"] > old["x"] + 50 and new["y"] > old["y"] + 30


def test_a_switch_breaks_a_condition_and_next_goes_to_the_rise(visit):
    page = visit("theorem")
    checklist = page.locator('[data-panel="checklist"]')
    expect(checklist).to_contain_text("Theorem 3.1 applies")
    with new_scene(page):
        page.get_by_text("Negative self-weight", exact=True).click()
    expect(checklist).to_contain_text("✗ C")
    press(page, "Next rise")
    expect(position(page)).to_have_value("9")
    expect(caption(page)).to_contain_text("The energy rose")
