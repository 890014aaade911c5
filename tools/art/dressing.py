"""Paints a room's layers from its text layout and its list of scenery."""

import functools
import itertools
from dataclasses import replace

import furnishings
import lamps
import machinery
import outdoors
import underground
import windows
from canvas import Canvas, chance, pick
from ground import GROUND, fixture_cell, ground_cell
from hues import hue, translucent
from prop import PROPS, REACH_THE_ROOF, Site, light
from regions import REGIONS
from stonework import PERIOD
from terrain import TILE
from tile_layer import Cell, TileLayer, copy

PROP_MODULES = (furnishings, lamps, machinery, outdoors, underground, windows)  # They fill PROPS.
BEHIND = ("wall", "glass", "structure", "shade", "scenery", "flames", "shafts")
IN_FRONT = ("false_walls", "foreground")
LAYERS = (*BEHIND, "ground", "fixtures", *IN_FRONT)
SHADOW = hue("0c0818")
SHAFT_STEPS = 5


@functools.cache
def wall_tile(finish, left, top):
    return Canvas(TILE, TILE).rect(0, 0, TILE, TILE, lambda x, y: finish(left + x, top + y))


@functools.cache
def shade_tile(solids):
    """The shadow that the ground in those neighbouring cells casts on the back wall."""

    def colour(x, y):
        def distance(dx, dy):
            across, down = (max(0, d * TILE - n, n - (d + 1) * TILE + 1) for d, n in ((dx, x), (dy, y)))
            return (across**2 + (down * (0.6 if dy < 0 else 2.5)) ** 2) ** 0.5

        nearest = min(distance(*side) for side in solids)
        return translucent(SHADOW, 130 if nearest < 3 else 84 if nearest < 6 else 40) if nearest < 10 else 0

    return Canvas(TILE, TILE).rect(0, 0, TILE, TILE, colour)


@functools.cache
def drawn(name, site):
    """A prop, and the pixels of each frame of each of its parts."""
    made = PROPS[name](site)
    frames = {layer: part if isinstance(part, list) else [part] for layer, part in made.parts.items()}
    return made, {layer: [frame.pixels() for frame in part] for layer, part in frames.items()}


def places(text):
    """Reads "3,5 8:20:4,6m": x,y in cells. Either may be first:last:step, and m mirrors the prop."""

    def values(numbers):
        first, last, step = map(float, numbers.split(":") if ":" in numbers else (numbers, numbers, 1))
        return [first + step * i for i in range(int((last - first) / step) + 1)]

    for word in text.split():
        for x, y in itertools.product(*map(values, word.rstrip("m").split(","))):
            yield x, y, word.endswith("m")


