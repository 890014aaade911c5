"""Gathers the different tiles that some maps use into a Tiled tileset."""

import xml.etree.ElementTree as xml

from canvas import Canvas
from terrain import TILE

COLUMNS = 32


def element(parent, tag, **attributes):
    return xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(parent, values):
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    holder = element(parent, "properties") if values else None
    for name, value in values.items():
        text = str(value).lower() if isinstance(value, bool) else value
        element(holder, "property", name=name, type=types[type(value)], value=text)


def save_xml(root, path):
    xml.indent(root, " ")
    for tile in root.iter("tile"):  # One line for each tile keeps a tileset short.
        for node in tile.iter():
            node.text, node.tail = None, node.tail if node is tile else None
    path.write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


class Tileset:
    def __init__(self, name):
        self.name = name
        self.pictures = []  # by tile id
        self.ids = {}  # by everything that tells one tile from another
        self.details = []  # <tile> elements

    def add(self, frames, milliseconds=0, shape=None, mark=None):
        """Returns the id of a tile. `shape` is a collision polygon, and `mark` a property that is true."""
        pixels = tuple(bytes(frame.data) for frame in frames)
        if len(set(pixels)) == 1:
            frames, pixels, milliseconds = frames[:1], pixels[:1], 0
        key = (pixels, milliseconds, shape, mark)
        if key not in self.ids:
            self.ids[key] = len(self.pictures)
            self.pictures += frames
            self._describe(range(self.ids[key], len(self.pictures)), milliseconds, shape, mark)
        return self.ids[key]

    def _describe(self, tiles, milliseconds, shape, mark):
        details = xml.Element("tile", id=str(tiles[0]))
        if mark:
            add_properties(details, {mark: True})
        if shape:
            outline = element(element(details, "objectgroup"), "object", id=1, x=0, y=0)
            element(outline, "polygon", points=" ".join(f"{x},{y}" for x, y in shape))
        if len(tiles) > 1:
            animation = element(details, "animation")
            for tile in tiles:
                element(animation, "frame", tileid=tile, duration=milliseconds)
        if len(details):
            self.details.append(details)

    def save(self, folder):
        rows = -(-len(self.pictures) // COLUMNS)
        atlas = Canvas(COLUMNS * TILE, rows * TILE)
        for tile, picture in enumerate(self.pictures):
            for y in range(TILE):
                start = (tile // COLUMNS * TILE + y) * atlas.w + tile % COLUMNS * TILE
                atlas.data[start : start + TILE] = picture.data[y * TILE : (y + 1) * TILE]
        atlas.save(folder / f"{self.name}.png")
        size = {"tilewidth": TILE, "tileheight": TILE, "tilecount": rows * COLUMNS, "columns": COLUMNS}
        root = element(xml.Element("file"), "tileset", version="1.8", name=self.name, **size)
        element(root, "image", source=f"{self.name}.png", width=atlas.w, height=atlas.h)
        root.extend(self.details)
        save_xml(root, folder / f"{self.name}.tsx")
