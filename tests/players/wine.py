"""Runs Windows programs under Wine, in one prefix that is kept beside the players' libraries."""

import functools
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PREFIX = Path(os.environ.get("CORBEL_CACHE", ROOT / "build/cache")).resolve() / "windows/wine"


@functools.cache
def environment() -> dict[str, str]:
    """The variables to run `wine` with. The first call makes the prefix and starts Wine."""
    variables = {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # No offer to download .NET and a browser, and no entries in the desktop's menus.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",  # how Wine reads file names and arguments
    }
    PREFIX.mkdir(parents=True, exist_ok=True)
    without_display = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    # Wine's services take seconds to start, and would keep the pipes of the program that started
    # them. So they start here, and stay until a minute after the last program.
    for command in (["wineserver", "-p60"], ["wine", "cmd", "/c", "exit"]):
        subprocess.run(
            command,
            env=without_display | variables,
            check=False,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    return variables


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as drive Z."""
    return "Z:" + str(path.resolve()).replace("/", "\\")
