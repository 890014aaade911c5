"""Writes small Tiled and LDtk files for the tests. Rows are text: # is ground."""

import json
import struct
import zlib

ROWS = ["." * 30] * 16 + ["#" * 30]  # one screen; the floor's top is at y = 256


def png(width, height, color):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    pixels = (b"\0" + bytes(color) * width) * height
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    parts = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(pixels)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


def cells(rows):
    return [int(letter == "#") for row in rows for letter in row]


def tiled_property(name, value):
    """A tuple of one id is a reference to that object."""
    kind = {bool: "bool", int: "int", str: "string", tuple: "object"}[type(value)]
    text = value if kind == "string" else json.dumps(value).strip("[]")
    return f'<property name="{name}" type="{kind}" value="{text}"/>'


def tiled_object(number, kind, x, y, w=0, h=0, name="", **properties):
    fields = "".join(tiled_property(*item) for item in properties.items())
    return (
        f'<object id="{number}" class="{kind}" name="{name}" x="{x}" y="{y}" width="{w}" '
        f'height="{h}"><properties>{fields}</properties></object>\n'
    )


def tmx(objects=(), rows=ROWS, layer="ground", tile=16):
    """The objects begin on line 4. Its tileset is tile.png."""
    return (
        f'<map width="{len(rows[0])}" height="{len(rows)}" tilewidth="{tile}" tileheight="{tile}">\n'
        f'<tileset firstgid="1" tilewidth="{tile}" tileheight="{tile}"><image source="tile.png"/></tileset>\n'
        f'<layer name="{layer}"><data encoding="csv">{",".join(map(str, cells(rows)))}</data></layer>'
        f'<objectgroup name="things">\n{"".join(objects)}</objectgroup></map>\n'
    )


def ldtk_entity(kind, iid, x, y, w=16, h=16, **fields):
    return {
        "__identifier": kind, "iid": iid, "px": [x, y], "width": w, "height": h, "__pivot": [0, 0],
        "fieldInstances": [
            {"__identifier": key, "__value": value,
             "__type": "EntityRef" if isinstance(value, dict) else "String"}
            for key, value in fields.items()
        ],
    }


def ldtk_level(name, x, y, entities=(), rows=ROWS):
    grid = {"__gridSize": 16, "__cWid": len(rows[0]), "__cHei": len(rows)}
    return {
        "identifier": name, "iid": name, "worldX": x, "worldY": y,
        "pxWid": 16 * len(rows[0]), "pxHei": 16 * len(rows),
        "layerInstances": [
            {"__identifier": "Things", "__type": "Entities", "entityInstances": list(entities), **grid},
            {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1,
             "intGridCsv": cells(rows), **grid},
        ],
    }


def ldtk(levels):
    layer = {"uid": 1, "intGridValues": [{"value": 1, "identifier": "rock", "color": "#808080"}]}
    return json.dumps({"defs": {"layers": [layer]}, "worldLayout": "Free", "levels": levels})
