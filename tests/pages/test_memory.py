"""Uploads, tables and bad settings on the memory page."""

import io

from PIL import Image

from lessons.memory import storing
from tests.pages.driver import checked, open_page, problems, settings_of
from tests.pages.test_widrow_hoff import press

PAGE = "memory"


def left_half_black():
    picture, file = Image.new("L", (40, 40), 255), io.BytesIO()
    picture.paste(0, (0, 0, 20, 40))
    picture.save(file, "PNG")
    return file.getvalue()


def test_pictures_are_previewed_inverted_and_added_despite_a_bad_one():
    app = open_page(PAGE)
    uploader = next(widget for widget in app.file_uploader if "pictures" in widget.label)
    files = [
        ("broken.png", left_half_black()[:50], "image/png"),
        ("<i>half.png", left_half_black(), "image/png"),
    ]
    checked(uploader.set_value(files).run())
    assert "broken.png" in problems(app)[0]
    assert any("&lt;i&gt;half" in html.proto.body for html in app.get("html"))
    checked(app.toggle(f"{PAGE}:invert").set_value(True).run())
    settings = settings_of(press(app, "Add the pictures"), PAGE)
    assert settings.names == [*"ACHTZ", "<i>half"] and settings.target == 5
    assert settings.cells[5].tolist() == ([0] * 5 + [1] * 5) * 10
    assert settings_of(open_page(PAGE), PAGE).own == ()


def test_forgetting_one_pattern_but_not_the_last():
    app = open_page(PAGE)
    checked(app.multiselect(f"{PAGE}:stored").unselect("C").run())
    checked(app.multiselect(f"{PAGE}:stored").set_value([]).run())
    assert "1 to 200 patterns" in problems(app)[0]
    assert settings_of(app, PAGE).stored == tuple("AHTZ")


def test_asymmetric_weights_are_used_as_they_are_and_flagged():
    app = open_page(PAGE)
    app.text_area(f"{PAGE}:weights:table").set_value("0 -1\n0.5 0")
    settings = settings_of(press(app, "Use these weights"), PAGE)
    assert (settings.rule, settings.weights) == ("given", ((0, -1), (0.5, 0)))
    assert any("Your weights are not symmetric" in html.proto.body for html in app.get("html"))


def test_projection_brings_its_neurons_and_gives_way_to_others():
    app = open_page(PAGE)
    checked(app.selectbox(f"{PAGE}:rule").set_value("projection").run())
    assert settings_of(app, PAGE).kind == "bipolar"
    checked(app.selectbox(f"{PAGE}:show").set_value("compare").run())  # where no rule can be chosen
    checked(app.segmented_control(f"{PAGE}:kind").set_value("binary").run())
    assert (settings_of(app, PAGE).kind, settings_of(app, PAGE).rule) == ("binary", "widrow-hoff")


def test_the_server_keeps_the_network_and_offers_the_margin():
    app = open_page(PAGE, {"rule": "trained", "random": "2", "pattern_seed": "123", "v": "1"})
    assert not storing.untrained(settings_of(app, PAGE))
    assert settings_of(press(app, "Retrain with the margin"), PAGE).rule == "widrow-hoff"
