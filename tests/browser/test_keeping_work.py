"""A screen comes back: from the address, a link, a file and an offline copy, and after a server restart."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import caption, choose, new_scene, position, press, serving, wait_for_player


def edited(page):
    """Two competing memories, from another start, one firing in."""
    with new_scene(page):
        choose(page, "Example", "Two competing memories")
    with new_scene(page):
        page.get_by_label("Start state").fill("[1, 1, 1]")
        page.keyboard.press("Enter")
    press(page, "Step")
    return page


def shared_link(page):
    press(page, "Share")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    return page.get_by_role("dialog").locator("code").inner_text()


def saved(page, button, path):
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name=button).click()
    download.value.save_as(path)
    return path


def test_settings_survive_a_reload_a_page_switch_and_every_mode(visit):
    page = edited(visit("three-neurons"))
    page.reload()
    expect(caption(page)).to_contain_text("starts in state 111")
    page.get_by_role("link", name="CV-OHNN").click()
    expect(caption(page)).to_contain_text("octonion")
    page.get_by_role("link", name="Three neurons").click()
    expect(caption(page)).to_contain_text("starts in state 111")
    expect(page).to_have_url(re.compile("start=111"))
    page.go_back()
    expect(page).to_have_url(re.compile("/three-neurons$"))  # not this query on the other page's path
    expect(caption(page)).to_contain_text("starts in state 111")

    page.get_by_role("radio", name="Exercises").click()
    expect(page.get_by_label("Your prediction")).to_be_visible()
    page.get_by_role("radio", name="Free play").click()
    with new_scene(page):
        page.get_by_text("Cover the answers").click()
    expect(page.get_by_label("Start state")).to_have_value("111")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_browsers_back_button_undoes_a_change(visit):
    page = edited(visit("three-neurons"))
    page.go_back()
    expect(page.get_by_label("Start state")).to_have_value("110")
    page.go_back()
    expect(page.locator("[data-panel=network]")).to_contain_text("w12 = −0.4")
    page.go_forward()
    expect(page.locator("[data-panel=network]")).to_contain_text("w12 = −1")


def test_a_shared_link_opens_the_same_screen_and_position(visit):
    page = edited(visit("three-neurons"))
    other = visit(shared_link(page))
    expect(position(other)).to_have_value("1")
    expect(caption(other)).to_have_text(caption(page).text_content())


def test_a_lesson_file_opens_its_lesson_from_any_other(visit, tmp_path):
    page = edited(visit("three-neurons"))
    shared_link(page)
    file = saved(page, "Save a lesson file", tmp_path / "saved.json")
    other = visit("cv-ohnn")
    other.get_by_role("tab", name="Files and Python").click()
    other.get_by_role("tabpanel").locator("input[type=file]").set_input_files(file)
    expect(caption(other)).to_have_text(caption(page).text_content())


def test_an_offline_copy_plays_without_any_network(visit, tmp_path):
    page = visit("cv-ohnn")
    position(page).fill("30")
    shared_link(page)
    copy = visit(saved(page, "Save for offline", tmp_path / "run.html").as_uri(), offline=True)
    expect(caption(copy)).to_have_text(caption(page).text_content())
    expect(copy.locator("[data-panel=components] .js-line")).to_have_count(8)
    expect(copy.get_by_role("button", name="Share")).to_be_hidden()
    expect(copy.get_by_text("Click a column")).to_be_hidden()
    copy.keyboard.press("End")
    expect(caption(copy)).to_contain_text("recalled exactly")


def test_a_table_downloads_as_csv(visit):
    page = visit("three-neurons")
    page.get_by_role("tab", name="Files and Python").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Weights (CSV)").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1] == '"into 1",0.0,-0.4,0.2'


def test_a_deep_link_works_on_a_cold_server_under_a_prefix_and_outlives_it(visit):
    with serving(prefix="course/lab") as (base, _):
        page = visit(f"{base}cv-ohnn?noise=10&seed=5&v=1")
        expect(caption(page)).to_contain_text("5 neurons replaced")
        assert shared_link(page).startswith(f"{base}cv-ohnn?")
        page.keyboard.press("Escape")
        page.get_by_label("Speed").select_option("0.25")
        press(page, "Play")
    expect(position(page)).not_to_have_value(position(page).input_value())

    with serving(prefix="course/lab", port=int(base.split(":")[2].split("/")[0])):
        page.reload()
        wait_for_player(page)
        expect(caption(page)).to_contain_text("5 neurons replaced")


@pytest.mark.skipif("sys.platform != 'linux'", reason="needs a second loopback address")
def test_a_class_gets_an_address_that_it_can_reach(visit):
    with serving("--classroom", "127.0.0.2", host="127.0.0.2") as (base, server):
        assert f"Give your class this address: {base}" in server.stdout.readline() + server.stdout.readline()
        page = visit(f"{base}three-neurons")
        assert shared_link(page).startswith(f"{base}three-neurons?")
        expect(page.get_by_text("this computer only")).to_have_count(0)
