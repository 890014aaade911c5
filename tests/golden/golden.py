"""Plays games written for Corbel 0.1.0, and compares what they do with what that release did."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path

import pictures

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Case:
    name: str
    game: str
    input: str  # a file of inputs/ or stored/
    flags: tuple[str, ...] = ()
    screenshots: tuple[int, ...] = ()  # the ticks to take them after
    saves: str | None = None  # a folder of stored/, with the save and the settings to start from


CASES = [
    Case("moves", "platformer", "stored/moves.rec"),
    Case("enemies", "platformer", "inputs/enemies.txt", ("--room", "enemies"), (24,)),
    Case("brawl", "platformer", "inputs/brawl.txt", ("--room", "brawl")),
    Case("boss", "platformer", "inputs/boss.txt", ("--room", "boss")),
    Case("story", "platformer", "stored/story.rec", screenshots=(130,)),
    Case("skip", "platformer", "inputs/skip.txt", ("--room", "shrine")),
    Case("names", "platformer", "inputs/names.txt", ("--room", "names"), (60,)),
    Case("resume", "platformer", "inputs/resume.txt", screenshots=(20,), saves="saves"),
    Case("rebound", "platformer", "inputs/rebound.txt", screenshots=(5,), saves="rebound"),
    Case("resume_recorded", "platformer", "stored/resume.rec"),
    Case("effects", "effects", "inputs/effects.txt", screenshots=(1, 2, 3, 4, 5, 6, 7, 10, 12)),
    Case("topdown", "topdown", "inputs/topdown.txt", screenshots=(1,)),
    Case("template", "template", "stored/template.rec", screenshots=(50,)),
    Case("light", "light", "inputs/light.txt", screenshots=(1, 2, 3, 4, 5, 6, 7)),
    Case("light_join", "light", "inputs/light_join.txt", ("--room", "west"), (2, 30, 68)),
]


def play(corbel: Path, game: Path, flags: list[str]) -> str:
    """Runs a game with `run`'s flags, and returns its standard output.

    Nothing else here starts the engine. Paths among the flags are relative to the game's folder.
    """
    done = subprocess.run(
        [corbel, "run", ".", *flags], cwd=game, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode != 0:
        raise RuntimeError(f"the game ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


def stage(case: Case, game: Path) -> list[str]:
    """Copies a case's game and files to a new folder, and returns the flags that play it."""
    shutil.copytree(HERE / "games" / case.game, game)
    (game / "game.lua").rename(game / "played.lua")
    shutil.copy(HERE / "probe/game.lua", game)
    shutil.copy(HERE / case.input, game / "input.txt")
    flags = ["--headless", "--input", "input.txt", *case.flags]
    if case.saves:
        shutil.copytree(HERE / "stored" / case.saves, game / "saves")
        flags += ["--save-dir", "saves"]
    return flags


def results(
    run: Callable[[Path, list[str]], str], case: Case, scratch: Path
) -> Iterator[tuple[str, bytes]]:
    """Plays a case, and gives the name and the contents of each of its files in expected/.

    `run` is `play` with its first argument given, or does the same through a packed player.
    """
    game = scratch / case.name
    lines = run(game, stage(case, game)).splitlines(keepends=True)
    yield f"{case.name}.bodies", "".join(line for line in lines if " camera " not in line).encode()
    yield f"{case.name}.camera", "".join(line for line in lines if " camera " in line).encode()
    for tick in case.screenshots:
        game = scratch / f"{case.name}-{tick}"
        run(game, [*stage(case, game), "--ticks", str(tick), "--screenshot", "shot.png"])
        yield f"{case.name}-{tick}.png", (game / "shot.png").read_bytes()


def difference(name: str, actual: bytes) -> str | None:
    path = HERE / "expected" / name
    if not path.exists():
        return "there is no such file; --write makes it"
    expected = path.read_bytes()
    if name.endswith(".png"):
        return pictures.difference(expected, actual)
    pairs = zip_longest(expected.decode().splitlines(), actual.decode().splitlines())
    for number, (was, now) in enumerate(pairs, 1):
        if was != now:
            return f"line {number} (tick, subject, changes)\n  expected: {was}\n  got:      {now}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corbel", type=Path, help="the program to test")
    parser.add_argument(
        "--write", nargs="+", default=[], metavar="FILE", help="rewrite these files of expected/"
    )
    options = parser.parse_args()
    to_write = {Path(file).name for file in options.write}
    run = partial(play, options.corbel.resolve())
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        for case in CASES:
            try:
                for name, actual in results(run, case, Path(scratch)):
                    if name in to_write:
                        to_write.remove(name)
                        (HERE / "expected" / name).write_bytes(actual)
                    elif fault := difference(name, actual):
                        faults.append(f"expected/{name}: {fault}")
            except RuntimeError as error:
                faults.append(f"{case.name}: {error}")
    faults += [f"no case made {name}" for name in sorted(to_write)]
    print("\n".join(faults) or f"All {len(CASES)} cases match.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
