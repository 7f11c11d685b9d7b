"""The engine against its peers, and against itself at ten times the size: `python -m benchmarks.engine`.

Both sides get the same input and one thread. They take turns, and the best time of each counts. A row is
printed only after its results were checked to be equally good.
"""

import platform
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from threadpoolctl import threadpool_limits

import engine

from . import engine_peers as peers
from .engine_peers import Array

Job = Callable[[], object]


def best_times(*jobs: Job, rounds: int = 5, seconds: float = 0.2) -> list[float]:
    best = [np.inf] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            deadline = time.perf_counter() + seconds
            while (start := time.perf_counter()) < deadline:
                job()
                best[index] = min(best[index], time.perf_counter() - start)
    return best


def require(equal: bool | np.bool_, work: str) -> None:
    if not equal:
        raise SystemExit(f"The results differ, so the times cannot be compared: {work}")


def duration(seconds: float) -> str:
    unit, scale = ("µs", 1e6) if seconds < 1e-3 else ("ms", 1e3) if seconds < 1 else ("s", 1)
    return f"{seconds * scale:.3g} {unit}"


def row(work: str, peer: str, times: Sequence[float], target: float) -> str:
    theirs, ours = times
    verdict = "met" if theirs / ours >= target else "MISSED"
    cells = work, peer, duration(theirs), duration(ours), f"{theirs / ours:.2f}×", f"{target}× {verdict}"
    return f"| {' | '.join(cells)} |"


def memory_task(kind: str, p: int, n: int, probes: int = 1) -> tuple[Array, list[Array]]:
    """Random patterns, and probes with 15% noise. Floats, because the peers are fastest with those."""
    patterns = engine.random_patterns(kind, p, n, seed=p).astype(float)
    return patterns, [engine.add_noise(patterns[k % p], 0.15, k, kind).astype(float) for k in range(probes)]


def store_and_recall(patterns: Array, probes: Sequence[Array]) -> list[Array]:
    network = engine.BipolarNetwork.from_patterns(patterns, "hebbian")
    return [network.recall(probe, seed=seed).final for seed, probe in enumerate(probes)]


def hebb_row(n: int, p: int, package: str, target: float) -> str:
    work, (name, peer) = f"Bipolar Hebb, store and recall, n = {n:,}, p = {p}", peers.recaller(package)
    patterns, probes = memory_task("bipolar", p, n)
    probes[0][-1] = patterns[0, -1]  # dhnn never fires the last neuron
    require(all((side(patterns, probes)[0] == patterns[0]).all() for side in (peer, store_and_recall)), work)
    times = best_times(lambda: peer(patterns, probes), lambda: store_and_recall(patterns, probes))
    return row(work, name, times, target)


def energy_row() -> str:
    work = "Recall with the energy after every firing, n = 1,024, p = 50"
    patterns, (probe,) = memory_task("bipolar", 50, 1024)
    name, peer = peers.energy_recorder(patterns, probe)
    network = engine.BipolarNetwork.from_patterns(patterns, "hebbian")
    (final, energies), trace = peer(), network.recall(probe)
    require((final == trace.final).all() and np.isclose(energies[-1], trace.energies[-1]), work)
    return row(work, name, best_times(peer, lambda: network.recall(probe).energies), 200)


def capacity_row() -> str:
    work, (name, peer) = (
        "Capacity sweep, n = 200, p = 2, 4, … 60, 20 probes each",
        peers.recaller("hopfieldkit"),
    )
    tasks = [memory_task("bipolar", p, 200, probes=20) for p in range(2, 61, 2)]

    def mean_overlap(side: peers.Recaller) -> float:
        finals = [(np.array(side(patterns, probes)), patterns) for patterns, probes in tasks]
        return float(np.mean([final * patterns[np.arange(20) % len(patterns)] for final, patterns in finals]))

    require(abs(mean_overlap(peer) - mean_overlap(store_and_recall)) < 0.02, work)  # firing orders differ
    return row(work, name, best_times(lambda: mean_overlap(peer), lambda: mean_overlap(store_and_recall)), 2)


