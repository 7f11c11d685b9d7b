"""The package, installed outside the checkout."""

import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from lessons.catalogue import TITLES
from tests.browser.harness import ROOT, serving

pytestmark = pytest.mark.installs
HEADLESS = """
import sys
from hopfield_lab import engine
print(engine.BinaryNetwork([[0, -1], [-1, 0]]).recall([1, 1], "cyclic").final, "streamlit" in sys.modules)
"""


def output(*command, folder):
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_serves_every_lesson_from_any_folder(visit, programs, tmp_path, source):
    pip = (programs / "python", "-m", "pip", "--quiet")
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        output(*pip, "wheel", "--no-deps", ROOT, folder=tmp_path)
        [package] = tmp_path.glob("*.whl")
    output(*pip, "uninstall", "--yes", "hopfield-lab", folder=tmp_path)
    output(*pip, "install", package, folder=tmp_path)

    assert output(programs / "python", "-c", HEADLESS, folder=tmp_path) == "[0 1] False\n"
    with serving(command=[programs / "hopfield-lab"], folder=tmp_path) as (base, _):
        for address, title in TITLES.items():
            page = visit(base + address)
            expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
            expect(page.get_by_role("button", name="Deploy")).to_have_count(
                0
            )  # our configuration is in force
            page.close()
        page = visit(base + "three-neurons")
        page.get_by_role("tab", name="Files and Python").click()
        page.get_by_text("Show the Python").click()
        script = page.get_by_test_id("stCode").locator("code").text_content()
        assert "stable after 3 steps" in output(programs / "python", "-c", script, folder=tmp_path)
