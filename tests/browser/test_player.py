"""The player's controls and keys, mostly on the CV-OHNN lesson."""

from playwright.sync_api import expect

from tests.browser.harness import caption, choose, new_scene, position, press


def test_buttons_and_keys_move_the_position(visit):
    page = visit("cv-ohnn")
    for name, reached in (("Step", 1), ("Step", 2), ("Back", 1), ("Next sweep", 48), ("Restart", 0)):
        press(page, name)
        expect(position(page)).to_have_value(str(reached))
    last = position(page).get_attribute("max")
    for key, reached in (
        ("ArrowRight", 1),
        ("Shift+ArrowRight", 48),
        ("ArrowLeft", 47),
        ("End", last),
        ("Home", 0),
    ):
        page.keyboard.press(key)
        expect(position(page)).to_have_value(str(reached))
    page.keyboard.press("Space")
    expect(position(page)).not_to_have_value("0")
    expect(caption(page)).to_have_attribute("aria-live", "off")
    press(page, "Pause")
    expect(caption(page)).to_have_attribute("aria-live", "polite")


def test_keys_typed_into_a_field_do_not_step(visit):
    page = visit("cv-ohnn")
    page.get_by_label("Noise %").press("ArrowRight")
    page.keyboard.press("End")
    expect(position(page)).to_have_value("0")


def test_a_view_setting_keeps_the_position_and_a_run_setting_resets_it(visit):
    page = visit("cv-ohnn")
    position(page).fill("100")
    board = page.locator("[data-panel=heat] .hl-board")
    with new_scene(page):
        board.click(position={"x": board.bounding_box()["width"] - 3, "y": 10})
    expect(page.locator("[data-panel=components] .hl-title")).to_contain_text("Neuron 48")
    with new_scene(page):
        board.press("ArrowLeft")
        board.press("Enter")
    expect(page.locator("[data-panel=components] .hl-title")).to_contain_text("Neuron 47")
    expect(position(page)).to_have_value("100")
    with new_scene(page):
        choose(page, "Weights", "Hebb")
    expect(position(page)).to_have_value("0")


def test_the_curtain_hides_what_lies_ahead(visit):
    page = visit("cv-ohnn")
    position(page).fill("24")
    energy = page.locator("[data-panel=energy]")
    curve, sheet, head = (
        energy.locator(part).bounding_box() for part in (".js-line", ".hl-curtain > div", ".hl-head")
    )
    assert curve["x"] < sheet["x"] < curve["x"] + curve["width"] / 4
    assert abs(head["x"] + head["width"] / 2 - sheet["x"]) < 2
    energy.hover()
    expect(energy.locator(".hovertext")).to_have_count(0)
    expect(page.locator(".hl-verdict")).to_be_empty()


def test_the_two_neuron_example_by_hand(visit):
    page = visit("cv-ohnn")
    with new_scene(page):
        choose(page, "Example", "Two neurons, by hand")
    for neuron, v, energy in (
        (1, "0.5 + i5 + i7", "−1.583333"),
        (2, "−0.333i1 − 0.333i2 + 1.333i3", "−1.664214"),
    ):
        with new_scene(page):
            press(page, f"Fire {neuron}")
        expect(page.locator("[data-slot=v]")).to_have_text(f"v = {v}")
        expect(caption(page)).to_contain_text(f"E = {energy}")
    expect(caption(page)).to_contain_text("Stable")


def test_the_start_page_plays_unless_motion_is_reduced(visit):
    expect(position(visit(""))).not_to_have_value("0")
    still = visit("", reduced_motion="reduce")
    expect(still.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(position(still)).to_have_value("0")


def test_a_clicker_steps_the_run_and_then_the_guide(visit):
    page = visit("three-neurons?guide=3&present=1")
    expect(page.get_by_text("3 of 7: The state table")).to_be_visible()
    expect(page.get_by_text("The outputs together")).to_have_count(0)
    for _ in range(3):
        page.keyboard.press("PageDown")
    expect(caption(page)).to_contain_text("Stable")
    with new_scene(page):
        page.keyboard.press("PageDown")
    expect(page.get_by_text("4 of 7")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(page.get_by_text("3 of 7")).to_be_visible()
