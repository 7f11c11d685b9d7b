"""Links and lesson files of each released format must go on giving the same runs. Never edit the samples."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from lessons.catalogue import TITLES, lesson_at
from lessons.lesson import unwatched
from lessons.screen import from_file, from_query
from tests.reading import summary_of

SAVED = Path(__file__).parents[1] / "saved"
SAMPLES = json.loads((SAVED / "runs-v1.json").read_text(encoding="utf-8"))


def test_every_lesson_has_a_sample_link():
    assert {
        re.match(r"/([\w-]+)", sample["link"])[1] for sample in SAMPLES.values() if "link" in sample
    } == set(TITLES)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_run(name):
    sample, screen = SAMPLES[name], from_file((SAVED / name).read_bytes())
    if "link" in sample:
        link = urlsplit(sample["link"])
        assert from_query(link.path.strip("/"), dict(parse_qsl(link.query, keep_blank_values=True))) == screen
    summary = summary_of(lesson_at(screen.address).build(screen.settings, unwatched), screen.position)
    assert summary == pytest.approx(sample["run"], rel=1e-3, abs=1e-5)
