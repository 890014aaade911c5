"""Turns the demo's playthrough test into a recording, which any player can replay."""

import os
import re
import shutil
import subprocess
from pathlib import Path

DEMO = Path(__file__).resolve().parents[2] / "content/demo"

# A test that fails leaves a recording of itself.
RECORDER = """
local _, playthrough = next(require "tests.playthrough")
return { record = function(t)
  playthrough(t)
  error("played to the end")
end }
"""


def recorded_demo(corbel, game):
    """Copies the demo to the new folder `game`, with its playthrough as playthrough.rec."""
    shutil.copytree(DEMO, game)
    (game / "tests/recorder.lua").write_text(RECORDER)
    said = subprocess.run(
        [corbel, "test", game, "--only", "recorder"],
        env=dict(os.environ, TMPDIR=str(game.parent)),
        capture_output=True,
        text=True,
        check=False,
    ).stderr
    if "played to the end" not in said:
        raise RuntimeError(f"the playthrough failed:\n{said}")
    shutil.move(re.search(r"--input (.*\.rec)", said)[1], game / "playthrough.rec")
    return game
