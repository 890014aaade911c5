"""How well `corbel explore` searches the demo's rooms, and how long it takes."""

import json
import random
import statistics
import time
from collections.abc import Iterator
from typing import Any

from measure import DEMO, Bench, Figure

# Each room of the playthrough outside the boss's, the abilities that it has there, and its exit.
LEGS = [
    ("meadow", "", "orchard"),
    ("orchard", "", "gatehouse"),
    ("gatehouse", "", "bridge"),
    ("bridge", "", "cavern"),
    ("cavern", "", "shrine"),
    ("shrine", "", "cavern"),
    ("cavern", "dash", "well"),
    ("well", "dash", "gatehouse"),
    ("bridge", "dash", "cloister"),
    ("cloister", "dash", "nave"),
    ("nave", "dash", "roofs"),
    ("roofs", "dash", "tower"),
    ("tower", "dash", "vault"),
    ("vault", "dash", "tower"),
    ("tower", "dash air_jump", "belfry"),
    ("summit", "dash air_jump", "ending"),
]
COMPARED_ROOMS, COMPARED_TICKS = ("meadow", "cavern", "nave", "roofs", "tower"), 30000
CHANCES = {"jump": 0.5, "dash": 0.3, "up": 0.2, "down": 0.1, "grab": 0.2, "attack": 0.15}
PLACE = 16  # pixels, as in the search


def search(bench: Bench, room: str, *flags: object) -> Any:
    out = bench.folder("explored")
    bench.output(bench.corbel, "explore", DEMO, "--out", out, "--room", room, *flags)
    return json.loads((out / "report.json").read_text())


def random_places(bench: Bench, room: str) -> int:
    """The places in the room that one run of random held actions gets to."""
    rng, lines = random.Random(0), []
    for _ in range(COMPARED_TICKS // 3):
        held = [name for name, chance in CHANCES.items() if rng.random() < chance]
        lines.append(" ".join([str(rng.randint(3, 32)), rng.choice(["left", "right"]), *held]))
    script = bench.folder("random", files={"input.txt": "\n".join(lines) + "\n"}) / "input.txt"
    flags = ["--room", room, "--input", script, "--ticks", COMPARED_TICKS, "--trace", "-"]
    trace = bench.output(bench.corbel, "run", DEMO, "--headless", *flags).splitlines()
    ticks = [json.loads(line) for line in trace if line.startswith("{")]
    players = [tick["player"] for tick in ticks if tick["room"] == room and tick["player"]]
    return len({(player["x"] // PLACE, (player["y"] - 1) // PLACE) for player in players})


def exits(bench: Bench) -> Iterator[Figure]:
    missed, seconds = 0, []
    for room, abilities, way_out in LEGS:
        began = time.monotonic()
        report = search(bench, room, *(f"--with={name}" for name in abilities.split()))
        seconds.append(time.monotonic() - began)
        found = {entry["name"] for entry in report["reached"] if entry["what"] == "room"}
        missed += way_out not in found
    yield Figure("Exits of the playthrough that explore misses", "exits", missed, target="<= 0")
    yield Figure("Exploring the median room", "s", statistics.median(seconds), target="<= 5")


def compare(bench: Bench, name: str, ticks: int, target: str = "") -> Figure:
    searched = sum(
        search(bench, room, "--ticks", ticks)["rooms"][0]["places"] for room in COMPARED_ROOMS
    )
    by_chance = sum(random_places(bench, room) for room in COMPARED_ROOMS)
    return Figure(name, "places", searched, "random input", by_chance, searched / by_chance, target)


def coverage(bench: Bench) -> Iterator[Figure]:
    yield compare(bench, "Places that explore covers", COMPARED_TICKS, ">= 3")


def ceiling(bench: Bench) -> Iterator[Figure]:
    """How much there is to cover: a much longer search, against the same random input."""
    yield compare(bench, "Places that explore covers in five times as long", 5 * COMPARED_TICKS)
