"""Exercises on four neurons, with weights in tenths."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

import engine
from engine.typed import parse_numbers
from lessons.exercises import Choice, Design, Exercise, Marking, Numbers
from lessons.lesson import END
from lessons.patterns.drawing import drawn
from lessons.patterns.figures import products
from lessons.scene import Array
from lessons.text import bits, factor, number, weight_table
from lessons.widrow_hoff.run import train
from lessons.widrow_hoff.settings import WidrowHoff
from lessons.widrow_hoff.words import by_hand

N = 4
CASES = ("Its weights are decreased", "Its weights are increased", "Nothing is corrected")
STORABLE = ("Yes", "No")
RULE = (
    '<span class="muted">A correction is Δ = (t − s)/n, with t = 0.1 for a neuron that should be on and −0.1 '
    "for one that should be off. It goes to the weights from the other neurons that are on.</span>"
)


def which_case(rng: Generator) -> Exercise:
    case, tie = int(rng.integers(3)), bool(rng.random() < 0.4)
    settings, s = _drawn(rng, lambda x, s: _case(x, s) == case and (case == 1 or (s == 0) == tie))
    x = settings.cells[0]
    slips = {
        CASES[1 - x[0]]: "A sum must rise to turn a neuron on, and fall to turn it off.",
        CASES[x[0]]: "The neuron already gives the right output, and only wrong ones are corrected.",
        CASES[2]: "Compare what the neuron would fire with what the pattern asks of it.",
    }
    if s == 0:
        slips[CASES[_case(x, -1)]] = "You took a tie as 0. When s = 0 the neuron turns on."
    return Exercise(
        f"{_given(settings)} The notes' rule tests neuron 1 first. What happens?",
        Choice(CASES, CASES[case], slips),
        f"{_first_sum(settings, s)}, so it would fire {int(s >= 0)}. The pattern asks for {x[0]}. "
        f"{CASES[case]}.",
        settings,
        int(case < 2),
    )


def correction(rng: Generator) -> Exercise:
    settings, s = _drawn(rng, lambda x, s: _case(x, s) < 2 and s != 0)
    c, active = train(settings).corrections, settings.cells[0, 1:].sum()
    t = c.target[0]
    slips = {
        "You have the sign the wrong way round: it is t − s.": -c.delta[0],
        "You did not divide by n.": t - s,
        "You aimed at the wrong target: t is +0.1 for on, and −0.1 for off.": (-t - s) / N,
        "You divided by the number of active inputs. The notes divide by n.": (t - s) / active,
    }
    return Exercise(
        f"{_given(settings)} Neuron 1 is corrected first. What is Δ? {RULE}",
        Numbers(c.delta[0], slips),
        _worked(settings, s),
        settings,
        1,
    )


def new_weights(rng: Generator) -> Exercise:
    settings, s = _drawn(rng, lambda x, s: _case(x, s) < 2)
    training, on = train(settings), settings.cells[0, 1:]
    before, delta = training.start_weights[0, 1:], training.corrections.delta[0]
    slips = {
        "You changed every weight. Only those from neurons that are on receive Δ.": before + delta,
        "You did not divide by n.": before + N * delta * on,
        "You moved the weights the wrong way: add Δ = (t − s)/n.": before - delta * on,
        "You divided by the number of active inputs. The notes divide by n.": before
        + N * delta * on / on.sum(),
    }
    return Exercise(
        f"{_given(settings)} Neuron 1 is corrected first. What are w<sub>12</sub>, w<sub>13</sub> and "
        f"w<sub>14</sub> after that? {RULE}",
        Numbers(training.weights_at(1)[0, 1:], slips),
        f"{_worked(settings, s)}<br>{by_hand(training, settings.cells, 0)[1]} The other weights stay.",
        settings,
        1,
    )


def storable(rng: Generator) -> Exercise:
    wanted = bool(rng.integers(2))
    while True:
        settings = _learning(*rng.integers(0, 2, (2, N)))
        if len(np.unique(settings.cells, axis=0)) == 2 and (training := train(settings)).converged == wanted:
            break
    first, second = map(bits, settings.cells)
    slip = (
        "Look for a certain conflict: all zeros, a difference in one neuron only, or a lone active neuron."
        if not wanted
        else "Patterns may share active neurons, as long as each neuron can tell them apart by its inputs."
    )
    return Exercise(
        f"Four 0/1 neurons have symmetric weights and no self-weights. Can any weights make both "
        f"<b>{first}</b> and <b>{second}</b> stable?",
        Choice(STORABLE, STORABLE[not wanted], {STORABLE[wanted]: slip}),
        _outcome(training),
        settings,
        END,
    )


def companion(rng: Generator) -> Exercise:
    while True:
        first, second = rng.integers(0, 2, (2, N))
        if _shares_with(first, second) and (training := train(_learning(first, second))).converged:
            break
    return Exercise(
        f"Four 0/1 neurons are to store <b>{bits(first)}</b>. Find a second pattern that can be stored with "
        "it, and that has at least one of the same neurons on.",
        Design(partial(_judge_companion, first), bits(second), "four digits, each 0 or 1"),
        "The two must differ in at least two neurons, and neither may have only one neuron on. One answer "
        f"is {bits(second)}. {_outcome(training)}",
        _learning(first, second),
        END,
    )


def _judge_companion(first: Array, text: str) -> Marking:
    second = parse_numbers(text, N)
    if not np.isin(second, (0, 1)).all():
        raise ValueError("A pattern is four digits, each 0 or 1.")
    if not _shares_with(first, second):
        return Marking(False, "It must be another pattern, with at least one of the same neurons on.")
    settings = _learning(first, second)
    training = train(settings)
    return Marking(training.converged, training.reason or "Both are learned, as shown below.", settings)


def _shares_with(first: Array, second: Array) -> bool:
    return bool(first @ second and (first != second).any())


def _outcome(training: engine.Training) -> str:
    return (
        training.reason
        or f"Training finds these weights, and both are stable.{weight_table(training.network.weights)}"
    )


def _case(x: Array, s: float) -> int:
    """Which of CASES applies to neuron 1."""
    return 2 if (s >= 0) == x[0] else int(x[0])


def _learning(*patterns: Array) -> WidrowHoff:
    return WidrowHoff().adding([drawn(bits(pattern), pattern, N) for pattern in patterns], alone=True)


def _drawn(rng: Generator, suits: Callable[[Array, float], bool]) -> tuple[WidrowHoff, float]:
    """Random weights and a pattern that make a good question, and the sum of neuron 1."""
    while True:
        upper = np.triu(rng.integers(1, 8, (N, N)) * rng.choice([-1, 1], (N, N)), 1) / 10
        x = np.array([rng.integers(2), *rng.permutation([1, 1, 0])])
        s = float(engine.BinaryNetwork(upper + upper.T).potentials(x)[0])
        if suits(x, s):
            return _learning(x).with_weights(upper + upper.T), s


def _given(settings: WidrowHoff) -> str:
    weights, pattern = weight_table(np.array(settings.weights)), bits(settings.cells[0])
    return f"A network of 0/1 neurons has these weights.{weights}It is to learn the pattern <b>{pattern}</b>."


def _first_sum(settings: WidrowHoff, s: float) -> str:
    return f"s<sub>1</sub> = {products(np.array(settings.weights[0]), settings.cells[0])} = {number(s)}"


def _worked(settings: WidrowHoff, s: float) -> str:
    c = train(settings).corrections
    return (
        f"{_first_sum(settings, s)}, but the neuron should be {'on' if c.target[0] > 0 else 'off'}. "
        f"So Δ = ({number(c.target[0])} − {factor(s)})/{N} = <b>{number(c.delta[0])}</b>."
    )


EXERCISES = {
    "Which case applies?": which_case,
    "The size of a correction": correction,
    "The weights after one correction": new_weights,
    "Can both be stored?": storable,
    "Design: a second pattern": companion,
}
