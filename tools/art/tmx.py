"""Writes a room as a Tiled map."""

import base64
import struct
import xml.etree.ElementTree as xml
import zlib

import backdrops
import near_scenery
from dressing import IN_FRONT, Dressing, places
from terrain import TILE
from tileset import add_properties, element, save_xml

KINDS = {
    "P": "player",
    "K": "checkpoint",
    "c": "coin",
    "h": "heart",
    "d": "dummy",
    "b": "patroller",
    "C": "charger",
    "A": "archer",
}
# For each backdrop: the place in the world from which it is seen unshifted, and its pictures with their parallax.
FAR = (("sky", 0, 0), ("sun", 0, 0), ("clouds", 0, 0), ("mountains", 0.06, 0.015))
LAND = (*FAR, ("ruins", 0.18, 0.04))
HEIGHTS = (*FAR, ("far_clouds", 0.12, 0.02), ("spires", 0.2, 0.03), ("near_clouds", 0.35, 0.04))
CAVE = (("cave_haze", 0, 0), ("cave_far", 0.15, 0.05), ("cave_middle", 0.3, 0.1), ("cave_near", 0.55, 0.15))
BACKDROPS = {
    "none": ((0, 0), ()),
    "dusk": ((240, 220), (*LAND, ("forest", 0.4, 0.08))),
    # The forest stays with the ground, or the sun would show below the bridge as the view falls past it.
    "ravine": ((240, 232), (*LAND, ("forest", 0.4, 1))),
    "garth": ((240, 220), (*LAND, ("garth", 0.6, 0.08))),
    "heights": ((240, -800), HEIGHTS),
    "summit": ((8464, -1048), HEIGHTS),  # unshifted there, as night.lua draws it
    "cave": ((2400, 680), CAVE),
}
# The properties of tile layers. Ground glows a little, so that a ledge can be seen in the dark.
LAYER_PROPERTIES = {
    **dict.fromkeys(("glass", "flames", "shafts", "fixtures"), {"unlit": True}),
    **dict.fromkeys(("ground", "false_walls"), {"glow": 0.25}),
}
NEAR_PARALLAX = 1.35
LIGHT_BANDS = 10
LIFT_HEIGHT = 8  # A lift is sunk by this much, to lie flush with the floor.


