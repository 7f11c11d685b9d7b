import io
import math
import re

import numpy as np
import pytest
from PIL import Image

import engine
from engine.tables import parse_table
from lessons.lesson import unwatched
from lessons.photos import LESSON, teaching
from lessons.photos.album import album_of, pictures_of, with_built_in, with_upload, without_upload
from lessons.photos.ending import ending_of
from lessons.photos.run import recall
from lessons.photos.scene import GREY, build
from lessons.photos.settings import BUILT_IN, Photos
from lessons.photos.words import verdict
from lessons.scene import Click
from lessons.screen import Screen, from_file, from_query, to_file, to_query
from lessons.text import plain
from tests.reading import caption_at, grid_at, last_frame, run_script

FULL = pictures_of(Photos(), 64)


def as_file(picture, name):
    file = io.BytesIO()
    Image.fromarray(np.asarray(picture, np.uint8)).save(file, "PNG")
    file.name = name
    return file


def adding(settings, *pictures):
    for index, picture in enumerate(pictures):
        settings = with_upload(settings, as_file(picture, f"own{index}.png"))
    return settings


def only(pictures):
    first = adding(Photos().storing(("coins",), ()), pictures[0])
    return adding(first.storing((), first.uploads), *pictures[1:])


def blotches(seed, size=64):
    coarse = np.random.default_rng(seed).integers(256, size=(6, 6, 3), dtype=np.uint8)
    return np.array(Image.fromarray(coarse).resize((size, size), Image.Resampling.BICUBIC))


def shown(scene, panel, frame):
    cells = grid_at(scene.panels[panel], frame)
    return np.stack([cells >> shift & 255 for shift in (0, 8, 16)], axis=-1).astype(int)


def numbers(text):
    return [float(found) for found in re.findall(r"-?\d+\.?\d*(?:e-?\d+)?", text.replace("−", "-"))]


def said(scene):
    return plain(" ".join([scene.verdict, *scene.notes]))


@pytest.mark.parametrize(
    "name", ["A ruined photo returns", "Half a cat", "Scribbled on", "Drowned in noise", "4,096 neurons"]
)
def test_these_presets_bring_the_picture_back_on_screen(name):
    settings = LESSON.presets[name]
    scene, original = build(settings), pictures_of(settings, settings.size)[settings.picture]
    assert np.array_equal(shown(scene, "memory", 0), original)
    assert np.array_equal(shown(scene, "probe", 0), shown(scene, "state", 0))
    assert np.abs(shown(scene, "probe", 0) - original).mean() > 20
    assert np.array_equal(shown(scene, "state", last_frame(scene)), original)
    assert f"✓ “{settings.picture}” is back: every pixel is exact" in said(scene)
    assert np.array_equal(scene.timeline.steps[: settings.n + 1], np.arange(settings.n + 1))
    assert scene.timeline.clock[settings.n] > scene.timeline.clock[-1] / 2


UNSEEN = np.array([blotches(seed) for seed in range(8)])
BANDS = np.array([(200, 16, 46), (255, 255, 255), (0, 50, 160), (0, 140, 70)])
FLAGS = np.array([np.tile(BANDS[[0, 1, k]].repeat([21, 22, 21], 0), (64, 1, 1)) for k in (0, 2, 3)])
SETS = {
    "colour": UNSEEN,
    "grey": UNSEEN[..., [0, 0, 0]],
    "dark": UNSEEN // 4,
    "black and white": 255 * (UNSEEN[..., [0, 0, 0]] > 128),
    "flags": [*FLAGS, *FLAGS.swapaxes(1, 2)],
}


@pytest.mark.parametrize("kind", SETS)
def test_uploads_come_back_from_forty_percent_replaced(kind):
    settings = only(SETS[kind]).but(amount=40)
    scene = build(settings)
    error = np.abs(shown(scene, "state", last_frame(scene)) - album_of(settings).memory).max()
    assert error <= (6 if kind == "flags" else 2)


