"""What someone at the window waits for: starting, collecting garbage and reloading."""

import random
import re
import statistics
import time

from measure import DEMO, MIB, MS, SOURCES, Failure, Figure, checksum, growth, median, versus
from screen import cpu_seconds_so_far, open_screen, peak_memory, started

SMALL_GAME = SOURCES / "window/corbel"
MAGENTA, BLACK = 0xFF00FF, 0
DEMO_ROOM = "meadow"
RELOADS, SAMPLE = 1000, 100


def color_script(color):
    return f'return "#{color:06x}"\n'


def with_probe(bench, game):
    """A copy of a game that paints the middle of its window as probe_color.lua says."""
    return bench.folder("probed", game, {
        "game.lua": (SOURCES / "window/probe.lua").read_text(),
        "probed_game.lua": (game / "game.lua").read_text(),
        "probe_color.lua": color_script(MAGENTA),
    })


def time_to_show(screen, *command):
    screen.wait_for(BLACK)
    began = time.monotonic()
    with started(command, env=screen.env) as process:
        shown = screen.wait_for(MAGENTA)
        return {"ms": (shown - began) * 1000, "MiB": peak_memory(process) / MIB}


def first_frame(bench):
    if not bench.has("Xvfb"):
        return
    with open_screen(bench) as screen:
        small, demo, love = bench.in_turns(
            lambda: time_to_show(screen, bench.corbel, with_probe(bench, SMALL_GAME)),
            lambda: time_to_show(screen, bench.corbel, with_probe(bench, DEMO)),
            bench.has("love") and (lambda: time_to_show(screen, "love", SOURCES / "window/love")),
        )
    for name, unit in (("First frame in a window", "ms"), ("Memory at the first frame", "MiB")):
        yield versus(name, unit, median(small, unit), "LÖVE", median(love, unit), "> 1")
        yield Figure(name + ", the demo", unit, median(demo, unit))


def share_of_a_core(screen, *command):
    screen.wait_for(BLACK)
    with started(command, env=screen.env) as process:
        screen.wait_for(MAGENTA)
        time.sleep(1)
        began, before = time.monotonic(), cpu_seconds_so_far(process)
        time.sleep(2)
        return 100 * (cpu_seconds_so_far(process) - before) / (time.monotonic() - began)


def idle(bench):
    if not bench.has("Xvfb"):
        return
    with open_screen(bench) as screen:
        small = share_of_a_core(screen, bench.corbel, with_probe(bench, SMALL_GAME))
        demo = share_of_a_core(screen, bench.corbel, with_probe(bench, DEMO), "--room", DEMO_ROOM)
    yield Figure("A window with no input", "% of a core", small)
    yield Figure("A window with no input, the demo", "% of a core", demo)


def save_to_effect(bench):
    if not bench.has("Xvfb"):
        return
    game, frames, pauses = with_probe(bench, DEMO), [], random.Random(0)
    with open_screen(bench) as screen:
        with started([bench.corbel, game, "--room", DEMO_ROOM], env=screen.env):
            screen.wait_for(MAGENTA)
            for color in range(1, 8 * bench.rounds + 1):
                time.sleep(pauses.uniform(0.1, 0.15))  # so that saves fall anywhere in a frame
                saved = time.monotonic()
                (game / "probe_color.lua").write_text(color_script(color))
                frames.append((screen.wait_for(color) - saved) * 60)
    yield Figure("Save to effect, in the demo", "frames", statistics.median(frames), target="<= 3")


def reloads(bench):
    game = bench.folder("reloaded", DEMO, {
        "game.lua": 'require "edited"\n' + (DEMO / "game.lua").read_text(),
        "edited.lua": "return 0",
    })
    run = bench.play(game, "--room", DEMO_ROOM, "--watch", "--ticks", RELOADS,
                     "--edit", game / "edited.lua")
    for name, unit, values, size in (
        ("Reload time, the last 100 of 1,000", "ms", run["reloads"], MS),
        ("Simulation memory, the last 100 of 1,000", "MiB", run["arena_sizes"], MIB),
    ):
        first = statistics.median(values[:SAMPLE]) / size
        last = statistics.median(values[-SAMPLE:]) / size
        yield growth(name, unit, last, "the first 100", first, checksums=(len(values),))


def garbage(bench):
    folder = SOURCES / "garbage"
    played, watched, stock = bench.in_turns(
        lambda: bench.play(folder),
        lambda: bench.play(folder, "--watch"),
        bench.has("lua5.4") and (lambda: bench.run("lua5.4", "stock_lua.lua", cwd=folder)),
    )
    total = checksum(played + watched + stock)

    def worst(runs):
        return median(runs, lambda run: max(run["ticks"]) / MS)

    peer = "default collector"
    yield versus("Worst tick, 12 MB live", "ms", worst(played), peer, worst(stock), ">= 6",
                 (total,))
    yield versus("Worst tick, 12 MB live, with rewind", "ms", worst(watched), peer, worst(stock),
                 ">= 6", (total,))


def playthrough(bench):
    # A test's last tick is its length in game time; this copy of the tests prints it.
    game = bench.folder("playthrough", DEMO, {
        "tests/playthrough.lua": (SOURCES / "timed_tests.lua").read_text(),
        "untimed_tests.lua": (DEMO / "tests/playthrough.lua").read_text(),
    })

    def job():
        seconds, output = bench.cpu_seconds(bench.corbel, "test", game, "--only", "timed:")
        ticks = sum(map(int, re.findall(r"^ticks (\d+)$", output, re.MULTILINE)))
        if ticks == 0:
            raise Failure("the playthrough played no ticks")
        return {"speed": ticks / 60 / seconds, "checksum": f"{ticks} ticks"}

    (runs,) = bench.in_turns(job)
    yield Figure("The demo's playthrough, headless", "x real time", median(runs, "speed"),
                 checksums=(checksum(runs),))
