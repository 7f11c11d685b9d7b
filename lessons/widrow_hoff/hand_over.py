"""The trained network, as the settings of other lessons."""

from lessons.memory import Memory
from lessons.patterns.settings import PatternSet
from lessons.text import bits
from lessons.three_neurons.settings import ThreeNeurons
from lessons.widrow_hoff.run import train
from lessons.widrow_hoff.settings import WidrowHoff


def as_memory(settings: WidrowHoff) -> Memory:
    """The recipe travels in place of the weights: it fits in an address, and gives exactly the same ones."""
    patterns = {name: getattr(settings, name) for name in PatternSet.model_fields}
    return Memory().but(**patterns, rule="trained", training=settings.recipe)


def as_three_neurons(settings: WidrowHoff) -> ThreeNeurons:
    """Starting from the first pattern."""
    return ThreeNeurons().with_weights(train(settings).network.weights).but(start=bits(settings.cells[0]))
