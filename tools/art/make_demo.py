#!/usr/bin/env python3
"""Draws the demo's art into content/demo/art, and builds content/demo/maps from rooms/*.toml."""

import json
import tomllib
from pathlib import Path

import backdrops
import demo_sprites
import demo_tiles
import cast
import tmx

HERE = Path(__file__).resolve().parent
ART, MAPS = (HERE.parents[1] / "content" / "demo" / name for name in ("art", "maps"))


def save_maps(tilesets):
    MAPS.mkdir(exist_ok=True)
    joined = []
    for source in sorted(HERE.glob("rooms/*.toml")):
        room = tomllib.loads(source.read_text())
        entry = tmx.save(room, tilesets, MAPS / f"{source.stem}.tmx")
        if room.get("joined", True):
            joined.append(entry)
    (MAPS / "vesper.world").write_text(json.dumps({"type": "world", "maps": joined}, indent=2) + "\n")


if __name__ == "__main__":
    for name, picture in backdrops.build().items():
        picture.save(ART / f"{name}.png")
    demo_sprites.build().save(ART, "sprites")
    cast.save(ART)
    demo_sprites.icon().save(ART.parent / "icon.png")
    tilesets = demo_tiles.build()
    for tileset in tilesets.values():
        tileset.save(ART)
    save_maps(tilesets)
