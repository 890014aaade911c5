#!/usr/bin/env python3
"""Draws the kit's tileset and sprite sheets into content/kit."""

from pathlib import Path

import archer
import beasts
import boss
import effects
import hero
import kit_tiles
import obstacles
import props
import sentries

KIT = Path(__file__).resolve().parents[2] / "content" / "kit"
SHEETS = {
    "hero": hero.build,
    "charger": beasts.charger,
    "patroller": beasts.patroller,
    "archer": archer.build,
    "arrow": archer.arrow,
    "boss": boss.build,
    "orb": effects.orb,
    "shockwave": effects.shockwave,
    "effects": effects.build,
    "props": props.build,
    "dummy": props.dummy,
    "topdown": props.topdown,
    "spring": obstacles.spring,
    "crumble": obstacles.crumble,
    "crate": obstacles.crate,
    "breakable": obstacles.breakable,
    "water": obstacles.water,
    "flyer": sentries.flyer,
    "turret": sentries.turret,
    "bolt": sentries.bolt,
}

if __name__ == "__main__":
    kit_tiles.build().save(KIT / "tiles.png")
    for name, build in SHEETS.items():
        build().save(KIT, name)
