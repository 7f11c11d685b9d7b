import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import engine  # noqa: F401 - lets Pillow write HEIC
from tests.browser.harness import caption, choose, new_scene, position, press


def panel(page, name):
    return page.locator(f'[data-panel="{name}"]')


def drawn(page, name):
    return panel(page, name).locator("canvas").evaluate("(canvas) => canvas.toDataURL()")


def test_a_clicked_picture_comes_back_and_a_clicked_pixel_is_plotted(visit):
    page = visit("photos")
    with new_scene(page):
        press(page, "rocket")
    assert drawn(page, "state") == drawn(page, "probe") != drawn(page, "memory")
    page.keyboard.press("End")
    expect(caption(page)).to_contain_text("“rocket” is back")
    assert drawn(page, "state") == drawn(page, "memory")
    end = position(page).input_value()
    panel(page, "probe").locator("canvas").click(position={"x": 2, "y": 2})
    expect(panel(page, "components")).to_contain_text("Pixel 1 ")
    expect(position(page)).to_have_value(end)


def test_a_scribble_becomes_the_probe(visit):
    page = visit("photos")
    with new_scene(page):
        choose(page, "Damage", "Scribble")
    page.get_by_role("button", name="Draw").click()
    press(page, "Wipe clean")
    expect(caption(page)).to_contain_text("with 0 pixels painted over")
    box = page.locator(".hl-pad").bounding_box()
    page.mouse.move(box["x"] + 2, box["y"] + box["height"] / 3)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 2, box["y"] + box["height"] / 3)
    page.mouse.up()
    expect(caption(page)).to_contain_text("with 96 pixels painted over")


def test_a_phone_picture_is_recalled_and_no_other_viewer_sees_it(visit):
    heic = io.BytesIO()
    coarse = np.random.default_rng(0).integers(256, size=(6, 8, 3), dtype=np.uint8)
    Image.fromarray(coarse).resize((400, 300)).save(heic, "HEIF")
    contents = {"<u>me.heic": heic.getvalue(), "empty.png": b"", "notes.jpg": b"no picture"}
    page = visit("photos")
    page.get_by_role("button", name="Pictures").first.click()
    page.get_by_test_id("stPopoverBody").locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "image/*", "buffer": content} for name, content in contents.items()]
    )
    expect(page.get_by_role("alert").filter(has_text="“empty.png”. It is empty.")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text="“notes.jpg”. It is not a whole")).to_be_visible()
    expect(panel(page, "strip").locator("img")).to_have_count(9)
    position(page).fill(position(page).get_attribute("max"))
    expect(caption(page)).to_contain_text("“<u>me” is back")

    other = visit(page.url)
    expect(panel(other, "strip").locator("img")).to_have_count(8)
    expect(other.get_by_text("Please add again: <u>me.heic")).to_be_visible()

    with new_scene(page):
        page.keyboard.press("Escape")
        press(page, "cat")
    with new_scene(page):
        page.go_back()
    expect(caption(page)).to_contain_text("The probe is “<u>me”")
