"""The memory lesson in a real browser."""

from playwright.sync_api import expect

from tests.browser.harness import caption, new_scene


def test_pick_a_memory_then_flip_and_paint_its_pixels(visit):
    page = visit("memory?noise=0&v=1")
    with new_scene(page):
        page.locator("[data-panel=gallery] [data-click='2']").click()
    expect(caption(page)).to_contain_text("The probe is “H”, with no damage.")
    with new_scene(page):
        page.locator("[data-panel=probe] canvas").click(position={"x": 5, "y": 5})
    expect(caption(page)).to_contain_text("Wrong pixels: 1,")

    page.get_by_role("button", name="Probe").first.click()
    pad = page.get_by_role("application", name="Probe. Arrow keys move, space")
    with new_scene(page):
        pad.drag_to(pad, source_position={"x": 250, "y": 10}, target_position={"x": 250, "y": 250})
    expect(caption(page)).to_contain_text("Wrong pixels: 11,")
    page.keyboard.press("Escape")
    page.get_by_role("slider", name="Position").press("End")
    expect(caption(page)).to_contain_text("Recalled “H” exactly")


def test_the_rules_run_side_by_side(visit):
    page = visit("memory?guide=5")
    results = page.locator("[data-panel=results]")
    expect(page.locator(".hl-grid")).to_have_count(6)
    expect(results).not_to_contain_text("Recalled")
    page.keyboard.press("End")
    expect(results.get_by_role("row", name="Hebb")).to_contain_text("A spurious state")
    expect(results.get_by_role("row", name="Projection")).to_contain_text("Recalled “A” exactly")


def test_stability_is_in_view_while_presenting(visit):
    page = visit("memory?present=1&guide=4")
    expect(page.locator("[data-panel=gallery]").get_by_text("✗ unstable")).to_be_in_viewport(ratio=1)
