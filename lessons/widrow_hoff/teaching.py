"""The lesson's presets, guided path and equations."""

from lessons.lesson import Step
from lessons.widrow_hoff.settings import WidrowHoff

SHAPES = WidrowHoff()
TWO_STATES = SHAPES.with_collection("three")
NOTES = TWO_STATES.but(stored=["110"], start="notes")
XOR = TWO_STATES.but(stored=["011", "101", "110"])
MARGIN = SHAPES.but(margin=True)
LITERAL = SHAPES.but(literal=True)
ONE_APART = SHAPES.but(stored=["plus", "box", "die"])

PRESETS = {
    "Three shapes": SHAPES,
    "The notes' network learns 110": NOTES,
    "Two states, from zero": TWO_STATES,
    "Five letters": SHAPES.with_collection("letters"),
    "With the margin": MARGIN,
    "The literal reading fails": LITERAL,
    "Cannot be stored": ONE_APART,
    "Not separable: XOR": XOR,
}

GUIDE = [
    Step(
        "Storage",
        "To *store* a pattern is to find weights that make it a stable state. In the notes' network 110 is "
        "not stable: each × marks a neuron that would fire wrongly. Press Step to correct the first.",
        NOTES,
    ),
    Step(
        "One correction",
        "Neuron 1 should be on, but its sum $s$ is −0.4. We aim at the *target* $t$, +0.1 for on and −0.1 "
        "for off, and add $\\Delta = (t - s)/n$ to its weights from neurons that are on; $n$ is the number "
        "of neurons. Work out Δ for neuron 2, then press Step.",
        NOTES,
        1,
    ),
    Step(
        "Epochs",
        "Now each pixel is a neuron. One pass through all the patterns is an *epoch*, and training ends "
        "with the first epoch that corrects nothing. Press Play, and watch the errors per epoch fall.",
        SHAPES,
    ),
    Step(
        "A margin of safety",
        "The notes' rule stops when the sums barely have the right sign. With the *margin*, a neuron is "
        "also corrected if its $s$ is nearer to 0 than 0.09, and we divide by its *active inputs* (how many "
        "other neurons are on) instead of $n$. Press Play: it takes more corrections, and the weights grow "
        "larger.",
        MARGIN,
    ),
    Step(
        "What cannot be stored",
        "The box and the die differ only in the middle pixel. That neuron hears the same inputs in both, "
        "so it cannot be off in one and on in the other. Press Play: the corrections undo each other.",
        ONE_APART,
    ),
    Step(
        "Linear separability",
        "One weighted sum must split each neuron's on patterns from its off ones: they must be *linearly "
        "separable*. Neuron 1 is on in 101 and 110, so $w_{13} \\ge 0$ and $w_{12} \\ge 0$, yet 011 needs "
        "$w_{12} + w_{13} < 0$. Press Play: the errors never stop.",
        XOR,
    ),
]

THEORY = r"""
**The Widrow-Hoff rule** (lecture notes, section 4). For each pattern $x$, and each neuron $i$ in turn,
work out $s_i = \sum_j w_{ij}\, x_j$ with the current weights.

| Case | Target | Correction |
|---|---|---|
| $x_i = 0$ but $s_i \ge 0$ | $t = -0.1$ | decrease: $\Delta = -(0.1 + s_i)/n$ |
| $x_i = 1$ but $s_i < 0$ | $t = +0.1$ | increase: $\Delta = (0.1 - s_i)/n$ |
| otherwise | | none |

Both cases are one formula:

$$
\Delta = \frac{t - s_i}{n} \qquad
w_{ij} \leftarrow w_{ij} + \Delta \quad\text{and}\quad w_{ji} \leftarrow w_{ji} + \Delta
\quad\text{for each } j \ne i \text{ with } x_j = 1
$$

| Symbol | Meaning |
|---|---|
| $n$ | the number of neurons: one for each pixel, row by row |
| $x_i$ | the value of neuron $i$ in the pattern, 0 or 1 |
| $w_{ij}$ | the weight from neuron $j$ into neuron $i$; the notes write it $w_{ji}$ |
| $t$, $\Delta$ | the sum that a correction aims at, and the correction |
| epoch | one pass through all the patterns |
| active inputs | the other neurons that are on |

**Our reading of the notes.** They do not say which weights receive $\Delta$, nor how the weights stay
symmetric. We change only those from neurons that are on, since only they count in $s_i$, and we change
$w_{ji}$ with $w_{ij}$. The *literal reading* adds $\Delta$ for every $j \ne i$. It learns 110, but few
larger sets, and is stopped after 100 epochs.

**Our addition: the margin.** A neuron is also corrected if $s_i$ has the right sign but $|s_i| < 0.09$.
And $t - s_i$ is divided by the number of active inputs, so that $s_i$ lands on $t$. A neuron without
active inputs is exempt.

**What cannot be stored.** Each neuron is a linear model (section 2), so it must separate the patterns
linearly. Three conflicts are certain, and are named before training: the pattern of all zeros; two
patterns that differ in one neuron; and a pattern whose only active neuron is also on in another.
Any other set gets up to 1,000 epochs.

Numbers are shown to six decimals, so the last digit of a hand calculation can differ.
"""
