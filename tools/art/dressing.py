"""Turns a room's text layout into tile layers: fits the ground together and places the scenery."""

from canvas import chance, pick
from demo_tiles import exposure
from terrain import CORNERS, SIDES

LAYERS = ("wall", "structure", "scenery", "details", "sunbeams", "light", "ground", "foreground")
GROUND = "#%?/\\"
MIRRORED = 1 << 31

# A letter marks the bottom middle of its stamp.
STAMPS = {
    "W": ("wall", "window"),
    "N": ("wall", "arcade"),
    "Q": ("wall", "rose_window"),
    "R": ("structure", "ruined_arch"),
    "O": ("structure", "oak"),
    "M": ("structure", "maple"),
    "Y": ("structure", "cypress"),
    "m": ("wall", "crags"),
    "w": ("wall", "overhang"),
    "_": ("structure", "balustrade"),
    "u": ("scenery", "bush"),
    "S": ("scenery", "statue"),
    "+": ("scenery", "cross"),
    "g": ("scenery", "grave"),
    "f": ("scenery", "fence"),
    "o": ("scenery", "barrels"),
    "T": ("scenery", "toadstools"),
    "x": ("scenery", "crystals"),
    "B": ("scenery", "banner"),
    "t": ("scenery", "torch"),
    "i": ("details", "candles"),
}
# These run from their letter up to the roof: (foot, length, head).
RUNS = {
    "I": ("column_base", "column_shaft", "column_top"),
    "|": ("chain", "chain", "chain"),
    "~": ("waterfall", "waterfall", "waterfall"),
}
# (stamp, columns to the right, rows down)
LIGHTS = {"t": ("warm_glow", 0, 2), "x": ("cold_glow", 0, 2), "W": ("sunbeam", -2, 4), "i": ("warm_glow", 0, 2)}


class Dressing:
    """`layers` maps a layer's name to {(x, y): (tileset name, tile id)}."""

    def __init__(self, room, tilesets):
        self.room, self.tilesets, self.rows = room, tilesets, room["layout"].split()
        self.w, self.h = len(self.rows[0]), len(self.rows)
        self.layers = {name: {} for name in LAYERS}
        for left, top, w, h in room.get("walls", ()):
            for x, y in ((left + i % w, top + i // w) for i in range(w * h)):
                self.stamp("wall", f"wall{int(chance(x, y, 1) * 12)}", x, y)
        for x, y, letter in self.cells():
            if letter in GROUND:
                self.lay_ground(x, y, letter)
            else:
                self.lay_fixture(x, y, letter)
                self.lay_scenery(x, y, letter)
                self.overgrow(x, y)

    def cells(self):
        return [(x, y, letter) for y, row in enumerate(self.rows) for x, letter in enumerate(row)]

    def at(self, x, y):
        """Past an edge, the room goes on as it ends."""
        return self.rows[max(0, min(self.h - 1, y))][max(0, min(self.w - 1, x))]

    def stamp(self, layer, key, x, y, tileset="scenery", flags=0):
        rows = self.tilesets[tileset].stamps[key]
        for v, row in enumerate(rows, y - len(rows) + 1):
            for u, tile in enumerate(row, x - len(row) // 2):
                if tile is not None:
                    self.layers[layer][u, v] = (tileset, tile | flags)
                elif layer == "wall":
                    self.layers[layer].pop((u, v), None)

    def material(self, x, y):
        return "stone" if self.at(x, y) == "%" else self.room["ground"]

    def lay_ground(self, x, y, letter):
        place = ((x + self.room["at"][0]) % 2, (y + self.room["at"][1]) % 2)
        air = exposure({(dx, dy) for dx, dy in SIDES + CORNERS if self.at(x + dx, y + dy) not in GROUND})
        if letter in "/\\":
            key = (letter, *place)
        elif self.at(x, y - 1) in "/\\":
            key = (self.at(x, y - 1), 1, *place)
        elif not air and letter != "?" and self.at(x, y - 2) not in "#%?":
            key = (self.at(x, y - 2) if self.at(x, y - 2) in GROUND else ".", 2, *place)
        else:
            key = ("false", air, *place) if letter == "?" else (air, *place)
        self.stamp("foreground" if letter == "?" else "ground", key, x, y, self.material(x, y))

    def lay_fixture(self, x, y, letter):
        if letter == "=":
            ends = (self.at(x - 1, y) not in "=H", self.at(x + 1, y) not in "=H")
            self.stamp("ground", f"plank{((2, 3), (1, 0))[ends[0]][ends[1]]}", x, y)
        elif letter in "^H":
            self.stamp("ground", "spikes" if letter == "^" else "ladder", x, y)

    def lay_scenery(self, x, y, letter):
        if letter in STAMPS:
            self.stamp(*STAMPS[letter], x, y)
        if self.at(x - 1, y) == self.at(x + 1, y) == "_":
            self.stamp(*STAMPS["_"], x, y)
        if letter in LIGHTS:
            key, dx, dy = LIGHTS[letter]
            self.stamp("sunbeams" if letter == "W" else "light", key, x + dx, y + dy)
        if letter in RUNS:
            top = next((v + 1 for v in range(y, -1, -1) if self.at(x, v) in GROUND), 0)
            for v in range(top, y + 1):
                self.stamp("structure", RUNS[letter][0 if v == y else 2 if v == top else 1], x, v)
        if letter == "~":
            self.stamp("foreground", "foam", x, y)

    def overgrow(self, x, y):
        """Adds what needs no letter: grass on the ground, growth under roofs, corbels under ledges."""
        luck = chance(x, y, self.w)
        if self.at(x, y + 1) in "#%" and self.at(x, y) not in "^H~":
            kind = self.material(x, y + 1)
            if kind == "earth" or kind == "stone" and luck < self.room.get("weeds", 0):
                self.stamp("foreground", f"grass{pick((0, 1, 2, 0, 1, 2, 0, 1, 3, 4), x, y)}", x, y)
            elif kind == "cave" and luck < 0.7:
                self.stamp(*(("details", "mushrooms") if luck < 0.15 else ("foreground", f"moss{x % 3}")), x, y)
        if y > 0 and self.at(x, y - 1) in "#%" and self.at(x, y + 1) not in GROUND:
            kind = self.material(x, y - 1)
            walls = [side for side in (-1, 1) if self.at(x + side, y) in GROUND]
            if kind == "stone" and walls:
                self.stamp("details", "corbel", x, y, flags=MIRRORED if walls == [1] else 0)
            elif luck < (self.room.get("weeds", 0) if kind == "stone" else 0.45):
                self.stamp("details", f"{'dripstone' if kind == 'cave' else 'vines'}{x % 3}", x, y + 1)
