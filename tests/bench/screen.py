"""A private X server whose pixels can be read, so that any engine is timed by what it shows."""

import contextlib
import mmap
import os
import struct
import subprocess
import time
from pathlib import Path

from measure import Failure

WIDTH, HEIGHT = 1280, 800
PATIENCE = 20  # seconds


@contextlib.contextmanager
def started(command, **options):
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def peak_memory(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024


def cpu_seconds_so_far(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


class Screen:
    def __init__(self, env, pixels):
        self.env, self.pixels = env, pixels
        # An XWD file: a header, a colour table of 12 bytes an entry, then the rows.
        header = struct.unpack_from(">25I", pixels)
        self.middle = header[0] + 12 * header[19] + header[12] * (HEIGHT // 2) + 4 * (WIDTH // 2)

    def wait_for(self, color):
        """Returns the moment at which the middle of the screen has this 0xRRGGBB colour."""
        deadline = time.monotonic() + PATIENCE
        while struct.unpack_from("<I", self.pixels, self.middle)[0] & 0xFFFFFF != color:
            if time.monotonic() > deadline:
                raise Failure(f"the window never showed #{color:06x}")
            time.sleep(0.0005)
        return time.monotonic()


@contextlib.contextmanager
def open_screen(bench):
    ours, theirs = os.pipe()
    command = ["Xvfb", "-displayfd", theirs, "-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-fbdir",
               bench.scratch, "-nolisten", "tcp", "-noreset", "-nocursor"]
    with started(command, pass_fds=[theirs]):
        os.close(theirs)
        with os.fdopen(ours) as answer:
            display = answer.readline().strip()
        if not display:
            raise Failure("Xvfb did not start")
        env = dict(bench.env, DISPLAY=":" + display, SDL_VIDEODRIVER="x11")
        with open(bench.scratch / "Xvfb_screen0", "rb") as file:
            with mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels:
                yield Screen(env, pixels)
