"""Exercises on the two formulas, on reading a measurement, and on what can be stored at all."""

import math
from functools import partial

from numpy.random import Generator

import engine
from engine.capacity import HEBB_CAPACITY
from engine.typed import parse_numbers
from lessons.capacity import stored
from lessons.capacity.experiment import Experiment, advance
from lessons.capacity.points import LOOSE, NETWORKS, measure
from lessons.capacity.settings import Capacity
from lessons.capacity.words import percent, wilson_sum
from lessons.exercises import Choice, Design, Exercise, Marking, Numbers
from lessons.text import number, table

HEBB = Capacity(kinds=("bipolar",), rules=("hebbian",), sizes=stored.SIZES)
EDGE_TRIALS, EDGE = 20, range(7, 14)


def capacity(rng: Generator) -> Exercise:
    n = 500 * int(rng.integers(2, 41))
    slips = {
        "You divided by the load. The load is p/n, so p is the load times n.": n / HEBB_CAPACITY,
        "That is the number of neurons. Hebb's rule holds far fewer patterns than that.": n,
        "That is the load p/n. Multiply it by n.": HEBB_CAPACITY,
    }
    return Exercise(
        f"A bipolar Hebb network has {n:,} neurons. For large networks, recall collapses at a load of "
        f"{HEBB_CAPACITY}. About how many random patterns can it hold?",
        Numbers(round(HEBB_CAPACITY * n), slips, tolerance=1),
        f"The load is p/n, so p = {HEBB_CAPACITY} × {n} = <b>{round(HEBB_CAPACITY * n)}</b>. The plot shows "
        "much smaller networks, whose fall is gradual and comes later.",
        HEBB,
    )


def one_step(rng: Generator) -> Exercise:
    argument = float(rng.choice([1, 1.5, 2]))
    p = 10 * int(rng.integers(3, 30))
    n = round(2 * p * argument**2)
    flipped = n * engine.one_step_error(p / n)
    arguments = [0.5, 1, 1.5, 2, 2.25, 4]
    values = table(
        ["z", *map(number, arguments)], [["erfc(z)", *(number(math.erfc(z), 5) for z in arguments)]]
    )
    slips = {
        "You left out the ½.": 2 * flipped,
        "That is the share of bits. Multiply it by n.": flipped / n,
        "You left out the square root.": n * math.erfc(argument**2) / 2,
    }
    return Exercise(
        f"A bipolar Hebb network with n = {n} neurons stores p = {p} random patterns, and starts on one of "
        "them. One step flips a share ½ erfc(√(n/2p)) of the bits. How many bits is that, on average? Give "
        f"one decimal.{values}",
        Numbers(round(flipped, 2), slips, tolerance=0.06),
        f"√({n}/{2 * p}) = {number(argument)}, so the share is ½ × {number(math.erfc(argument), 5)}, and "
        f"{n} times that is <b>{number(flipped, 2)}</b> bits.",
        HEBB.but(against="one-step", curve=2, point=round(200 * p / n)),
    )


def interval(rng: Generator) -> Exercise:
    points = [
        point
        for kind in ("octonion", "quaternion", "complex", "bipolar", "binary")
        for n in stored.SIZES
        for point in stored.against_load(kind, "widrow-hoff", n)
        if 0.05 < point.rate(LOOSE) < 0.95
    ]
    point = points[rng.integers(len(points))]
    k, count, (low, high) = point.successes(LOOSE), point.trials, point.interval(LOOSE)
    rate, error = k / count, math.sqrt(k * (count - k) / count**3)
    slips = {
        "Those are shares. Give them in percent.": [low, high],
        "That is the rate ± 1.96 standard errors. Wilson's interval is pulled towards 50%.": [
            100 * (rate - 1.96 * error),
            100 * (rate + 1.96 * error),
        ],
        "You counted the failures. Use k for the successes.": [100 - 100 * high, 100 - 100 * low],
    }
    return Exercise(
        f"A network ({NETWORKS[point.kind, point.rule]}, n = {point.n}, p = {point.p}) recalled in k = {k} "
        f"of N = {count} trials. Wilson's 95% interval is (k + 1.92 ± 1.96 √(k(N − k)/N + 0.96)) / (N + "
        "3.84). Between which two percentages does the true rate of success lie? Whole numbers will do.",
        Numbers([round(100 * low, 1), round(100 * high, 1)], slips, tolerance=0.6),
        f"{wilson_sum(k, count)} = <b>{percent(low)} to {percent(high)}</b>. The measured rate, "
        f"{percent(rate)}, is only one of the true rates that could have given this count.",
        Capacity().but(kinds=[point.kind], sizes=[point.n], point=point.p),
    )