def add_backdrop(root, room, size):
    """Shifts each picture by the room's place in the world, so that the scenery carries across its edges."""
    anchor, pictures = BACKDROPS[room["backdrop"]]
    middle = [cells * TILE // 2 for cells in size]
    away = [room["at"][axis] * TILE + middle[axis] - anchor[axis] for axis in (0, 1)]
    root.attrib |= {"parallaxoriginx": str(middle[0]), "parallaxoriginy": str(middle[1])}
    for name, across, down in pictures:
        x = (middle[0] - backdrops.WIDTH // 2 - away[0] * across) % backdrops.WIDTH
        y = middle[1] - backdrops.HEIGHT // 2 - away[1] * down
        place = {"offsetx": round(x, 2), "offsety": round(y, 2), "parallaxx": across, "parallaxy": down}
        layer = element(root, "imagelayer", name=name, locked=1, **place, repeatx=1)
        add_properties(layer, {"sorting_layer": "back", "unlit": pictures is not CAVE})
        element(layer, "image", source=f"../art/{name}.png", width=backdrops.WIDTH, height=backdrops.HEIGHT)


def add_tiles(root, dressing, tileset):
    for name, painted in dressing.layers.items():
        cells = (painted.cells.get((x, y)) for y in range(dressing.h) for x in range(dressing.w))
        ids = [
            1 + tileset.add(**vars(cell)) if cell and any(any(frame.data) for frame in cell.frames) else 0
            for cell in cells
        ]
        if not any(ids):
            continue
        layer = element(root, "layer", name=name, width=dressing.w, height=dressing.h)
        add_properties(layer, LAYER_PROPERTIES.get(name, {}) | ({"foreground": True} if name in IN_FRONT else {}))
        packed = zlib.compress(struct.pack(f"<{len(ids)}I", *ids), 9)
        element(layer, "data", encoding="base64", compression="zlib").text = base64.b64encode(packed).decode()


def add_near_scenery(root, room):
    """Images, since a tile layer with parallax would show where it ends."""
    for name, text in room.get("near", {}).items():
        picture = near_scenery.build()[f"near_{name}"]
        for x, y, _ in places(text):
            left, top = round((x + 0.5) * TILE) - picture.origin[0], round((y + 1) * TILE) - picture.origin[1]
            place = {"offsetx": left, "offsety": top, "parallaxx": NEAR_PARALLAX, "parallaxy": NEAR_PARALLAX}
            layer = element(root, "imagelayer", name=f"near {name}", **place)
            add_properties(layer, {"foreground": True, "unlit": True})
            element(layer, "image", source=f"../art/near_{name}.png", width=picture.w, height=picture.h)


def add_lights(root, dressing, first_id):
    group = element(root, "objectgroup", name="lights")
    points = [("light", lamp, {"bands": LIGHT_BANDS} | lamp.options) for lamp in dressing.lights]
    points += [("flame", lamp, {}) for lamp in dressing.lights if lamp.crackles]  # for ambience.lua
    for number, (kind, lamp, properties) in enumerate(points, first_id):
        node = element(group, "object", id=number, type=kind, x=lamp.x, y=lamp.y)
        add_properties(node, properties)
        element(node, "point")
    return len(group)


def add_object(group, fields, **place):
    fields = dict(fields)
    identity = {"id": len(group) + 1, "name": fields.pop("name", ""), "type": fields.pop("class")}
    outline = fields.pop("polygon", None)
    node = element(group, "object", **identity, **place)
    add_properties(node, fields)
    if outline:
        element(node, "polygon", points=" ".join(f"{x * TILE},{y * TILE}" for x, y in outline))
    elif "width" not in place:
        element(node, "point")


def add_objects(root, room, dressing):
    group = element(root, "objectgroup", name="objects")
    for x, y, letter in dressing.cells():
        if letter in KINDS or letter.isdigit():
            fields = room["objects"][letter] if letter.isdigit() else {"class": KINDS[letter]}
            sunk = LIFT_HEIGHT if fields["class"] == "lift" else 0
            add_object(group, fields, x=x * TILE + TILE // 2, y=(y + 1) * TILE + sunk)
    for fields in map(dict, room.get("regions", ())):
        box = (round(cells * TILE) for cells in fields.pop("box", (0, 0)))
        add_object(group, fields, **dict(zip(("x", "y", "width", "height"), box)))
    return len(group)


def save(room, tileset, path):
    """Returns the map's entry for a .world file."""
    dressing = Dressing(room)
    size = {"width": dressing.w, "height": dressing.h, "tilewidth": TILE, "tileheight": TILE}
    root = element(xml.Element("file"), "map", version="1.8", orientation="orthogonal", **size)
    add_properties(root, {"ambient": room["ambient"]})
    element(root, "tileset", firstgid=1, source=f"../art/{tileset.name}.tsx")
    add_backdrop(root, room, (dressing.w, dressing.h))
    add_tiles(root, dressing, tileset)
    add_near_scenery(root, room)
    objects = add_objects(root, room, dressing)
    objects += add_lights(root, dressing, objects + 1)
    layers = root[2:]
    for number, layer in enumerate(layers, 1):
        layer.set("id", str(number))
    root.attrib |= {"nextlayerid": str(len(layers) + 1), "nextobjectid": str(objects + 1)}
    save_xml(root, path)
    box = (*room["at"], dressing.w, dressing.h)
    return {"fileName": path.name} | {key: cells * TILE for key, cells in zip(("x", "y", "width", "height"), box)}
