"""Writes a room as a Tiled map."""

import xml.etree.ElementTree as xml

import backdrops
from dressing import Dressing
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
LAND = (("sky", 0, 0), ("mountains", 0.06, 0.015), ("ruins", 0.18, 0.04), ("forest", 0.4, 0.08))
CAVE = (("cave_haze", 0, 0), ("cave_far", 0.15, 0.05), ("cave_middle", 0.3, 0.1), ("cave_near", 0.55, 0.15))
BACKDROPS = {
    "dusk": ((240, 220), LAND),
    # The forest stays with the ground, or the sun would show below the bridge as the view falls past it.
    "ravine": ((240, 232), (*LAND[:-1], ("forest", 0.4, 1))),
    "night": ((240, 220), [(f"night_{name}", x, y) for name, x, y in LAND]),
    "cave": ((2400, 680), CAVE),
}
LIGHT_OPACITY = 0.13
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
        element(layer, "image", source=f"../art/{name}.png", width=backdrops.WIDTH, height=backdrops.HEIGHT)


def add_tiles(root, dressing, first_ids):
    for name, cells in dressing.layers.items():
        if not cells:
            continue
        layer = element(root, "layer", name=name, width=dressing.w, height=dressing.h)
        if name in ("sunbeams", "light"):
            layer.set("opacity", str(LIGHT_OPACITY))
        ids = {place: first_ids[tileset] + tile for place, (tileset, tile) in cells.items()}
        rows = (",".join(str(ids.get((x, y), 0)) for x in range(dressing.w)) for y in range(dressing.h))
        element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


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


def save(room, tilesets, path):
    """Returns the map's entry for a .world file."""
    dressing = Dressing(room, tilesets)
    size = {"width": dressing.w, "height": dressing.h, "tilewidth": TILE, "tileheight": TILE}
    root = element(xml.Element("file"), "map", version="1.8", orientation="orthogonal", **size)
    first_ids, next_id = {}, 1
    for name, tileset in tilesets.items():
        element(root, "tileset", firstgid=next_id, source=f"../art/{name}.tsx")
        first_ids[name], next_id = next_id, next_id + tileset.count
    add_backdrop(root, room, (dressing.w, dressing.h))
    add_tiles(root, dressing, first_ids)
    objects = add_objects(root, room, dressing)
    layers = root[len(tilesets) :]
    for number, layer in enumerate(layers, 1):
        layer.set("id", str(number))
    root.attrib |= {"nextlayerid": str(len(layers) + 1), "nextobjectid": str(objects + 1)}
    save_xml(root, path)
    box = (*room["at"], dressing.w, dressing.h)
    return {"fileName": path.name} | {key: cells * TILE for key, cells in zip(("x", "y", "width", "height"), box)}
