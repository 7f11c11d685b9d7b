"""Every entry point answers bad input with a ValueError of its own, and never with a wrong result."""

import dataclasses
import traceback
from functools import partial

import numpy as np
import pytest

import engine
from engine import NETWORKS, BinaryNetwork, BipolarNetwork, HypercomplexNetwork, random_patterns

pytestmark = pytest.mark.filterwarnings("error")

HUGE = np.broadcast_to(1.0, (10**6, 10**6, 8))
NEVER_VALID = [
    "1",
    b"1",
    np.nan,
    np.inf,
    -np.inf,
    1j,
    10**400,
    {},
    {1},
    object(),
    ["1", "0"],
    [None, 1],
    [[1, 0], [1]],
    [1j, 1],
    [10**400, 1],
    np.array(["2020"], dtype="datetime64[Y]"),
    range(10**30),
    HUGE,
    HUGE[..., 0],
]
SOMETIMES_VALID = [
    None,
    True,
    -1,
    0,
    1,
    0.5,
    10**12,
    1e308,
    5e-324,
    [],
    [[]],
    [0],
    [True, False],
    np.ones((1,) * 9),
]


def entry_points():
    """Each with valid arguments."""
    x, rest = (
        [1.0, 2, 3, 4],
        {"seed": 0, "max_sweeps": 3, "tolerance": 1e-6, "min_sweeps": 0, "progress": None},
    )
    yield "multiply", engine.multiply, {"x": x, "y": x}
    for function in (engine.conjugate, engine.norm, engine.normalize):
        yield function.__name__, function, {"x": x}
    yield "unit", engine.unit, {"k": 1, "d": 4}
    yield "random_patterns", random_patterns, {"kind": "complex", "p": 2, "n": 3, "seed": 0}
    yield "random_hermitian", engine.random_hermitian, {"n": 3, "d": 2, "seed": 0}
    units = random_patterns("quaternion", 2, 6)
    yield "align", engine.align, {"state": units[0], "pattern": units[1]}
    yield "epochs", engine.widrow_hoff_epochs, {"patterns": units, "epochs": 2, "progress": None}
    flags = {"margin": False, "literal": False, "bipolar": False, "max_epochs": 3, "progress": None}
    yield "train", engine.train_widrow_hoff, {"patterns": [[1, 1, 0]], "weights": np.zeros((3, 3)), **flags}
    yield "weights_at", engine.train_widrow_hoff([[1, 1, 0]]).weights_at, {"k": 1}
    for kind in ("binary", "bipolar", "octonion"):
        patterns = random_patterns(kind, 2, 8, seed=1)
        network, state = NETWORKS[kind].from_patterns(patterns), patterns[0]
        trace = network.recall(state, min_sweeps=1)
        yield f"{kind} network", NETWORKS[kind], {"weights": network.weights}
        yield f"{kind} add_noise", engine.add_noise, {"pattern": state, "share": 0.5, "seed": 0, "kind": kind}
        for rule in network.rules:
            yield (
                f"{kind} {rule}",
                network.from_patterns,
                {"patterns": patterns, "rule": rule, "progress": None},
            )
        for method, arguments in [
            (network.potentials, {"state": state}),
            (network.energy, {"state": state}),
            (network.fire_all, {"state": state}),
            (network.fire, {"state": state, "neuron": 0}),
            (network.is_stable, {"state": state, "tolerance": 1e-6}),
            (network.unstable_neurons, {"state": state, "tolerance": 1e-6}),
            (network.recall, {"probe": state, "order": [0, 1], **rest}),
            (network.overlaps, {"state": state, "patterns": patterns}),
            (network.overlap_history, {"trace": trace, "patterns": patterns, "at": [0, 1]}),
            (trace.state_at, {"k": 0}),
            (trace.states_at, {"steps": [0, 1]}),
            (trace.trajectory, {"neuron": 0}),
        ]:
            yield f"{kind} {method.__name__}", method, arguments


ENTRY_POINTS = [pytest.param(function, arguments, id=name) for name, function, arguments in entry_points()]


def assert_deliberate(error):
    """The engine raised it on purpose, rather than NumPy tripping over something."""
    assert traceback.extract_tb(error.__traceback__)[-1].line.startswith("raise ")
    assert str(error).endswith(".")


def assert_finite(result):
    if isinstance(result, engine.Network):
        assert_finite(result.weights)
    elif dataclasses.is_dataclass(result):
        for value in vars(result).values():
            assert_finite(value)
    elif isinstance(result, np.ndarray | float):
        assert np.isfinite(result).all()


