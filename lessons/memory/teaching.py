"""The lesson's presets, guided path and equations."""

from lessons.lesson import Step
from lessons.memory.settings import Memory

LETTERS = Memory()
HALF = LETTERS.but(noise=0, erase="bottom", target=4)
NO_MARGIN = LETTERS.but(rule="trained")
COMPARED = LETTERS.but(kind="bipolar", show="compare", seed=1)
TOO_NOISY = LETTERS.but(noise=45, seed=7)
HEBB = LETTERS.but(kind="bipolar", rule="hebbian", noise=0)
INVERSE = LETTERS.but(kind="bipolar", noise=80)
MIXTURE = HEBB.but(stored=("C", "T", "X"), mixture=True, noise=10)
OVERLOAD = HEBB.but(rows=20, columns=20, stored=("A",), random=119)

PRESETS = {
    "A noisy letter": LETTERS,
    "Half a letter": HALF,
    "Too much noise": TOO_NOISY,
    "Without the margin": NO_MARGIN,
    "Five rules, one probe": COMPARED,
    "Hebb: correlated letters": HEBB,
    "The inverse memory": INVERSE,
    "A mixture of three": MIXTURE,
    "Hebb: overload": OVERLOAD,
}

GUIDE = [
    Step(
        "Storage, then retrieval",
        "In the *storage* phase, training made five letters stable. In the *retrieval* phase the weights "
        "stay fixed, and the network starts from a *probe*: here an A with 20 pixels flipped. Press Play.",
        LETTERS,
    ),
    Step(
        "Content-addressable memory",
        "A computer finds data by its address; this memory finds it by a part of its *content*. Press Play, "
        "and watch the *overlap* $m$ with each letter: 1 if all pixels agree, 0 if half do, −1 if none do.",
        HALF,
    ),
    Step(
        "Stable is not enough",
        "The same noisy A, but trained by the notes' rule, which stops as soon as the letters are barely "
        "stable. Press Play: the run ends in a *spurious state*, an energy well that nobody stored.",
        NO_MARGIN,
    ),
    Step(
        "Hebb's rule",
        "Textbooks use neurons of ±1 and no training: $w_{ij}$ is the sum of $\\xi_i \\xi_j / n$ over the "
        "stored patterns $\\xi$, and $w_{ii} = 0$. Press Play. Even a perfect A changes, as the letters are "
        "*correlated*: they share many pixels.",
        HEBB,
    ),
    Step(
        "Five rules, one probe",
        "The *projection* and *Storkey* rules allow for what patterns share. Press Play to run every rule "
        "on the same probe, in the same firing order.",
        COMPARED,
    ),
    Step(
        "Memories that nobody stored",
        "With ±1 neurons, flipping every pixel leaves the energy the same, so each well has an *inverse* "
        "twin. Here 80 of the 100 pixels are flipped. Press Play, and watch the overlap go to −1.",
        INVERSE,
    ),
    Step(
        "Overload",
        "The *load* is the number of patterns $p$ over the number of neurons $n$. Hebb's rule works up to "
        "a load of about 0.138. With an A and 119 random patterns, it is 120/400 = 0.3. Press Play: the A "
        "decays.",
        OVERLOAD,
    ),
]

THEORY = r"""
**Retrieval** (lecture notes, sections 2, 4 and 5). The probe is the first state. Neurons fire until none
would change.

$$
s_i = \sum_j w_{ij}\, x_j \qquad
x_i' = \begin{cases} 1 & \text{if } s_i \ge 0 \\ 0 \text{ (or } {-1}) & \text{if } s_i < 0 \end{cases} \qquad
E = -\tfrac12 \sum_{i,j} w_{ij}\, x_i\, x_j
$$

**Storage.** The notes train 0/1 neurons by the Widrow-Hoff rule (section 4), as in the previous lesson.
With ±1 neurons, a correction adds $\Delta\, x_j$ to every weight of the neuron.

**Our additions** are the margin, the ±1 neurons, the overlap, and three rules from the textbooks.
For these, patterns are written with ±1, and every $w_{ii}$ is 0.

$$
\text{Overlap:}\quad m = \frac1n \sum_i \xi_i\, x_i = \frac{n - 2 \times \text{wrong pixels}}{n}
$$

$$
\text{Hebb:}\quad w_{ij} = \frac1n \sum_{\mu=1}^{p} \xi_i^\mu\, \xi_j^\mu \qquad
\text{Projection:}\quad W = X^{+} X
$$

$$
\text{Storkey, for each pattern:}\quad
w_{ij} \leftarrow w_{ij} + \frac{\xi_i \xi_j - \xi_i h_{ji} - h_{ij} \xi_j}{n}, \qquad
h_{ij} = \sum_{k \ne i, j} w_{ik}\, \xi_k
$$

| Symbol | Meaning |
|---|---|
| $n$, $p$ | the number of neurons (one for each pixel, row by row) and of patterns; $p/n$ is the load |
| $x_i$, $x_i'$ | the output of neuron $i$, before and after it fires |
| $w_{ij}$ | the weight from neuron $j$ into neuron $i$; the notes write it $w_{ji}$ |
| $\xi^\mu$ | stored pattern number $\mu$; the notes call it a fundamental memory |
| $X$, $X^{+}$ | the matrix with a pattern in each row, and its pseudo-inverse |
| spurious state | a stable state that was not stored |
| mixture | the state in which each pixel follows the majority of three patterns |

The probe is damaged in this order: pixels are flipped, a half is erased (turned off), and then painted.
Numbers are shown to six decimals, so the last digit of a hand calculation can differ.
"""
