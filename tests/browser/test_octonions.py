"""The table, the Fano plane and the calculator, in a browser."""

from playwright.sync_api import expect

from tests.browser.harness import caption, new_scene


def test_the_table_and_the_plane_light_up_together(visit):
    page = visit("octonions")
    with new_scene(page):
        page.locator('[data-panel="table"] [data-click="36"]').click()
    expect(page.get_by_role("button", name="Choose i4, now = −i4")).to_be_visible()
    expect(page.locator(".fano-line.lit polygon")).to_have_count(3)

    with new_scene(page):
        page.get_by_role("button", name="Choose i5").click()
    with new_scene(page):
        page.get_by_role("button", name="Choose i7").press("Enter")
    expect(caption(page)).to_contain_text("i5i7 = i4.")
    expect(page.locator("td.firing")).to_have_text("i4")


def test_the_calculator_points_at_a_mistake_and_works_out_a_clicked_part(visit):
    page = visit("octonions?view=calculator&y=i2&v=1")
    x = page.get_by_role("textbox", name="x", exact=True)
    x.fill("3 + 2i8")
    x.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("3 + 2▶i8")
    expect(x).to_have_value("3 + 2i8")
    with new_scene(page):
        x.fill("3 + 2i4")
        x.press("Enter")
    page.locator('[data-panel="order"] [data-click="1"]').click()
    expect(caption(page)).to_contain_text("The i1 part of xy is −x4y2 = −2×1 = −2.")