def test_the_caption_comes_out_by_hand():
    scene, run = build(Photos()), recall(Photos())
    heard, state, energy = (numbers(line) for line in caption_at(scene, 5).split("\n"))
    pixel, v, length = int(heard[0]) - 1, np.array(heard[1:9]), heard[9]
    assert v == pytest.approx(run.network.potentials(run.trace.state_at(4))[pixel], abs=5e-4)
    assert state[:8] == pytest.approx(v / length, abs=3e-3)
    u = run.code.rotations[pixel].T @ v
    channels = [255 * (math.degrees(math.atan2(u[k + 1], u[k])) / 324 + 0.5) for k in (0, 2, 4)]
    assert state[8:] == pytest.approx(channels, abs=1) == shown(scene, "state", 5)[divmod(pixel, 32)].tolist()
    assert energy[-1] == pytest.approx(run.network.energy(run.trace.state_at(5)), abs=1e-6)


def test_hidden_pixels_are_grey_until_they_fire():
    settings = teaching.HALF_HIDDEN.but(order="cyclic")
    scene = build(settings)
    grey = (shown(scene, "state", 10 * 32) == GREY).all(axis=-1)
    assert grey[10:, 16:].all() and grey.sum() == 22 * 16
    assert scene.panels["overlaps"].figure["data"][0]["y"][0] == pytest.approx(0.5, abs=0.03)


def test_each_damage_is_as_large_as_it_says():
    original = album_of(Photos()).memory.astype(int)

    def probe(**changes):
        return shown(build(Photos().but(**changes)), "probe", 0)

    assert (probe(amount=40) != original).any(axis=-1).sum() == 410
    unclipped = (original > 60) & (original < 195)
    assert (probe(damage="noise", amount=5) - original)[unclipped].std() == pytest.approx(12.75, rel=0.07)
    painted = (probe(damage="scribble", scribble="0" * 33 + "1" + "0" * 990) != original).any(axis=-1)
    assert np.argwhere(painted).tolist() == [[1, 1]]


def test_hebb_seems_to_return_then_fails_and_says_why():
    scene, run = build(teaching.HEBB), recall(teaching.HEBB)
    overlap = scene.panels["overlaps"].figure["data"][0]["y"]
    assert overlap.max() > 0.9 and overlap[-1] < 0.2
    assert np.diff(run.trace.energies).max() <= 1e-9
    assert "“astronaut” does not attract" in plain(scene.verdict)
    others, own = run.patterns[1:], run.pattern
    lengths = []
    for pixel in range(0, 1024, 16):
        weights = engine.multiply(others[:, pixel, None], engine.conjugate(others)).sum(axis=0) / 1024
        lengths.append(np.linalg.norm(np.delete(engine.multiply(weights, own), pixel, 0).sum(axis=0)))
    crosstalk = float(re.search(r"mean length ([\d.]+)", said(scene))[1])
    assert crosstalk == pytest.approx(np.mean(lengths), rel=0.1)


def test_hebb_holds_a_single_picture():
    assert "✓" in build(teaching.HEBB.storing(("cat",), ())).verdict


def test_too_much_damage_ends_in_another_picture_though_its_own_attracts():
    scene, run = build(teaching.TOO_MUCH), recall(teaching.TOO_MUCH)
    assert run.network.overlaps(run.trace.probe, run.patterns).argmax() != run.album.index
    assert np.abs(shown(scene, "state", last_frame(scene)) - run.album.stored["cat"]).max() <= 2
    assert "went to “cat” instead" in said(scene) and "does attract" in said(scene)


def test_a_stored_picture_that_does_not_attract_is_named():
    # Swapping halves hides a difference of three pixels from the comparison of pairs.
    cat, rocket = FULL["cat"], FULL["rocket"]
    first, second = np.hstack([cat[:, :32], rocket[:, 32:]]), np.hstack([rocket[:, :32], cat[:, 32:]])
    second[5, 5:8] = np.random.default_rng(0).integers(256, size=(3, 3))
    settings = adding(
        Photos().but(size=64, amount=40, built_in=["astronaut", "cat", "rocket"]), first, second
    )
    run = recall(settings.but(picture="astronaut"))
    assert run.network.is_stable(run.pattern)
    assert "“astronaut” does not attract" in plain(verdict(run, ending_of(run, unwatched)))