def product_row() -> str:
    work = "100,000 octonion products"
    x, y = np.random.default_rng(0).normal(size=(2, 100_000, 8))
    name, peer = peers.multiplier(x, y)
    require(np.allclose(peer(), engine.multiply(x, y)), work)
    return row(work, name, best_times(peer, lambda: engine.multiply(x, y)), 4)


def firing_rows() -> Iterator[str]:
    work, sweeps = "One recorded CV-OHNN firing, n = 4,096, p = 8", 2
    (patterns, (probe,)), (few, (small_probe,)) = (memory_task("octonion", 8, n) for n in (4096, 256))
    large, small = map(engine.HypercomplexNetwork.from_patterns, (patterns, few))
    trace, weights = large.recall(probe, max_sweeps=sweeps), large.weights
    require(np.allclose(peers.fire_dense_rows(weights, probe, trace.neurons), trace.final), work)
    dense, ours, ours_small = best_times(
        lambda: peers.fire_dense_rows(weights, probe, trace.neurons),
        lambda: large.recall(probe, max_sweeps=sweeps),
        # As many firings in all, so that both runs are equally exposed to other work on the machine.
        lambda: [small.recall(small_probe, max_sweeps=sweeps) for _ in range(4096 // 256)],
    )
    yield row(work, "dense row times the state in NumPy", [dense / trace.steps, ours / trace.steps], 3)
    yield row(work, "the engine at n = 256", [ours_small / trace.steps, ours / trace.steps], 1)


def growth_jobs(scale: int) -> dict[str, Job]:
    """Jobs whose input and output grow in proportion to the scale."""
    bipolar, probes = memory_task("bipolar", 50, 1024 * scale)
    octonions, (probe,) = memory_task("octonion", 8, 4096 * scale)
    network = engine.HypercomplexNetwork.from_patterns(octonions)
    trace = network.recall(probe, max_sweeps=3)
    x, y = np.random.default_rng(0).normal(size=(2, 100_000 * scale, 8))
    return {
        "Bipolar Hebb, store and recall, n = 1,024, p = 50": lambda: store_and_recall(bipolar, probes),
        "100,000 octonion products": lambda: engine.multiply(x, y),
        "CV-OHNN storage, n = 4,096, p = 8": lambda: engine.HypercomplexNetwork.from_patterns(octonions),
        "Three recorded sweeps of it": lambda: network.recall(probe, max_sweeps=3),
        "Their overlaps after every firing": lambda: network.overlap_history(trace, octonions),
    }


def peak_megabytes(job: Job) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def growth_rows() -> Iterator[str]:
    for (work, usual), tenfold in zip(growth_jobs(1).items(), growth_jobs(10).values(), strict=True):
        short, long = best_times(usual, tenfold, rounds=3)
        low, high = peak_megabytes(usual), peak_megabytes(tenfold)
        yield (
            f"| {work} | {duration(short)} | {duration(long)} | {long / short:.1f}× "
            f"| {low:.1f} MB | {high:.1f} MB | {high / low:.1f}× |"
        )


def main() -> None:
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()}, one thread\n")
    print("| Work | Compared with | Its time | Engine | Ratio | Target |\n|---|---|--:|--:|--:|---|")
    print(hebb_row(100, 5, "hopfieldkit", 3))
    print(hebb_row(1024, 50, "hopfieldnetwork", 25))
    print(hebb_row(4096, 200, "dhnn", 60))
    print(energy_row(), capacity_row(), product_row(), *firing_rows(), sep="\n")
    print("\n| Work | Time | At 10× the size | Growth | Peak memory | At 10× the size | Growth |")
    print("|---|--:|--:|--:|--:|--:|--:|", *growth_rows(), sep="\n")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
