import io

import numpy as np
from PIL import Image

from lessons.photos.settings import Photos
from lessons.screen import Screen, to_query
from tests.pages.driver import checked, open_page, problems, settings_of


def png(name, seed):
    file = io.BytesIO()
    Image.fromarray(np.random.default_rng(seed).integers(256, size=(9, 12, 3), dtype=np.uint8)).save(
        file, "PNG"
    )
    return name, file.getvalue(), "image/png"


def upload(app, *files):
    uploader = next(widget for widget in app.file_uploader if widget.key.startswith("photos:uploads"))
    return checked(uploader.set_value(list(files)).run())


def test_bad_files_are_named_and_good_ones_survive_presets_until_removed():
    cut = ("cut.png", png("", 2)[1][:200], "image/png")
    app = upload(open_page("photos"), png("mine.png", 1), cut, png("again.png", 1))
    assert [message.split("”")[0] for message in problems(app)] == ["Cannot read “cut.png", "“again.png"]
    assert settings_of(app, "photos").picture == "mine.png"
    assert (app.query_params["uploads"], app.query_params["missing"]) == ("[]", '["mine.png"]')
    checked(app.selectbox("photos:preset").set_value("Half a cat").run())
    assert settings_of(app, "photos").names[-1] == "mine.png"
    checked(app.button("photos:remove:mine.png").click().run())
    assert not settings_of(app, "photos").uploads and "missing" not in app.query_params


def test_built_in_pictures_come_and_go_but_one_stays():
    app = open_page("photos", to_query(Screen("photos", Photos().storing(("cat",), ()))))
    checked(app.checkbox("photos:store:cat").uncheck().run())
    assert problems(app) == ["At least one picture must stay stored."]
    checked(app.checkbox("photos:store:coins").check().run())
    checked(app.checkbox("photos:store:cat").uncheck().run())
    assert (settings_of(app, "photos").names, settings_of(app, "photos").picture) == (["coins"], "coins")
