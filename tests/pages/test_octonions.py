"""Typing into the calculator."""

from tests.pages.driver import checked, open_page, problems, settings_of


def test_a_mistake_is_pointed_at_and_the_text_stays_until_it_is_corrected():
    app = open_page("octonions", {"view": "calculator", "v": "1"})
    before = settings_of(app, "octonions")
    checked(app.text_input("octonions:y").set_value("2 + <b>i3").run())
    assert problems(app) == ["“2 + ▶<b>i3”: “<” does not belong here. Write a sum such as 1 + 2 i1."]
    assert app.text_input("octonions:y").value == "2 + <b>i3"
    assert settings_of(app, "octonions") == before

    checked(app.text_input("octonions:y").set_value("2 + i3").run())
    assert not problems(app)
    assert settings_of(app, "octonions") == before.but(y="2 + i3")


def test_the_factors_can_be_reversed():
    app = open_page("octonions")
    checked(app.button("octonions:Reverse the factors").click().run())
    assert settings_of(app, "octonions").units == (2, 1)
