"""The demo as it is really played: its ticks, and its frames while developing and once packed."""

import shutil
import statistics
import sys
from collections.abc import Iterator

from measure import MS, SOURCES, Bench, Figure, growth, median

sys.path.append(str(SOURCES.parent / "players"))
from playthrough import recorded_demo

WATCHED_TICKS, FRAMES = 6000, 1500


def ticks(bench: Bench) -> Iterator[Figure]:
    game = recorded_demo(bench.corbel, bench.folder("demo"))
    replay = [game, "--input", game / "playthrough.rec"]
    plain, watched = bench.in_turns(
        lambda: bench.play(*replay),
        lambda: bench.play(*replay, "--watch", "--ticks", WATCHED_TICKS),
        rounds=3,
    )
    with_watch, without = (
        median(runs, lambda run: statistics.mean(run["ticks"][:WATCHED_TICKS]) / 1000)
        for runs in (watched, plain)
    )
    yield growth("A watched tick of the demo", "µs", with_watch, "plain", without, "<= 1.4")
    # The least of each tick's runs leaves out the pauses that were the machine's.
    least = [min(costs) / MS for costs in zip(*(run["ticks"] for run in plain), strict=True)]
    mean = statistics.mean(least)
    yield growth("The playthrough's worst tick", "ms", max(least), "its mean", mean, "<= 40")


def frame(bench: Bench) -> Iterator[Figure]:
    game = recorded_demo(bench.corbel, bench.folder("demo"))
    pack = bench.folder("demo-pack")
    bench.output(bench.corbel, "pack", game, pack)
    # A program that lies in a pack plays that pack.
    packed_player = shutil.copy(bench.build / "bin/bench_play", pack)
    flags = ["--input", game / "playthrough.rec", "--draw", "--ticks", FRAMES]
    developing, packed = (
        median(runs, lambda run: statistics.mean(run["frames"]) / MS)
        for runs in bench.in_turns(
            lambda: bench.play(game, *flags), lambda: bench.run(packed_player, *flags)
        )
    )
    name = "The demo's frame, with the draw guard"
    yield growth(name, "ms", developing, "packed, with none", packed, "<= 1.05")
