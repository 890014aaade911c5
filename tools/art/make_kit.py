#!/usr/bin/env python3
"""Draws the kit's tileset and sprite sheets into content/kit."""

from pathlib import Path

import hero
import kit_tiles

KIT = Path(__file__).resolve().parents[2] / "content" / "kit"
SHEETS = {
    "hero": hero.build,
}

if __name__ == "__main__":
    kit_tiles.build().save(KIT / "tiles.png")
    for name, build in SHEETS.items():
        build().save(KIT, name)
