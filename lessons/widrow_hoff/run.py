"""The training that the settings describe, and the ways to write it out."""

from collections.abc import Callable
from functools import partial

import numpy as np

import engine
from engine.tables import write_table
from lessons.lesson import Progress, unwatched
from lessons.patterns.recipe import pattern_lines
from lessons.scripts import script
from lessons.tables import patterns_csv, weights_csv
from lessons.widrow_hoff.settings import WidrowHoff


def train(settings: WidrowHoff, progress: Progress = unwatched) -> engine.Training:
    return settings.recipe.train(settings, progress)


def is_heavy(settings: WidrowHoff) -> bool:
    """Two or more patterns can take a thousand epochs, however small they are."""
    return settings.p > 1 or settings.n > 9 or settings.literal


def tables(settings: WidrowHoff) -> dict[str, Callable[[], str]]:
    return {
        "Patterns": partial(patterns_csv, settings.cells, settings.names),
        "Trained weights": partial(_weights_csv, settings),
        "Corrections": partial(_corrections_csv, settings),
    }


def python(settings: WidrowHoff) -> str:
    return script(
        *pattern_lines(settings),
        *settings.recipe.script_lines(settings),
        "",
        "c = training.corrections",
        "for k in range(min(len(c), 20)):",
        "    print(c.epoch[k] + 1, c.pattern[k] + 1, c.neuron[k] + 1, c.potential[k], c.delta[k])",
        'print("corrections in each epoch:", training.errors_per_epoch)',
        'print(training.reason or "Learned.")',
        "print(training.network.weights)",
        numpy=bool(settings.stored),
    )


def _weights_csv(settings: WidrowHoff) -> str:
    return weights_csv(train(settings).network.weights)


def _corrections_csv(settings: WidrowHoff) -> str:
    c = train(settings).corrections
    rows = np.column_stack(
        [c.epoch + 1, c.pattern + 1, c.neuron + 1, c.potential, c.target, c.divisor, c.delta]
    )
    return write_table(rows, None, ["epoch", "pattern", "neuron", "sum s", "target t", "divisor", "delta"])
