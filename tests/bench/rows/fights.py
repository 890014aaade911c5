"""What a busy room does: the kit's enemies fighting the player, and bullets with hit tests."""

from collections.abc import Callable, Iterator
from typing import Any

from measure import MS, SOURCES, Bench, Failure, Figure, checksum, growth
from rows.crowd import TICKS, USUAL, WARM_UP, each, in_corbel

ENEMIES, BULLETS = 200, 2000


def in_arena(bench: Bench, enemies: int = 0, bullets: int = 0) -> Callable[[], Any]:
    def job() -> dict[str, Any]:
        setup = f"return {{ enemies = {enemies}, bullets = {bullets}, ticks = {WARM_UP + TICKS} }}"
        game = bench.folder("fight", SOURCES / "fight", {"setup.lua": setup})
        run = bench.play(game, "--ticks", WARM_UP + TICKS + 1)
        if run["checksum"] == "0 hits, 0 damage":
            raise Failure("nothing was hit")
        return {**run, "whole": sum(run["ticks"][WARM_UP : WARM_UP + TICKS])}

    return job


def fight(bench: Bench) -> Iterator[Figure]:
    usual, many, walkers = bench.in_turns(
        in_arena(bench, ENEMIES), in_arena(bench, 10 * ENEMIES), in_corbel(bench, "walker", USUAL)
    )
    name = "200 archers and chargers fighting, a tick"
    ours, theirs = each(usual, 1) / MS, each(walkers, 1) / MS
    yield growth(name, "ms", ours, "1,000 walkers", theirs, "<= 2", (checksum(usual),))
    large, small = each(many, 10 * ENEMIES), each(usual, ENEMIES)
    yield growth("2,000 of them, each", "ns", large, "200", small, checksums=(checksum(many),))


def bullets(bench: Bench) -> Iterator[Figure]:
    usual, many = bench.in_turns(
        in_arena(bench, bullets=BULLETS), in_arena(bench, bullets=10 * BULLETS), rounds=3
    )
    name = "2,000 bullets with hit tests, a tick"
    yield Figure(name, "ms", each(usual, 1) / MS, checksums=(checksum(usual),))
    large, small = each(many, 10 * BULLETS), each(usual, BULLETS)
    yield growth("20,000 bullets, each", "ns", large, "2,000", small, checksums=(checksum(many),))