class Dressing:
    def __init__(self, room):
        self.room, self.rows = room, room["layout"].split()
        self.w, self.h = len(self.rows[0]), len(self.rows)
        self.region = REGIONS[room["region"]]
        self.layers = {name: TileLayer() for name in LAYERS}
        self.lights = [
            light((x + 0.5) * TILE, (y + 0.5) * TILE, colour, radius) for x, y, colour, radius in room.get("lights", ())
        ]
        for left, top, w, h in room.get("walls", ()):
            for x, y in itertools.product(range(left, left + w), range(top, top + h)):
                tile = wall_tile(self.region.wall, x * TILE % PERIOD, y * TILE % PERIOD)
                self.layers["wall"].cells[x, y] = Cell([copy(tile)])
        for name, text in room.get("scenery", {}).items():
            for place in places(text):
                self.place(name, *place)
        for x, y, letter in self.cells():
            if letter in GROUND:
                self.lay_ground(x, y, letter)
                continue
            if letter in "=H^":
                self.layers["fixtures"].cells[x, y] = fixture_cell(self.around(x, y))
            self.shade(x, y)
            self.overgrow(x, y)
        for x, y, letter in self.cells():
            for name in BEHIND if letter in "#%" else ():
                self.layers[name].cells.pop((x, y), None)

    def cells(self):
        return [(x, y, letter) for y, row in enumerate(self.rows) for x, letter in enumerate(row)]

    def at(self, x, y):
        """Past an edge, the room goes on as it ends."""
        return self.rows[max(0, min(self.h - 1, y))][max(0, min(self.w - 1, x))]

    def around(self, x, y):
        return lambda dx, dy: self.at(x + dx, y + dy)

    def material(self, x, y):
        return self.region.dressed if self.at(x, y) == "%" else self.region.ground

    def lay_ground(self, x, y, letter):
        in_world = (x + self.room["at"][0], y + self.room["at"][1])
        cell = ground_cell(self.material(x, y), self.around(x, y), in_world)
        self.layers["false_walls" if letter == "?" else "ground"].cells[x, y] = cell

    def shade(self, x, y):
        sides = itertools.product((-1, 0, 1), repeat=2)
        solids = tuple((dx, dy) for dx, dy in sides if self.at(x + dx, y + dy) in "#%?")
        if self.at(x, y) == "^" and "." not in (self.at(x - 1, y), self.at(x + 1, y)):  # a dark pit
            solids = ((0, 0),)
        if solids and self.layers["wall"].is_full((x, y)):
            self.layers["shade"].cells[x, y] = Cell([shade_tile(solids)])

    def place(self, name, x, y, mirrored=False):
        at = (round((x + 0.5) * TILE), round((y + 1) * TILE))
        roof = next((v + 1 for v in range(int(y), -1, -1) if self.at(int(x), v) in GROUND), 0)
        headroom = at[1] - roof * TILE if name in REACH_THE_ROOF else 0
        made, parts = drawn(name, Site(self.region.trim, self.region.cloth, headroom))
        if made.hole:
            self.layers["wall"].paint([[(u, v, 0) for u, v, _ in made.hole.pixels()]], at)
        for layer, frames in parts.items():
            frames = [[(-1 - u, v, c) for u, v, c in frame] for frame in frames] if mirrored else frames
            self.layers[layer].paint(frames, at, made.milliseconds)
        for lamp in made.lights:
            self.lights.append(replace(lamp, x=at[0] + (-lamp.x if mirrored else lamp.x), y=at[1] + lamp.y))
        if made.shaft:
            self.cast(made.shaft, at)

    def cast(self, shaft, at):
        """Follows each ray from the last pixel of the window that it passes, until it fades or lands."""
        rays = {(x + int(y * shaft.slant // 1)): (y, colour) for x, y, colour in shaft.source.pixels()}
        pixels = []
        for ray, (start, colour) in rays.items():
            length = shaft.length * pick((1, 1, 0.8, 0.6), ray // 6, 3)
            for y in range(start, start + int(length)):
                x = ray - int(y * shaft.slant // 1)
                if self.at((at[0] + x) // TILE, (at[1] + y) // TILE) in "#%?":
                    break
                step = SHAFT_STEPS - int((y - start) / length * SHAFT_STEPS)
                step = min(step, 1 + (y - start) // shaft.fade_in) if shaft.fade_in else step
                pixels.append((x, y, translucent(colour, shaft.alpha * step // SHAFT_STEPS)))
        self.layers["shafts"].paint([pixels], at)

    def overgrow(self, x, y):
        """Adds what needs no placing: growth on the ground and under roofs."""
        luck, weeds = chance(x, y, self.w), self.room.get("weeds", 0)
        if self.at(x, y + 1) in "#%" and self.at(x, y) not in "^H":
            growth = self.material(x, y + 1).growth
            if growth == "moss" and luck < 0.7:
                self.place("mushrooms" if luck < 0.15 else f"moss{x % 3}", x, y)
            elif growth == "grass" or luck < weeds:
                self.place(f"grass{pick((0, 1, 2, 0, 1, 2, 0, 1, 3, 4), x, y)}", x, y)
        if y > 0 and self.at(x, y - 1) in "#%" and self.at(x, y + 1) not in GROUND:
            growth = self.material(x, y - 1).growth
            if luck < (weeds if growth == "weeds" else 0.45):
                self.place(f"{'dripstone' if growth == 'moss' else 'vines'}{x % 3}", x, y + 1)