def test_flags_that_differ_only_in_the_hidden_stripe_attract_weakly():
    scene = build(only(FLAGS.swapaxes(1, 2)).but(damage="hide", amount=50))
    assert "✗" in scene.verdict and "attracts only weakly" in said(scene)


def test_a_click_plots_a_pixel_without_changing_the_run():
    clicked, position = LESSON.on_click(Photos(), Click("state", 70, 9))
    assert position is None and clicked.digest(of_run=True) == Photos().digest(of_run=True)
    curves = build(clicked.but(unrotated=True)).panels["components"].figure["data"]
    angles = np.radians(324 * (album_of(clicked).memory[2, 6] / 255 - 0.5))
    expected = [f(angle) / math.sqrt(3) for angle in angles for f in (math.cos, math.sin)]
    assert [curve["y"][-1] for curve in curves] == pytest.approx([*expected, 0, 0], abs=2e-3)
    assert clicked.resized(64).pixel == 4 * 64 + 12
    assert LESSON.on_click(Photos(), Click("strip", 2, 9))[0].picture == "coffee"


def test_a_new_probe_reuses_the_network_and_new_pictures_do_not():
    network = recall(Photos()).network
    assert recall(Photos().but(picture="cat", damage="noise", seed=3)).network is network
    assert recall(with_built_in("coins", Photos(), False)).network is not network


def test_progress_only_moves_forward():
    shares = []
    build(adding(Photos(), blotches(77)).but(amount=100), shares.append)
    assert shares == sorted(shares) and len(set(shares)) > 20 and shares[-1] <= 1


def test_a_duplicate_is_refused_and_a_twin_at_the_small_size_is_left_out():
    spotted = FULL["cat"].copy()
    spotted[20:23, 20:23] = 255
    with pytest.raises(ValueError, match=r"“own0\.png” was not added.*same picture as “cat”"):
        adding(Photos(), spotted)
    spotted[20:24, 20:24] = FULL["cat"][20:24, 20:24] // 2
    settings = adding(Photos(), spotted)
    assert len(album_of(settings.resized(64)).stored) == 9
    assert album_of(settings).twins == {"own0.png": "cat"}
    assert "“cat” is back" in said(build(settings)) and "only “cat” is stored" in said(build(settings))
    assert "Much alike" in said(build(settings.resized(64)))


def test_pictures_are_added_and_removed_within_the_limits():
    settings = adding(Photos(), *UNSEEN)
    with pytest.raises(ValueError, match="16 pictures is the limit"):
        adding(settings, blotches(9))
    settings = with_upload(with_built_in("cat", settings, False), as_file(blotches(9), "own0.png"))
    assert settings.picture == "own0 (2).png" and "cat" not in settings.names
    assert without_upload("own0 (2).png", settings).picture == "astronaut"
    with pytest.raises(ValueError, match="At least one"):
        with_built_in("cat", Photos().storing(("cat",), ()), False)


@pytest.mark.parametrize("count", [1, 15, 16])
def test_presets_keep_uploads_and_the_scribble(count):
    mine = only([blotches(seed) for seed in range(count)]).but(scribble="10" * 512)
    kept = teaching.HALF_HIDDEN.keeping(mine)
    assert (kept.uploads, kept.scribble, kept.damage) == (mine.uploads, mine.scribble, "hide")
    assert kept.picture == ("cat" if count < 16 else "own0.png")


def test_uploads_go_into_a_lesson_file_and_stay_out_of_a_link():
    screen = Screen("photos", only(UNSEEN[:2]))
    assert screen.settings.private and from_file(to_file(screen).encode()) == screen
    linked = from_query("photos", to_query(screen))
    assert linked.missing == tuple(screen.settings.names) and linked.settings.names == list(BUILT_IN)


