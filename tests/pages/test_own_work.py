"""Presets, guides, bad settings and bad tables never cost the viewer their work."""

from tests.pages.driver import checked, open_page, problems, settings_of

PASTED = "Weights\n;a;b\na;0;−0,5\nb;0,25;0\n"


def paste(app, text):
    app.text_area("three-neurons:weights:table").set_value(text)
    return checked(next(button for button in app.button if button.label == "Use these weights").click().run())


def test_pasted_weights_are_at_hand_after_a_preset_and_the_guide():
    app = paste(open_page("three-neurons"), PASTED)
    own = settings_of(app, "three-neurons")
    assert own.weights == ((0, -0.5), (0.25, 0))
    app.selectbox("three-neurons:preset").set_value("Two competing memories").run()
    app.segmented_control("mode").set_value("Guide").run()
    app.segmented_control("mode").set_value("Free play").run()
    app.selectbox("three-neurons:preset").set_value("Your settings 1").run()
    assert settings_of(checked(app), "three-neurons") == own


def test_a_bad_table_gets_a_message_and_changes_nothing():
    app = paste(paste(open_page("three-neurons"), PASTED), "0 4 2\n3 4 5.5")
    assert "square" in problems(app)[0]
    assert settings_of(app, "three-neurons").weights == ((0, -0.5), (0.25, 0))
    assert app.text_area("three-neurons:weights:table").value == "0 4 2\n3 4 5.5"


def test_a_refused_number_goes_back_to_the_value_in_force():
    app = open_page("cv-ohnn")
    checked(app.number_input("cv-ohnn:n").set_value(300).run())
    assert problems(app) == ["This lesson takes 2 to 256 neurons."]
    assert app.number_input("cv-ohnn:n").value == 48


def test_a_message_quotes_a_link_as_text():
    app = open_page("cv-ohnn", {"rule": "<img src=x>", "v": "1"})
    assert "<img src=x>" in problems(app)[0]
    assert not any("<img src=x>" in html.proto.body for html in app.get("html"))


def test_the_address_brings_back_an_exercise():
    app = open_page("three-neurons", {"exercise": "4", "number": "7"})
    checked(next(button for button in app.button if button.label == "Another one").click().run())
    again = open_page("three-neurons", dict(app.query_params))
    assert again.selectbox("three-neurons:exercise:kind").value == "The energy of a state"
    assert again.number_input("three-neurons:exercise:seed").value == 8


def test_weights_dropped_with_a_neuron_stay_at_hand():
    app = paste(open_page("three-neurons"), "0 .5 .6\n.5 0 .7\n.6 .7 0")
    app.number_input("three-neurons:size").set_value(2).run()
    app.selectbox("three-neurons:preset").set_value("Your settings 1").run()
    assert settings_of(checked(app), "three-neurons").weights[2] == (0.6, 0.7, 0)