def mangled(value, random):
    """An array with the wrong shape, type or scale, or with one odd entry."""
    array = np.array(value, dtype=float)
    spoiled = array.copy()
    spoiled.flat[random.integers(array.size)] = random.choice([np.nan, np.inf, -1e308, 1e140, 5e-324, 0.5, 2])
    shape = random.integers(0, 5, random.integers(0, 5))
    options = [
        array[None],
        array[0],
        array[:-1],
        array[..., :-1],
        array.T,
        array[:0],
        np.resize(array, shape),
    ]
    options += [array * 1e149, array * 1e-320, array > 0, array.astype(np.float16), array.astype(object)]
    return spoiled if random.random() < 0.4 else options[random.integers(len(options))]


@pytest.mark.parametrize(("function", "arguments"), ENTRY_POINTS)
def test_nonsense_is_refused(function, arguments):
    assert_finite(function(**arguments))
    for name in arguments:
        for value in NEVER_VALID:
            with pytest.raises(ValueError) as caught:
                function(**arguments | {name: value})
            assert_deliberate(caught.value)


@pytest.mark.parametrize(("function", "arguments"), ENTRY_POINTS)
def test_odd_input_gives_a_finite_result_or_a_clear_error(function, arguments):
    random = np.random.default_rng(0)
    for name, valid in arguments.items():
        arrays = [mangled(valid, random) for _ in range(40)] if isinstance(valid, list | np.ndarray) else []
        for value in SOMETIMES_VALID + arrays:
            try:
                result = function(**arguments | {name: value})
            except ValueError as error:
                assert_deliberate(error)
            else:
                assert_finite(result)


PAIR = BipolarNetwork([[0, 1], [1, 0]])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: PAIR.recall([0, 1]), "only the values -1 and 1"),
        (lambda: PAIR.recall([1, 1, 1]), r"needs \(2,\)"),
        (lambda: PAIR.recall([1, 1], [2]), "between 0 and 1"),
        (lambda: PAIR.recall([1, 1], [0.5]), "whole numbers"),
        (lambda: PAIR.recall([1, 1], seed=True), "seed"),
        (lambda: PAIR.recall([1, 1], max_sweeps=1, min_sweeps=2), "min_sweeps"),
        (lambda: PAIR.fire([1, 1], -1), "neuron"),
        (lambda: BinaryNetwork([[True]]), "real numbers"),
        (lambda: BinaryNetwork([[1e300]]), "overflow"),
        (lambda: BinaryNetwork.from_patterns([[1, -1]]), "only the values 0 and 1"),
        (lambda: BinaryNetwork.from_patterns([[1, 0]], "storkey"), "widrow-hoff, hebbian"),
        (lambda: BipolarNetwork.from_patterns(np.ones((1, 10**5)), "hebbian").weights, "Too large"),
        (lambda: BipolarNetwork.from_patterns(np.ones((1, 10**5))), "Too large"),
        (lambda: BipolarNetwork.from_patterns(np.ones((1, 10**5)), "storkey"), "Too large"),
        (lambda: BipolarNetwork.from_patterns(np.ones((1, 10**5)), "projection"), "Too large"),
        (lambda: BipolarNetwork.from_patterns(random_patterns("bipolar", 5000, 5), "storkey"), "overflow"),
        (
            lambda: HypercomplexNetwork.from_patterns(random_patterns("octonion", 1, 10**4)).weights,
            "Too large",
        ),
        (lambda: HypercomplexNetwork.from_patterns([[[2, 0], [1, 0]]]), "has length 2"),
        (lambda: engine.train_widrow_hoff([[1, 1]], [[0, 1], [2, 0]]), "symmetric"),
        (lambda: engine.widrow_hoff_epochs(random_patterns("complex", 1, 257), 1), "256 neurons"),
        (lambda: engine.add_noise([[1, 0]], 0.5, 0, "octonion"), "8 components"),
        (lambda: engine.multiply([1e200, 0], [1e200, 0]), "overflow"),
        (lambda: engine.multiply(np.ones((10**5, 1, 2)), np.ones((10**5, 2))), "Too large"),
        (lambda: engine.normalize([0, 0]), "Zero"),
        (lambda: random_patterns("binary", 10**6, 10**6), "Too large"),
    ],
)
def test_errors_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def long_jobs():
    binary, octonions = random_patterns("binary", 8, 30), random_patterns("octonion", 3, 30)
    yield partial(BipolarNetwork([[0, 1], [-1, 0]]).recall, [1, 1])
    yield partial(PAIR.recall, [1, 1], [0] * 9)
    yield partial(BinaryNetwork.from_patterns, binary)
    yield partial(BipolarNetwork.from_patterns, 2 * binary - 1, "storkey")
    yield partial(HypercomplexNetwork.from_patterns, octonions)
    yield partial(engine.train_widrow_hoff, binary)
    yield partial(engine.widrow_hoff_epochs, octonions, 3)


@pytest.mark.parametrize("job", list(long_jobs()))
def test_long_jobs_report_progress_and_can_be_cancelled(job):
    reports = []
    job(progress=reports.append)
    assert reports == sorted(reports)
    assert 0 <= reports[0] < reports[-1] <= 1

    def cancel(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        job(progress=cancel)