def test_a_file_name_stays_text():
    settings = with_upload(Photos(), as_file(UNSEEN[0], '=1"<u>{k}.png'))
    scene = build(settings)
    titles = [panel.title for panel in scene.panels.values()]
    names = [curve["name"] for curve in scene.panels["overlaps"].figure["data"]]
    markup = [
        scene.verdict,
        *scene.notes,
        *scene.caption.templates,
        scene.panels["strip"].markup,
        *titles,
        *names,
    ]
    assert not any("<u>" in text or '1"<' in text for text in markup)
    assert '“=1"<u>{k}”' in caption_at(scene, 0)
    assert not LESSON.tables(settings)["Colours"]().splitlines()[-1].lstrip('"').startswith("=")


@pytest.mark.parametrize(
    "changes",
    [
        {"seed": 5},
        {"damage": "noise", "amount": 13, "rule": "hebbian"},
        {"damage": "hide", "part": "left", "amount": 30, "order": "cyclic"},
        {"damage": "scribble", "size": 64, "picture": "coffee"},
    ],
)
def test_the_script_reproduces_the_run_from_the_viewers_files(changes, tmp_path, monkeypatch):
    file = as_file(blotches(1, size=150)[:100], "it's mine.png")
    (tmp_path / file.name).write_bytes(file.getvalue())
    monkeypatch.chdir(tmp_path)
    settings = with_upload(Photos(), file).but(**changes)
    variables, scene = run_script(LESSON.script(settings)), build(settings)
    assert np.array_equal(variables["trace"].energies, recall(settings).trace.energies)
    assert np.array_equal(variables["recalled"], shown(scene, "state", last_frame(scene)))


def test_the_tables_of_the_largest_set_read_back():
    settings = adding(Photos().but(size=64), *UNSEEN)
    tables = {name: parse_table(write()).values for name, write in LESSON.tables(settings).items()}
    run = recall(settings)
    assert np.array_equal(tables["Colours"][-1], UNSEEN[-1].ravel())
    assert np.array_equal(tables["Memory and probe"], [run.pattern.ravel(), run.trace.probe.ravel()])
    assert np.array_equal(tables["Run as played"][:4096, 3], run.trace.energies[1:4097])


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_exercise_answers_match_a_hand_calculation_and_the_screen(seed):
    angles = LESSON.exercise("A colour's angles", seed)
    rgb = numbers(plain(angles.question))[-3:]
    assert angles.answer.mark(" ".join(f"{324 * c / 255 - 162:.1f}" for c in rgb)).right

    octonion = LESSON.exercise("A colour's octonion", seed)
    turns = [1.8 * math.pi * (c / 255 - 0.5) for c in numbers(plain(octonion.question))[-3:]]
    parts = [f"{f(turn) / math.sqrt(3):.2f}" for turn in turns for f in (math.cos, math.sin)]
    assert octonion.answer.mark(" ".join([*parts, "0", "0"])).right

    decoding = LESSON.exercise("Decode a pixel", seed)
    u = numbers(plain(decoding.question))[-8:]
    rgb = [round(255 * (math.degrees(math.atan2(u[k + 1], u[k])) / 324 + 0.5)) for k in (0, 2, 4)]
    assert decoding.answer.mark(str(rgb)).right

    overlap = LESSON.exercise("The overlap of a damaged probe", seed)
    on_screen = build(overlap.settings).panels["overlaps"].figure["data"][0]["y"][0]
    assert overlap.answer.mark(str(on_screen)).right

    design = LESSON.exercise("Design: the opposite colour", seed)
    own = " ".join(f"{c:g}" for c in numbers(plain(design.question))[-4:-1])
    assert not design.answer.mark(own).right and "dot product 1." in design.answer.mark(own).remark


@pytest.mark.parametrize(
    "changes",
    [
        {"picture": "dog"},
        {"pixel": 1024},
        {"size": 128},
        {"scribble": "2" * 1024},
        {"built_in": ["cat", "cat"], "picture": "cat"},
        {"uploads": [{"name": "a", "rgb": "AAAA"}]},
        {"uploads": [{"name": "a", "rgb": "=" * 16384}]},
    ],
)
def test_impossible_settings_are_refused(changes):
    with pytest.raises(ValueError, match=r"\.$"):
        Photos().but(**changes)
