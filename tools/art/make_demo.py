#!/usr/bin/env python3
"""Draws the demo's art into content/demo/art, and builds content/demo/maps from rooms/*.toml."""

import json
import tomllib
from pathlib import Path

import backdrops
import barriers
import cast
import demo_sprites
import near_scenery
import tmx
from tileset import Tileset

HERE = Path(__file__).resolve().parent
ART, MAPS = (HERE.parents[1] / "content" / "demo" / name for name in ("art", "maps"))


def save_maps():
    MAPS.mkdir(exist_ok=True)
    joined, tilesets = [], {}
    for source in sorted(HERE.glob("rooms/*.toml")):
        room = tomllib.loads(source.read_text())
        tileset = tilesets.setdefault(room["region"], Tileset(room["region"]))
        entry = tmx.save(room, tileset, MAPS / f"{source.stem}.tmx")
        if room.get("joined", True):
            joined.append(entry)
    for tileset in tilesets.values():
        tileset.save(ART)
    (MAPS / "vesper.world").write_text(json.dumps({"type": "world", "maps": joined}, indent=2) + "\n")


if __name__ == "__main__":
    for name, picture in (backdrops.build() | near_scenery.build()).items():
        picture.save(ART / f"{name}.png")
    demo_sprites.build().save(ART, "sprites")
    cast.save(ART)
    for name, sheet in barriers.build().items():
        sheet.save(ART, name)
    demo_sprites.icon().save(ART.parent / "icon.png")
    save_maps()
