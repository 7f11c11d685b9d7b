"""Links and lesson files that are damaged, out of range or hostile."""

import base64
import json
import zlib
from urllib.parse import parse_qsl, urlencode

import numpy as np
import pytest

from lessons.catalogue import TITLES, lesson_at
from lessons.screen import Screen, from_file, from_query, to_file, to_query
from lessons.three_neurons import ThreeNeurons

SCREEN = Screen("three-neurons", ThreeNeurons().resized(8).but(seed=12), position=3)


def test_a_link_cut_short_anywhere_is_noticed():
    link = urlencode(to_query(SCREEN))
    for length in range(1, len(link)):
        with pytest.raises(ValueError, match=r"cut short|version"):
            from_query("three-neurons", dict(parse_qsl(link[:length], keep_blank_values=True)))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seed": "-3"}, "“seed” cannot be -3"),
        ({"seed": "many"}, "“seed” is damaged"),
        ({"order": "sideways"}, "“order” cannot be 'sideways'"),
        ({"start": "1"}, "8 digits"),
        ({"sede": "1"}, "no setting called “sede”"),
        ({"at": "1.5"}, "“at” must be a whole number"),
        ({"guide": "99"}, "“guide” must be a whole number from 0 to 7"),
        ({"v": "2"}, "format version"),
        (
            {"weights.z": base64.urlsafe_b64encode(zlib.compress(b"[" + b"0," * 10**7 + b"0]")).decode()},
            "damaged",
        ),
    ],
)
def test_a_bad_link_says_what_is_wrong(change, message):
    with pytest.raises(ValueError, match=message):
        from_query("three-neurons", to_query(SCREEN) | change)


def test_what_mail_programs_add_to_a_link_is_ignored():
    assert from_query("three-neurons", to_query(SCREEN) | {"utm_source": "mail", "fbclid": "x"}) == SCREEN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(encoding):
    text = json.dumps(json.loads(to_file(SCREEN)), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert from_file(text.encode(encoding)) == SCREEN


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not complete JSON"),
        (b"\x89PNG\r\n", "not complete JSON"),
        (b"[" * 100_000, "not complete JSON"),
        (b"[1]", "not a Hopfield Lab lesson file"),
        (b'{"format": "hopfield-lab", "lesson": ["os"]}', "names no lesson"),
        (b'{"format": "hopfield-lab", "lesson": "three-neurons", "settings": {}}', "missing"),
        (b" " * 5_000_001, "5 MB at most"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_says_what_is_wrong(content, message):
    with pytest.raises(ValueError, match=message):
        from_file(content)


@pytest.mark.parametrize("address", TITLES)
def test_random_damage_gives_a_screen_or_a_plain_message(address):
    rng, refused = np.random.default_rng(1), 0
    screen = Screen(address, list(lesson_at(address).presets.values())[1])
    readers = {
        to_file(screen): lambda text: from_file(text.encode()),
        urlencode(to_query(screen)): lambda text: from_query(address, dict(parse_qsl(text))),
    }
    for text, read in readers.items():
        for _ in range(300):
            at = rng.integers(len(text))
            insert = rng.choice(["", "9" * 30, "-", "NaN", "1e999", "[", '"', "null", "\0", "é", "&", "="])
            try:
                assert read(text[:at] + insert + text[at + rng.integers(3) :]).address == address
            except ValueError as error:
                assert type(error) is ValueError
                refused += 1
    assert refused > 300
