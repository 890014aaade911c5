"""What the debugger costs the demo: while it is attached, and for a step back."""

import statistics
import sys
from pathlib import Path

from measure import DEMO, MS, SOURCES, Figure, growth, median

sys.path.append(str(SOURCES.parent / "e2e"))
from adapter import Adapter

ROOM, TICKS, STEPS_BACK = "meadow", 6000, 60
FRAME = 1000 / 60
WALK = "90 right\n30 right jump\n90 left\n30 left attack\n" * (TICKS // 240)
# The demo's own update, with a line that each tick runs and one that none does.
GAME = """local game = require "demo_game"
local update = game.update
function game.update(self, dt)
  if dt < 0 then
    print("never")
  end
  return update and update(self, dt)
end
return game
"""
EVERY_TICK, NEVER = 4, 5


def cpu_ms(adapter: Adapter) -> float:
    return int(Path(f"/proc/{adapter.process.pid}/schedstat").read_text().split()[0]) / MS


def launch(bench, game: Path, *lines: int) -> Adapter:
    adapter = Adapter(bench.corbel, env=bench.env, cwd=bench.scratch)
    flags = ["--headless", "--room", ROOM, "--input", str(game / "walk.txt")]
    adapter.ask("launch", game=str(game), args=flags)
    adapter.break_at(game / "game.lua", *lines)
    return adapter


def attached(bench, game: Path, *lines: int) -> dict[str, float]:
    adapter = launch(bench, game, *lines)
    adapter.ask("configurationDone")
    adapter.wait("exited")
    spent = cpu_ms(adapter)
    adapter.close()
    return {"ms": spent / TICKS}


def watched(bench, game: Path) -> dict[str, float]:
    run = bench.play(game, "--watch", "--room", ROOM, "--input", game / "walk.txt")
    return {"ms": (run["start"] + sum(run["ticks"])) / MS / TICKS}


def steps_back(bench, game: Path) -> list[float]:
    adapter = launch(bench, game)
    adapter.break_at(game / "game.lua", EVERY_TICK, condition="corbel.tick() == 602")
    adapter.move("configurationDone")
    adapter.break_at(game / "game.lua")
    frames = []
    for _ in range(STEPS_BACK):
        before = cpu_ms(adapter)
        adapter.move("stepBack")
        frames.append((cpu_ms(adapter) - before) / FRAME)
    adapter.close()
    return frames


def debugger(bench):
    game = bench.folder(
        "debugged",
        DEMO,
        {
            "game.lua": GAME,
            "demo_game.lua": (DEMO / "game.lua").read_text(),
            "walk.txt": WALK,
        },
    )
    plain, idle, armed = bench.in_turns(
        lambda: watched(bench, game),
        lambda: attached(bench, game),
        lambda: attached(bench, game, NEVER),
    )
    for name, runs, target in (
        ("no breakpoint", idle, "<= 1.1"),
        ("a breakpoint elsewhere", armed, "<= 3"),
    ):
        yield growth(
            f"A debugged tick, {name}",
            "ms",
            median(runs, "ms"),
            "a watched tick",
            median(plain, "ms"),
            target,
        )
    frames = steps_back(bench, game)
    yield Figure("A step back, the median", "frames", statistics.median(frames), target="<= 6")
    yield Figure("A step back, the slowest of 60", "frames", max(frames), target="<= 6")
