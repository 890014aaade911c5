"""Runs packs for the web in headless Chromium, for tests and benchmarks that are in Python."""

import base64
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

HERE = Path(__file__).resolve().parent


class Result(NamedTuple):
    status: int
    stdout: str
    stderr: str
    files: dict[str, bytes]


class Browser:
    """One Chromium for many runs. Use it in a `with`."""

    def __init__(self) -> None:
        subprocess.run([HERE.parents[1] / "tools/install-browser"], check=True)
        self.runner = subprocess.Popen(
            ["node", HERE / "runner.cjs"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        # Of the latest run: "seconds" of the page's processor time, and the player's "memory".
        self.last: dict[str, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.runner.communicate()

    def run(self, pack: Path, flags: Sequence[str], read: Sequence[str] = ()) -> Result:
        """Plays a pack with `run`'s flags. `read` names files, from the game's folder, to fetch."""
        assert self.runner.stdin and self.runner.stdout
        request = {"folder": str(pack), "flags": list(flags), "read": list(read)}
        self.runner.stdin.write(json.dumps(request).encode() + b"\n")
        self.runner.stdin.flush()
        answer = self.runner.stdout.readline()
        if not answer:
            raise RuntimeError("the browser has stopped")
        self.last = last = json.loads(answer)
        files = {name: base64.b64decode(text) for name, text in last["files"].items()}
        return Result(last["status"], last["stdout"], last["stderr"], files)
