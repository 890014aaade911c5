"""What the players cost, against the native build. A player that is not built is skipped."""

import gzip
import os
import resource
import subprocess
import sys
from functools import partial

from measure import MIB, SOURCES, Failure, Figure, growth, median

sys.path += [str(SOURCES.parent / folder) for folder in ("players", "web")]
from playthrough import recorded_demo

TICKS = 10_000
REPLAY = ["--headless", "--input", "playthrough.rec"]


def player_folder(bench, system):
    """None unless the player is built, and from the same sources as corbel."""
    data = bench.build / "share/corbel"
    fingerprint = data / "players" / system / "fingerprint"
    if fingerprint.exists() and fingerprint.read_text() == (data / "fingerprint").read_text():
        return fingerprint.parent
    bench.skipped.add(f"{system} player")
    return None


def packed_demo(bench, system):
    game = recorded_demo(bench.corbel, bench.folder("demo"))
    pack = bench.scratch / f"demo-{system}"
    bench.output(bench.corbel, "pack", game, pack, "--for", system)
    return game, pack


def process_seconds(command, folder, variables, flags):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        [*command, *flags], cwd=folder, env=os.environ | variables, capture_output=True, check=False
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        raise Failure(f"{command[-1]} failed:\n{done.stderr.decode()}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def tick_cost(seconds_of):
    """In microseconds. Taking away a run of one tick leaves out the start."""
    short, long = (seconds_of([*REPLAY, "--ticks", str(ticks)]) for ticks in (1, TICKS + 1))
    return (long - short) / TICKS * 1e6


def against_native(bench, name, game, seconds_of, target=""):
    native = partial(process_seconds, [bench.corbel, "run", "."], game, {})
    runs = bench.in_turns(partial(tick_cost, seconds_of), partial(tick_cost, native))
    theirs, ours = (median(costs, float) for costs in runs)
    return growth(name, "µs", theirs, "native", ours, target)


def linux_player(bench):
    if player_folder(bench, "linux"):
        game, pack = packed_demo(bench, "linux")
        program = pack / (pack / "data/name").read_text()
        seconds_of = partial(process_seconds, [program], game, {})
        yield against_native(bench, "A tick in the Linux player", game, seconds_of)


def windows_player(bench):
    if player_folder(bench, "windows") and bench.has("wine"):
        import wine

        game, pack = packed_demo(bench, "windows")
        command = ["wine", next(pack.glob("*.exe"))]
        seconds_of = partial(process_seconds, command, game, wine.environment())
        yield against_native(bench, "A tick under Wine", game, seconds_of, "<= 1.3")


def web_player(bench):
    folder = player_folder(bench, "web")
    if not folder:
        return
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != "NOTICES.txt"]
    size = sum(len(gzip.compress(path.read_bytes())) for path in files)
    yield Figure("The web player, gzipped", "kB", size / 1000, target="<= 1000")
    if not bench.has("chromium"):
        return
    from browser import Browser

    game, pack = packed_demo(bench, "web")
    with Browser() as browser:

        def seconds_of(flags):
            result = browser.run(pack, flags)
            if result.status != 0:
                raise Failure(f"the web player failed:\n{result.stderr}")
            return browser.last["seconds"]

        seconds_of(REPLAY)
        memory = browser.last["memory"] / MIB
        yield Figure("The web player's memory, after the demo", "MiB", memory, target="<= 160")
        yield against_native(bench, "A tick in Chromium", game, seconds_of, "<= 2")
