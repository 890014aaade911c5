"""What looking into a game costs: an hour of history, and the profiler."""

import random
import statistics
from collections.abc import Iterator

from measure import DEMO, MIB, MS, Bench, Failure, Figure, growth, median

HOUR = 60 * 60 * 60  # ticks
FRAME = 1000 * MS / 60


def restless_input(ticks: int) -> str:
    """An input script that runs, jumps, dashes and strikes, and changes its mind often."""
    choices, lines = random.Random(0), []
    while ticks > 0:
        length = min(ticks, choices.randint(5, 40))
        held = [choices.choice(("left", "right", "right"))]
        held += [
            action for action in ("jump", "attack", "dash", "interact") if choices.random() < 0.3
        ]
        lines.append(f"{length} {' '.join(held)}\n")
        ticks -= length
    return "".join(lines)


def an_hour(bench: Bench) -> Iterator[Figure]:
    script = bench.folder("hour", files={"input.txt": restless_input(HOUR)}) / "input.txt"
    run = bench.play(DEMO, "--room", "meadow", "--input", script, "--watch", "--seeks", 100)
    yield Figure(
        "History kept, of an hour of the demo", "minutes", run["reach"] / 3600, target=">= 60"
    )
    yield Figure("Memory of that history", "MiB", run["history"] / MIB, target="<= 256")
    yield Figure("Memory of that whole process", "MiB", run["memory"] / MIB)
    yield Figure("A seek in it, the median", "frames", statistics.median(run["seeks"]) / FRAME)
    yield Figure(
        "A seek in it, the slowest of 100", "frames", max(run["seeks"]) / FRAME, target="<= 3"
    )


def profiler(bench: Bench) -> Iterator[Figure]:
    folder = bench.folder("profiled", files={"input.txt": restless_input(6000)})
    flags = (DEMO, "--room", "meadow", "--input", folder / "input.txt")
    plain, profiled = bench.in_turns(
        lambda: bench.play(*flags),
        lambda: bench.play(*flags, "--profile", folder / "stacks.txt"),
    )
    if "tick;scripts;" not in (folder / "stacks.txt").read_text():
        raise Failure("the profile has no samples of scripts")
    without, with_it = (
        median(runs, lambda run: statistics.mean(run["ticks"]) / 1000) for runs in (plain, profiled)
    )
    yield growth("A tick of the demo, profiled", "µs", with_it, "unprofiled", without, "<= 1.1")
