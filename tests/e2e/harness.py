"""What the end-to-end tests share: games in scratch folders, and the real program run on them."""

import json
import os
import shutil
import subprocess
import tempfile
import textwrap
import threading
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORBEL = os.environ.get("CORBEL", str(ROOT / "build/release/bin/corbel"))
# The same program, but its games may require the engine's private modules.
CORBEL_TESTING = str(Path(CORBEL).parents[1] / "test-bin/corbel-testing")
CORPUS = Path(os.environ.get("CORBEL_CORPUS", ROOT / "no corpus"))
SANITIZED = os.environ.get("CORBEL_SANITIZE") == "ON"
PATIENCE = 60  # seconds; only a hang gets near it

FLOOR = "\n".join(["#" + "." * 58 + "#"] * 15 + ["#.P" + "." * 56 + "#", "#" * 60])


def room(body="", tiles=FLOOR):
    """A room's script; `body` is Lua that adds to `room`. The floor's top is at y = 256."""
    return f"local room = {{ tiles = {json.dumps(tiles)} }}\n{textwrap.dedent(body)}\nreturn room\n"


def trace_lines(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith('{"tick"')]


class Running:
    """A live process, with its output gathered as it comes."""

    def __init__(self, command, **options):
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, errors="replace",
            **options
        )
        self.printed, self.errors, self.trace = [], [], []
        self.readers = [
            threading.Thread(target=self._read, args=pair, daemon=True)
            for pair in ((self.process.stdout, self.printed), (self.process.stderr, self.errors))
        ]
        for reader in self.readers:
            reader.start()

    def _read(self, stream, lines):
        with stream:
            for line in stream:
                if line.startswith('{"tick"') and line.endswith("\n"):
                    self.trace.append(json.loads(line))
                else:
                    lines.append(line.rstrip("\n"))

    def wait(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = not any(reader.is_alive() for reader in self.readers)
            result = condition()
            if result:
                return result
            if ended or time.monotonic() > deadline:
                tail = "\n".join(self.printed[-5:] + self.errors[-20:])
                raise AssertionError(f"never saw {what}; the last output:\n{tail}")
            time.sleep(0.002)

    def wait_ticks(self, count):
        wanted = len(self.trace) + count
        self.wait(lambda: len(self.trace) >= wanted, f"{count} more ticks")

    def wait_printed(self, line):
        self.wait(lambda: line in self.printed, repr(line))

    def wait_error(self, text, since=0):
        return self.wait(lambda: [line for line in self.errors[since:] if text in line], repr(text))[0]

    def stop(self):
        """Asks it to end, and returns its status."""
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        for reader in self.readers:
            reader.join()
        return status


class GameTest(unittest.TestCase):
    """Each test gets a scratch folder, with a game of one room, `hall`, in `self.game`."""

    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(prefix="corbel-e2e-"))
        self.addCleanup(shutil.rmtree, self.scratch, ignore_errors=True)
        self.game = self.scratch / "game"
        self.env = dict(os.environ, SDL_AUDIODRIVER="dummy")
        for name in ("HOME", "TMPDIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
            self.env[name] = str(self.scratch)
        self.write("game.lua", 'return { start = "hall" }\n')
        self.write("rooms/hall.lua", room())

    def write(self, name, contents):
        """Writes a file of the game."""
        path = self.game / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def corbel(self, *arguments, status=0, program=CORBEL, **options):
        """Runs the program to its end, and checks its status."""
        options = {"cwd": self.scratch, "env": self.env, **options}
        result = subprocess.run(
            [program, *map(str, arguments)], capture_output=True, text=True, errors="replace",
            timeout=PATIENCE * 5, **options
        )
        self.assertNotIn("Sanitizer", result.stderr)
        self.assertNotIn("runtime error:", result.stderr)
        self.assertEqual(result.returncode, status, result.stdout[-2000:] + result.stderr)
        return result

    def play(self, script, *arguments, target=None):
        """Plays an input script headless, and returns the trace."""
        (self.scratch / "input.txt").write_text(script)
        flags = ["--headless", "--input", "input.txt", "--trace", "-"]
        return trace_lines(self.corbel(target or self.game, *flags, *arguments).stdout)

    def launch(self, *arguments, program=CORBEL, **options):
        options = {"cwd": self.scratch, "env": self.env, **options}
        running = Running([program, *map(str, arguments)], **options)
        self.addCleanup(lambda: self.assertNotIn("Sanitizer", "\n".join(running.errors)))
        self.addCleanup(running.stop)
        return running

    def watch(self, *arguments):
        """Starts the game in real time with hot reload, and waits for its first tick."""
        running = self.launch(self.game, "--headless", "--watch", "--trace", "-", *arguments)
        running.wait_ticks(1)
        return running

    def save(self, running, name, contents):
        """Writes a file under a running game, and waits until it is in play."""
        since = len(running.errors)
        self.write(name, contents)
        running.wait_error(f"reloaded {self.game / name}", since)
        running.wait_ticks(2)
