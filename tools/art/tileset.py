"""Packs pictures into a Tiled tileset, keeping each in one piece so that it can be picked as a stamp."""

import xml.etree.ElementTree as xml

from canvas import Canvas
from terrain import TILE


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
    def __init__(self, name, columns):
        self.name, self.columns = name, columns
        self.stamps = {}  # by key: rows of tile ids, with None where the picture is empty
        self.cells = {}  # by tile id: its picture, or None in an empty part of a stamp
        self.details = {}  # by tile id: its <tile> element

    @property
    def count(self):
        return (max(self.cells) // self.columns + 1) * self.columns

    def _place(self, picture):
        w, h = picture.w // TILE, picture.h // TILE
        shape = [[row * self.columns + column for column in range(w)] for row in range(h)]
        first = 0
        while first % self.columns + w > self.columns or any(first + i in self.cells for row in shape for i in row):
            first += 1
        for i in (i for row in shape for i in row):
            x, y = i % self.columns * TILE - picture.origin[0], i // self.columns * TILE - picture.origin[1]
            self.cells[first + i] = picture.crop(x, y, TILE, TILE)
        return [[first + i for i in row] for row in shape]

    def _details(self, tile):
        return self.details.setdefault(tile, xml.Element("tile", id=str(tile)))

    def add(self, key, frames, milliseconds=160, shape=None, **properties):
        """Adds a picture, or a list of an animation's frames. `shape` is a collision polygon."""
        placed = [self._place(picture) for picture in (frames if isinstance(frames, list) else [frames])]
        drawn = set()
        for tiles in zip(*(sum(rows, []) for rows in placed)):
            if any(any(self.cells[tile].data) for tile in tiles):
                drawn.add(tiles[0])
                self._describe(tiles, milliseconds, shape, properties)
        self.stamps[key] = [[tile if tile in drawn else None for tile in row] for row in placed[0]]

    def _describe(self, tiles, milliseconds, shape, properties):
        if properties:
            add_properties(self._details(tiles[0]), properties)
        if shape:
            outline = element(element(self._details(tiles[0]), "objectgroup"), "object", id=1, x=0, y=0)
            element(outline, "polygon", points=" ".join(f"{x},{y}" for x, y in shape))
        if len(tiles) > 1:
            animation = element(self._details(tiles[0]), "animation")
            for tile in tiles:
                element(animation, "frame", tileid=tile, duration=milliseconds)

    def save(self, folder):
        atlas = Canvas(self.columns * TILE, self.count // self.columns * TILE)
        for tile, picture in self.cells.items():
            atlas.stamp(picture, (tile % self.columns * TILE, tile // self.columns * TILE))
        atlas.save(folder / f"{self.name}.png")
        size = {"tilewidth": TILE, "tileheight": TILE, "tilecount": self.count, "columns": self.columns}
        root = element(xml.Element("file"), "tileset", version="1.8", name=self.name, **size)
        element(root, "image", source=f"{self.name}.png", width=atlas.w, height=atlas.h)
        root.extend(details for _, details in sorted(self.details.items()))
        save_xml(root, folder / f"{self.name}.tsx")
