"""Runs the benchmarks and prints a table. tools/bench builds what this needs, then calls it."""

import argparse
import dataclasses
import json
import sys
import tempfile

from measure import Bench, Failure
from rows import (
    crowd,
    debugger,
    demo,
    drawing,
    explore,
    fights,
    history,
    light,
    live,
    lua,
    players,
    scale,
    smooth,
    tiles,
    world_map,
)

ROWS = {
    "bodies": crowd.bodies,
    "scripted": crowd.scripted,
    "peers": crowd.peers,
    "fight": fights.fight,
    "bullets": fights.bullets,
    "demo-ticks": demo.ticks,
    "demo-frame": demo.frame,
    "frame": drawing.frame,
    "smooth": smooth.smooth,
    "light": light.light,
    "camera": drawing.camera,
    "first-frame": live.first_frame,
    "idle": live.idle,
    "garbage": live.garbage,
    "pairs": lua.pairs,
    "save-to-effect": live.save_to_effect,
    "reloads": live.reloads,
    "debugger": debugger.debugger,
    "history": history.an_hour,
    "profiler": history.profiler,
    "playthrough": live.playthrough,
    "spawning": crowd.spawning,
    "world-map": world_map.world_map,
    "big-map": scale.big_map,
    "tile-edits": tiles.edits,
    "no-edits": tiles.no_edits,
    "paths": tiles.paths,
    "explore-exits": explore.exits,
    "explore-coverage": explore.coverage,
    "explore-ceiling": explore.ceiling,
    "many-rooms": scale.many_rooms,
    "many-scripts": scale.many_scripts,
    "linux-player": players.linux_player,
    "windows-player": players.windows_player,
    "web-player": players.web_player,
}


def parse_arguments():
    parser = argparse.ArgumentParser(prog="tools/bench", description="Runs the benchmarks.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"all by default: {', '.join(ROWS)}")
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")
    parser.add_argument("--no-peers", action="store_true", help="run no other programs")
    parser.add_argument("--rounds", type=int, default=5, help="runs to take each median of (5)")
    parser.add_argument("--build", required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for row in arguments.rows:
        if row not in ROWS:
            parser.error(f"there is no row '{row}'; use one of {', '.join(ROWS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def cells(figure):
    other = "skipped" if figure.other is None else f"{number(figure.other)} {figure.unit}"
    return [
        figure.name,
        f"{number(figure.corbel)} {figure.unit}",
        f"{figure.against}: {other}" if figure.against else "",
        "" if figure.ratio is None else number(figure.ratio),
        figure.target + {True: ", met", False: ", MISSED", None: ""}[figure.met],
        " / ".join(str(checksum) for checksum in figure.checksums if checksum is not None),
    ]


def print_table(figures):
    headings = ["Workload", "Corbel", "Against", "Ratio", "Target", "Checksums"]
    lines = [headings, *map(cells, figures)]
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("| " + " | ".join(map(str.ljust, line, widths)) + " |")


def main():
    arguments = parse_arguments()
    figures, failed = [], []
    with tempfile.TemporaryDirectory(prefix="corbel-bench-") as scratch:
        bench = Bench(arguments.build, scratch, arguments.rounds, not arguments.no_peers)
        for row in arguments.rows or ROWS:
            print(f"Measuring {row}", file=sys.stderr)
            try:
                figures += [(row, figure) for figure in ROWS[row](bench)]
            except Failure as failure:
                print(f"{row}: {failure}", file=sys.stderr)
                failed.append(row)
    skipped = sorted(bench.skipped)
    if arguments.json:
        entries = [{"row": row, **dataclasses.asdict(f), "met": f.met} for row, f in figures]
        print(json.dumps({"figures": entries, "skipped": skipped, "failed": failed}, indent=1))
    else:
        print_table([figure for _, figure in figures])
        for heading, names in (("Skipped", skipped), ("Failed", failed)):
            if names:
                print(f"\n{heading}: {', '.join(names)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
