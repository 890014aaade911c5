"""An indexed-colour picture with the drawing tools that pixel art needs."""

import math
import struct
import zlib
from array import array

from palette import COLOURS, INK, LETTERS

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def nearest(value):
    """Rounds halves upward, so that shapes keep their size wherever they are put."""
    return math.floor(value + 0.5)


def dither(x, y):
    """An ordered threshold in (0, 1)."""
    return (BAYER[y % 4][x % 4] + 0.5) / 16


def chance(*keys):
    """A number in [0, 1) that depends only on the integer keys."""
    return zlib.crc32(struct.pack(f"<{len(keys)}q", *keys)) ** 2 // 977 % 65521 / 65521


def pick(options, *keys):
    return options[int(chance(*keys) * len(options))]


def polar(origin, degrees, length):
    """The point `length` away from the origin; 0 degrees is right and 90 is down."""
    angle = math.radians(degrees)
    return origin[0] + math.cos(angle) * length, origin[1] + math.sin(angle) * length


def offset(point, dx, dy):
    return point[0] + dx, point[1] + dy


def between(a, b, t):
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


class Canvas:
    """Drawing coordinates are relative to `origin`. With `wrap`, the picture repeats sideways."""

    def __init__(self, w, h, origin=(0, 0), wrap=False):
        self.w, self.h, self.origin, self.wrap = w, h, origin, wrap
        self.data = array("H", bytes(2 * w * h))

    @classmethod
    def parse(cls, text):
        """Reads a drawing made of the palette's letters."""
        rows = text.split()
        canvas = cls(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                canvas.put(x, y, LETTERS[letter])
        return canvas

    def blank(self):
        return Canvas(self.w, self.h, self.origin, self.wrap)

    def _index(self, x, y):
        x, y = nearest(x) + self.origin[0], nearest(y) + self.origin[1]
        if self.wrap:
            x %= self.w
        return y * self.w + x if 0 <= x < self.w and 0 <= y < self.h else None

    def get(self, x, y):
        index = self._index(x, y)
        return 0 if index is None else self.data[index]

    def put(self, x, y, colour):
        index = self._index(x, y)
        if index is not None:
            self.data[index] = colour
        return self

    def pixels(self):
        """Lists (x, y, colour) for all that is drawn."""
        ox, oy = self.origin
        return [(i % self.w - ox, i // self.w - oy, c) for i, c in enumerate(self.data) if c]

    def fill(self, box, colour, inside=lambda x, y: True):
        """Paints where `inside` holds in (left, top, right, bottom). A colour may be a function of x, y."""
        for y in range(math.floor(box[1]), math.ceil(box[3]) + 1):
            for x in range(math.floor(box[0]), math.ceil(box[2]) + 1):
                if inside(x, y):
                    self.put(x, y, colour(x, y) if callable(colour) else colour)
        return self

    def rect(self, x, y, w, h, colour):
        x, y = nearest(x), nearest(y)
        return self.fill((x, y, x + w - 1, y + h - 1), colour)

    def ellipse(self, centre, rx, ry, colour):
        cx, cy = centre
        box = (cx - rx, cy - ry, cx + rx, cy + ry)
        return self.fill(box, colour, lambda x, y: ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1)

    def disc(self, centre, radius, colour):
        return self.ellipse(centre, radius, radius, colour)

    def line(self, a, b, colour):
        steps = max(1, nearest(max(abs(b[0] - a[0]), abs(b[1] - a[1]))))
        for step in range(steps + 1):
            self.put(*between(a, b, step / steps), colour)
        return self

    def stroke(self, a, b, radius, colour, end_radius=None):
        """A thick line with round ends, which may taper."""
        taper = 0 if end_radius is None else end_radius - radius
        steps = max(1, nearest(2 * math.dist(a, b)))
        for step in range(steps + 1):
            self.disc(between(a, b, step / steps), radius + taper * step / steps, colour)
        return self

    def polygon(self, points, colour):
        edges = list(zip(points, points[1:] + points[:1]))

        def inside(x, y):
            crossed = [(a, b) for a, b in edges if (a[1] > y) != (b[1] > y)]
            return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in crossed) % 2

        xs, ys = zip(*points)
        return self.fill((min(xs), min(ys), max(xs), max(ys)), colour, inside)

    def stamp(self, other, at=(0, 0)):
        """Draws another canvas with its origin at `at`."""
        for x, y, colour in other.pixels():
            self.put(x + nearest(at[0]), y + nearest(at[1]), colour)
        return self

    def mapped(self, change):
        """A copy in which every drawn pixel is change(x, y, colour)."""
        result = self.blank()
        for x, y, colour in self.pixels():
            result.put(x, y, change(x, y, colour))
        return result

    def recoloured(self, swaps):
        return self.mapped(lambda x, y, colour: swaps.get(colour, colour))

    def shaded(self, light, dark, depth=1):
        """A copy lit from above: `light` on upper edges, `dark` on lower and left ones."""

        def shade(x, y, colour):
            if not self.get(x, y - 1):
                return light
            return colour if self.get(x, y + depth) and self.get(x - depth, y) else dark

        return self.mapped(shade)

    def outlined(self, colour=INK):
        result = self.blank()
        for x, y, _ in self.pixels():
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                result.put(x + dx, y + dy, colour)
        return result.stamp(self)

    def mirrored(self):
        result = self.blank()
        for y in range(self.h):
            result.data[y * self.w : (y + 1) * self.w] = self.data[y * self.w : (y + 1) * self.w][::-1]
        return result

    def rotated(self, degrees, pivot):
        """A copy turned clockwise about the pivot."""
        cos, sin = polar((0, 0), degrees, 1)
        (px, py), (ox, oy) = pivot, self.origin

        def source(x, y):
            return self.get(px + (x - px) * cos + (y - py) * sin, py - (x - px) * sin + (y - py) * cos)

        return self.blank().fill((-ox, -oy, self.w - ox, self.h - oy), source)

    def crop(self, x, y, w, h):
        return Canvas(w, h).rect(0, 0, w, h, lambda u, v: self.get(x + u, y + v))

    def save(self, path):
        def chunk(kind, body):
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

        # The file's palette is the shared one, then whichever of the demo's hues the picture uses.
        used = sorted({*LETTERS.values(), *self.data})
        indices = bytes(map({colour: index for index, colour in enumerate(used)}.get, self.data))
        colours = [COLOURS[colour] or bytes(4) for colour in used]
        rows = b"".join(b"\0" + indices[y * self.w : (y + 1) * self.w] for y in range(self.h))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.w, self.h, 8, 3, 0, 0, 0))
            + chunk(b"PLTE", b"".join(colour[:3] for colour in colours))
            + chunk(b"tRNS", b"".join(colour[3:] or b"\xff" for colour in colours).rstrip(b"\xff"))
            + chunk(b"IDAT", zlib.compress(rows, 9))
            + chunk(b"IEND", b"")
        )
