"""The lesson's presets, guided path and equations."""

from lessons.lesson import Step
from lessons.octonions.settings import Octonions

TABLE = Octonions()
AGAINST = TABLE.but(units=(3, 6))
CALCULATOR = TABLE.but(view="calculator")
QUATERNIONS = CALCULATOR.but(x="1 + 2i1", y="3 + i2 + 2i4", z="i1 - i4")
LAWS = TABLE.but(view="laws")
TRIPLES = TABLE.but(view="triples", units=(1, 2, 3))

PRESETS = {
    "With the arrow": TABLE,
    "Against the arrow": AGAINST,
    "Order and brackets matter": CALCULATOR,
    "Eight numbers each": CALCULATOR.but(x="1 2 3 4 5 6 7 8", y="8 7 6 5 4 3 2 1"),
    "One line: brackets are free": QUATERNIONS,
    "What is lost, what survives": LAWS,
    "Three that do not associate": TRIPLES,
    "Three that associate": TRIPLES.but(units=(1, 2, 4)),
}

GUIDE = [
    Step(
        "Seven imaginary units",
        "A complex number has one imaginary unit; an *octonion* $x = x_0 + x_1 i_1 + \\dots + x_7 i_7$ has "
        "seven, and each squares to $-1$. The table gives row times column: click a few products.",
        TABLE,
    ),
    Step(
        "Reading the Fano plane",
        "Two units lie on one line of the *Fano plane*, and their product is the third: plus with the arrow, "
        "minus against it. Here $i_3 i_6 = -i_4$; click $i_6$ and then $i_3$ on the plane.",
        AGAINST,
    ),
    Step(
        "Multiplying sums",
        "Octonions add part by part, and multiply term by term with the table. Under *Order*, click a "
        "part to see its terms: those with two different imaginary units change sign, so $xy \\ne yx$.",
        CALCULATOR,
    ),
    Step(
        "Conjugate and norm",
        "The *conjugate* $\\bar x$ negates all but the *real part* $\\mathrm{Re}\\,x = x_0$, and the *norm* "
        "$|x|$ is the length of the eight parts as a vector. On the right, $x/|x|$ has norm 1: such a *unit "
        "octonion* will be a neuron's state.",
        CALCULATOR.but(x="1 + 2i1 - 2i3 + 4i7"),
    ),
    Step(
        "Brackets matter",
        "Three factors *associate* if $(xy)z = x(yz)$, and these three do not. Click a triple with a tick: "
        "different units associate exactly when they lie on one line.",
        TRIPLES,
    ),
    Step(
        "What survives",
        "Each doubling, from 1 part to 2, 4 and 8, loses a law. The last two rows survive, and the very last "
        "carries the paper's proof: in a real part, brackets may move.",
        LAWS,
    ),
]

THEORY = r"""
**An octonion** (the paper, section 2, equation 1), its **conjugate** and its **norm** (equation 2)

$$
x = x_0 + x_1 i_1 + \dots + x_7 i_7 \qquad
\bar x = x_0 - x_1 i_1 - \dots - x_7 i_7 \qquad
|x| = \sqrt{\bar x x} = \sqrt{x_0^2 + \dots + x_7^2}
$$

**Products** (Table 1). Each line $(a, b, c)$ of the Fano plane, 124, 235, 346, 457, 561, 672 and 713, gives

$$
i_a i_b = i_c \qquad i_b i_c = i_a \qquad i_c i_a = i_b \qquad
i_b i_a = -i_a i_b \qquad i_a^2 = -1
$$

**What holds for all octonions**, although $xy \ne yx$ and $(xy)z \ne x(yz)$ in general

$$
|xy| = |x|\,|y| \qquad
\mathrm{Re}\big((xy)z\big) = \mathrm{Re}\big(x(yz)\big) \qquad
\mathrm{Re}(\bar x y) = x_0 y_0 + \dots + x_7 y_7
$$

| Symbol | Meaning |
|---|---|
| $i_1, \dots, i_7$ | the imaginary units |
| $x_0, \dots, x_7$ | the parts, or components, of $x$: real numbers |
| $\mathrm{Re}\,x$ | the real part $x_0$ |
| $x/\lvert x\rvert$ | $x$ normalised: a unit octonion, of norm 1 |

**Reading the paper.** It says that $(i_a i_b) i_c = -i_a (i_b i_c)$ for any three distinct units.
That is so unless they lie on one line; then they associate. Its proof needs only the law of real parts.

**Our additions.** The Fano plane, the comparison with real, complex and quaternion numbers, and the count of
triples. The calculator rounds its results to four decimals.
"""
