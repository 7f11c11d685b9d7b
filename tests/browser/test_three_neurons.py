from playwright.sync_api import expect

from tests.browser.harness import caption, choose, new_scene, position, press


def fire(page, neuron):
    with new_scene(page):
        press(page, f"Fire neuron {neuron}")


def test_the_notes_example_is_fire_back_fire_back_fire(visit):
    page = visit("three-neurons")
    for neuron, result in ((1, "110 → 010"), (2, "110 → 100"), (3, "110 → 111")):
        fire(page, neuron)
        expect(caption(page)).to_contain_text(result)
        expect(page.locator("tr.current th")).to_have_text(result[-3:])
        expect(page.locator("[data-panel=states] .current")).to_have_text(result[-3:])
        press(page, "Back")
    expect(caption(page)).to_contain_text("starts in state 110")


def test_a_neuron_fires_from_the_keyboard_and_keeps_the_focus(visit):
    page = visit("three-neurons")
    neuron = page.get_by_role("button", name="Fire neuron 3")
    with new_scene(page):
        neuron.press("Enter")
    expect(caption(page)).to_contain_text("s3 = 0.2×1 + 0.5×1 + 0×0 = 0.7")
    expect(neuron).to_be_focused()


def test_covered_answers_are_revealed_one_by_one_and_stay_revealed(visit):
    page = visit("three-neurons")
    press(page, "Step")
    with new_scene(page):
        page.get_by_text("Cover the answers").click()
    expect(position(page)).to_have_value("1")
    assert "−0.4" not in caption(page).inner_text()
    entry = page.locator("[data-part=c6-0]")
    assert "010" not in entry.inner_text()
    entry.get_by_role("button", name="Reveal").click()
    fire(page, 3)
    assert "010" in entry.inner_text()
    assert "100" not in page.locator("[data-part=c6-1]").inner_text()


def test_a_bad_start_state_gets_a_message_and_the_work_stays(visit):
    page = visit("three-neurons")
    with new_scene(page):
        choose(page, "Firing order", "All at once")
    page.get_by_label("Start state").fill("12")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("A state is 3 digits, each 0 or 1.")
    expect(page.get_by_label("Start state")).to_have_value("12")
    press(page, "Step")
    expect(caption(page)).to_contain_text("110 → 001")


def test_editing_a_weight_keeps_the_matrix_symmetric(visit):
    page = visit("three-neurons")
    page.get_by_role("button", name="Weights", exact=True).click()
    editor = page.get_by_test_id("data-grid-canvas")
    expect(editor).to_be_visible()
    editor.focus()
    page.wait_for_timeout(300)
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key, delay=100)
    with new_scene(page):
        page.locator("#portal textarea").fill("0,7")
        page.keyboard.press("Enter", delay=100)
    expect(page.locator("[data-panel=network]")).to_contain_text("w12 = 0.7")
    expect(caption(page)).to_contain_text("−½ × 2 × 0.7 = −0.7")


def test_the_covers_of_the_energies_all_look_alike(visit):
    page = visit("three-neurons?covered=true&v=1")
    covers = page.locator("[data-panel=table] td:last-child .covered").all()
    assert len(covers) == 8 and len({round(cover.bounding_box()["width"]) for cover in covers}) == 1
