#!/usr/bin/env python3
"""Takes the pictures of docs/debugging.md and docs/live-editing.md, in a real window.

They show the game that `corbel new` makes, so they do not depend on the demo. It needs Xvfb,
xdotool and ImageMagick, and uses the program that the variable CORBEL names, or else the release
build. Name some pictures, such as debug_why, to take only those.
"""

import shutil
import subprocess
import sys
import time

from adapter import Adapter
from desktop import WindowTest
from harness import CORBEL, ROOT, Running

A_JUMP = "20\n10 right\n30 right jump\n10 right\n"
# Jumps into the hopper, and runs back out of its reach.
THERE_AND_BACK = "85 right\n15 right jump\n10 right\n20\n15 left\n20 left jump\n50 left\n"
SCALE = 2  # of the window, against the game's pixels


class Desk(WindowTest):
    """A new game on a screen of its own."""

    def prepare(self, script: str) -> list[str]:
        """Returns the flags that play the input script."""
        shutil.rmtree(self.game)
        self.corbel("new", self.game)
        (self.scratch / "input.txt").write_text(script)
        return ["--input", "input.txt"]

    def start(self, script: str, until_tick: int) -> Running:
        game = self.open_window("game", *self.prepare(script))
        game.wait(lambda: game.trace[-1]["tick"] >= until_tick)
        return game

    def edit(self, name: str, old: str, new: str) -> None:
        text = (self.game / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new))

    def enter(self, line: str) -> None:
        self.xdotool("type", "--delay", 5, line)
        self.xdotool("key", "Return")

    def point(self, x: float, y: float, *more: str) -> None:
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), *more)

    def photograph(self, name: str, *options: str) -> None:
        time.sleep(1)  # for the next frame
        path = ROOT / "docs/images" / f"{name}.png"
        subprocess.run(["import", "-window", self.window, path], env=self.env, check=True)
        subprocess.run(["convert", path, *options, "+repage", "-strip", path], check=True)


def debug_why(desk: Desk) -> None:
    game = desk.start(THERE_AND_BACK, 300)
    desk.xdotool("key", "F2")
    game.wait_ticks(3)
    desk.enter('why(player, "hp")')
    print(game.wait_error("by entities/hopper.lua"))
    desk.photograph("debug-why", "-crop", "480x80+0+166", "-sample", "200%")
    desk.enter('why(player, "hp", 1)')
    game.wait_error("paused at the end of that tick")
    desk.xdotool("key", "F2")
    desk.photograph("debug-moment")


def debug_stop(desk: Desk) -> None:
    """Also prints the stack, which docs/debugging.md quotes."""
    flags = desk.prepare(THERE_AND_BACK)
    adapter = Adapter(CORBEL, env=desk.env, cwd=desk.scratch)
    desk.addCleanup(adapter.close)
    adapter.ask("launch", game=str(desk.game), args=flags)
    adapter.ask("configurationDone")
    while adapter.move("pause") and int(adapter.value("corbel.tick()")) < 300:
        adapter.ask("continue")
        time.sleep(1)
    field = adapter.ask("dataBreakpointInfo", name="player.hp")
    adapter.ask("setDataBreakpoints", breakpoints=[{"dataId": field["dataId"]}])
    print(adapter.move("reverseContinue")["text"])
    for frame in adapter.ask("stackTrace")["stackFrames"]:
        print(f"{frame['name']:18} {frame['source']['name']}:{frame['line']}")
    desk.window = desk.xdotool("search", "--onlyvisible", "--name", ".").split()[-1]
    desk.photograph("debug-stop")


def live_error(desk: Desk) -> None:
    game = desk.start("60 right\n", 70)
    desk.edit("entities/hopper.lua", "-self.hop_speed", "-self.hop_sped")
    game.wait_error("hop_sped")
    desk.photograph("live-error")


def live_loop(desk: Desk) -> None:
    game = desk.start(A_JUMP, 100)
    desk.xdotool("key", "F9")
    desk.edit("game.lua", "jumps = 1", "jumps = 1, jump_speed = 420")
    game.wait_error("reloaded")
    since = len(game.trace)
    game.wait(lambda: any(line["tick"] == 55 for line in game.trace[since:]))
    desk.xdotool("key", "F5")
    desk.photograph("live-loop")


def live_overlay(desk: Desk) -> None:
    game = desk.start(THERE_AND_BACK, 1)
    desk.xdotool("key", "F3")
    game.wait(lambda: game.trace[-1]["tick"] >= 150)
    desk.edit("game.lua", "run_speed = 160", "run_speed = 150")
    game.wait(lambda: game.trace[-1]["tick"] >= 420)
    player = game.trace[-1]["player"]
    desk.point(SCALE * player["x"], SCALE * (player["y"] - 8), "click", "1")
    game.wait_ticks(5)
    desk.xdotool("key", "F4")
    desk.photograph("live-overlay")


def main() -> None:
    for take in (debug_why, debug_stop, live_error, live_loop, live_overlay):
        if take.__name__ in sys.argv[1:] or not sys.argv[1:]:
            desk = Desk()
            try:
                desk.setUp()
                take(desk)
            finally:
                desk.doCleanups()


if __name__ == "__main__":
    main()