def storable(rng: Generator) -> Exercise:
    p = int(rng.integers(2, 8))
    n = 2 * p + int(rng.choice([-1, 0, 2, 3]))
    options = ["Every pattern becomes a fixed point", "The set cannot be stored"]
    patterns = engine.random_patterns("octonion", p, n)
    try:
        engine.HypercomplexNetwork.from_patterns(patterns, "widrow-hoff")
    except engine.NotLearned:
        answer, reason = options[1], f"{n} is fewer, so <b>the set cannot be stored</b>: a failed trial."
    else:
        answer, reason = options[0], f"{n} is enough, so <b>every pattern becomes a fixed point</b>."
    slips = {
        options[0]: "Having more neurons than patterns is not enough for octonions.",
        options[1]: "Storing is easier than recalling: a pattern can be a fixed point without attracting.",
    }
    return Exercise(
        f"Widrow-Hoff is to store {p} random patterns in {n} octonion neurons, with Hermitian weights and no "
        "self-weights. What happens?",
        Choice(options, answer, slips),
        f"Octonions need n ≥ 2p + 1 = {2 * p + 1} neurons. {reason} Recall from noise fails long before "
        "that limit, as the plot shows.",
        Capacity().but(kinds=["octonion"], sizes=stored.SIZES, curve=1),
    )


def edge(rng: Generator) -> Exercise:
    n = 10 * int(rng.integers(6, 21))
    model = edge_patterns(n)
    return Exercise(
        f"Find the edge. A bipolar Hebb network has {n} neurons, and probes have 10% of their bits flipped. "
        f"Choose the number of patterns p so that {EDGE[0]} to {EDGE[-1]} of {EDGE_TRIALS} trials end with "
        f"an overlap of {LOOSE} or more.",
        Design(partial(_mark_edge, n), str(model), "a whole number of patterns"),
        f"Start from {HEBB_CAPACITY} × {n} = {number(HEBB_CAPACITY * n, 1)}, and go somewhat higher, since "
        f"a small network outlasts that load. With <b>p = {model}</b>, {edge_successes(n, model)} trials "
        "succeed.",
        HEBB,
    )


def edge_patterns(n: int) -> int:
    return next(p for p in range(n // 6, n) if edge_successes(n, p) in EDGE)


def edge_successes(n: int, p: int) -> int:
    return measure("bipolar", "hebbian", n, p, [10], EDGE_TRIALS)[0].successes(LOOSE)


def _mark_edge(n: int, text: str) -> Marking:
    (given,) = parse_numbers(text, 1)
    if given not in range(1, n + 1):
        raise ValueError(f"Give a whole number of patterns, from 1 to {n}.")
    p = int(given)
    plan = Experiment(kind="bipolar", rule="hebbian", n=n, p=p, noise=10, trials=EDGE_TRIALS)
    done = advance(plan, math.inf)
    successes = done.points[-1].successes(LOOSE)
    advice = " Store more." if successes > EDGE[-1] else " Store fewer." if successes < EDGE[0] else ""
    remark = f"At a load of {number(p / n, 3)}, {successes} of {EDGE_TRIALS} trials succeed.{advice}"
    return Marking(
        successes in EDGE, remark, HEBB.but(sizes=[]).starting(done.plan).with_results(done).but(point=p)
    )


EXERCISES = {
    "Capacity from 0.138": capacity,
    "The error after one step": one_step,
    "An interval for a success rate": interval,
    "Can the octonions store it?": storable,
    "Design: find the edge": edge,
}
