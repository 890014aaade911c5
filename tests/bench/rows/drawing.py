"""The frame and the camera, whose programs run both sides and compare the results themselves."""

import json

from measure import MS, versus

MOST_FRAMES = 900
FRAMES = {
    "frame_1000": ("Frame, 1,000 sprites", ">= 5"),
    "frame_10000": ("Frame, 10,000 sprites", ">= 5"),
    "frame_tinted_1000": ("Frame, 1,000 tinted", ""),
    "frame_translucent_1000": ("Frame, 1,000 translucent", ""),
    "frame_rotated_1000": ("Frame, 1,000 rotated", ""),
    "scale_1920x1080": ("Scaling to 1920x1080", ""),
}


def frame(bench):
    program = bench.build / "tests/bench/frame/bench_frame"
    output = bench.output(program, "--frames", min(20 * bench.rounds, MOST_FRAMES)).splitlines()
    lines = {(line["workload"], line["engine"]): line for line in map(json.loads, output)}
    for workload, (name, target) in FRAMES.items():
        ours, peer = lines[workload, "corbel"], lines[workload, "sdl_software"]
        yield versus(name, "ms", ours["ns"] / MS, "SDL software", peer["ns"] / MS, target,
                     (ours["checksum"][:8], peer["checksum"][:8]))


def camera(bench):
    run = bench.run(bench.build / "tests/bench/camera/bench_camera")
    yield versus("Camera, per tick", "ns", run["corbel_ns"], "Lua 5.4", run["lua_ns"], ">= 10",
                 (run["checksum"], run["lua_checksum"]))
