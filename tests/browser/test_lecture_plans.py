"""Every link in the lecture plans opens."""

import re

import pytest
from playwright.sync_api import expect

from lessons.catalogue import TITLES
from tests.browser.harness import ROOT

PLANS = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
LINKS = dict(re.findall(r"^\[(.+)\]: http://localhost:8501/(\S+)$", PLANS, re.MULTILINE))


def test_every_screen_of_the_plans_has_a_link():
    assert set(re.findall(r"\[([^]]+)\]\[\]", PLANS)) == set(LINKS) != set()


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_for_presenting(visit, name):
    page = visit(LINKS[name])
    expect(page.get_by_role("heading", name=TITLES[LINKS[name].split("?")[0]], exact=True)).to_be_visible()
    expect(page.locator(".hl-present")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
