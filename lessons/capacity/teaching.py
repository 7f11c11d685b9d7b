"""The lesson's presets, guided path and equations."""

from lessons.capacity.settings import Capacity
from lessons.capacity.stored import SIZES
from lessons.lesson import Step

RELATIVES = Capacity()
HEBB_LIMIT = Capacity(kinds=("bipolar",), rules=("hebbian",), sizes=SIZES, curve=1, point=18)
ONE_STEP = HEBB_LIMIT.but(against="one-step", point=14)
FOUR_RULES = Capacity(kinds=("bipolar",), rules=("widrow-hoff", "hebbian", "projection", "storkey"), point=54)
OCTONIONS = Capacity(kinds=("octonion",), rules=("widrow-hoff", "hebbian"), sizes=SIZES, curve=1)
CONTINUOUS_HEBB = Capacity(kinds=("octonion", "quaternion", "complex"), rules=("hebbian",), point=2)
NOISE = RELATIVES.but(against="noise", point=80)

PRESETS = {
    "Octonions and their relatives": RELATIVES,
    "Bipolar Hebb and 0.138": HEBB_LIMIT,
    "The error after one step": ONE_STEP,
    "Four rules for bipolar neurons": FOUR_RULES,
    "Octonions: two rules, three sizes": OCTONIONS,
    "Hebb is only nearly right": CONTINUOUS_HEBB,
    "How much noise they bear": NOISE,
}

GUIDE = [
    Step(
        "Count the successes",
        "A *trial* stores $p$ random patterns in $n$ neurons and recalls one from a damaged probe; the "
        "*load* is $p/n$. Each point is the share of trials that succeed, and its bar the range in which "
        "the true share probably lies. Click a point, then *Watch one*.",
        HEBB_LIMIT.but(sizes=[100], curve=0),
    ),
    Step(
        "Why Hebb's rule fills up",
        "The other patterns add crosstalk to each neuron's sum, and now and then it flips a correct bit. "
        "The line predicts how often that happens in one step, and the measured points come closer to it as "
        "$n$ grows.",
        ONE_STEP,
    ),
    Step(
        "The avalanche at 0.138",
        "Each wrong bit makes others likelier to flip, and past a load of 0.138 a very large network loses "
        "the memory altogether. These small ones last longer, but the fall steepens as $n$ grows.",
        HEBB_LIMIT,
    ),
    Step(
        "Better rules",
        "The neurons are the same, and only the weights differ. Storkey's rule holds about twice as many "
        "patterns as Hebb's, and projection and Widrow-Hoff hold more still.",
        FOUR_RULES,
    ),
    Step(
        "The paper's open question",
        "The paper leaves the CV-OHNN's capacity to future work. With Widrow-Hoff it is about $0.17\\,n$ "
        "patterns; with Hebb's rule it stays at one to three, and even two come back inexactly.",
        OCTONIONS.but(curve=4, point=2),
    ),
    Step(
        "Beside its relatives",
        "Octonion networks hold the fewest patterns, but each neuron carries seven free numbers where a "
        "two-state one carries a bit. Watch a success at $p = 16$, then come back and watch a failure at "
        "the next point.",
        RELATIVES,
    ),
    Step(
        "Noise",
        "At a load of 0.1, the CV-OHNN still recalls when most of its neurons are replaced. A flipped bit "
        "does twice the harm of a replaced neuron, since it votes against the memory. In Free play, *Your "
        "experiment* measures a curve of your own.",
        NOISE,
    ),
]

THEORY = r"""
**A trial** stores $p$ random patterns, damages the first one, $\xi$, and runs to a final state $x$.
It succeeds if the overlap $m$ reaches the threshold:

$$
m = \frac1n \sum_i \xi_i x_i \;\text{ (bits as } \pm1\text{)} \qquad
m = \frac1n \Big|\sum_i \bar\xi_i x_i\Big| \;\text{ (complex, quaternion)} \qquad
m = \frac1n \mathrm{Re} \sum_i \bar\xi_i x_i \;\text{ (octonion)}
$$

**Wilson's 95% interval** for $k$ successes in $N$ independent trials, with $z = 1.96$

$$
\frac{k + z^2/2 \;\pm\; z\sqrt{k(N-k)/N + z^2/4}}{N + z^2}
$$

**The error after one step** (bipolar Hebb, a textbook result). On a stored pattern, a neuron's sum is its own
bit plus crosstalk that is nearly normal, with variance $p/n$. The bit flips when the crosstalk outweighs it:

$$
P_{\text{flip}} = \tfrac12\,\mathrm{erfc}\sqrt{\frac{n}{2p}} \qquad
\mathrm{erfc}(u) = \frac{2}{\sqrt\pi}\int_u^\infty e^{-t^2}\,dt
$$

As $n$ grows without bound, recall by Hebb's rule collapses at $p/n \approx 0.138$, where
$P_{\text{flip}} = 0.0036$.

| Symbol | Meaning |
|---|---|
| $n$, $p$ | the numbers of neurons and of stored patterns |
| load | $p/n$ |
| noise | the share of neurons that are flipped (two states) or replaced by random units (hypercomplex) |
| $\bar\xi$, $\mathrm{Re}$ | the conjugate and the real part |
| $k$, $N$ | the numbers of successes and of trials |

**Whose is what.** The paper defines the CV-OHNN (Definition 3.1) and proves that it settles (Theorem 3.1).
Its section 4 leaves capacity and noise tolerance to future work. **Our additions** are the storage
rules for hypercomplex neurons, the margin with which two-state Widrow-Hoff is trained here, the test of
success, and every measurement. Octonion Widrow-Hoff can store a set only if $n \ge 2p + 1$.
"""
