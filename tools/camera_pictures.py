#!/usr/bin/env python3
"""Draws the pictures of docs/camera.md: the blend curves, and a room's areas and triggers."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
PAPER, INK, FAINT, ROCK = "#14161f", "#e6e8f0", "#4a5068", "#343a50"
GREEN, CYAN, YELLOW = "#5fd38a", "#59d6f0", "#f5d250"

CURVES = {
    "cut": lambda t: 1 if t > 0 else 0,
    "linear": lambda t: t,
    "ease_in_out": lambda t: 3 * t**2 - 2 * t**3,
    "ease_in": lambda t: 1.4 * t + 0.2 * t**2 - 0.6 * t**3,
    "ease_out": lambda t: 1.6 * t**2 - 0.6 * t**3,
    "hard_in": lambda t: t**3,
    "hard_out": lambda t: 1 - (1 - t) ** 3,
}


def rect(x, y, w, h, stroke="none", fill="none", width=1):
    return (
        f'<rect x="{x}" y="{y}" width="{w}" height="{h}" fill="{fill}" stroke="{stroke}" '
        f'stroke-width="{width}"/>'
    )


def line(points, color, width):
    places = " L".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<path d="M{places}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def label(x, y, text, color=INK, size=14):
    return (
        f'<text x="{x}" y="{y}" fill="{color}" font-family="sans-serif" font-size="{size}" '
        f'text-anchor="middle">{text}</text>'
    )


def arrow(x, y, length):
    tip, back = x + length, x + length - (18 if length > 0 else -18)
    head = [(back, y - 12), (tip, y), (back, y + 12)]
    return [line([(x, y), (tip, y)], CYAN, 4), line(head, CYAN, 4)]


def save(name, width, height, parts):
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
    body = [head, rect(0, 0, width, height, fill=PAPER), *parts, "</svg>"]
    (FOLDER / name).write_text("\n".join(body) + "\n")


def draw_curves():
    side, gap, parts = 100, 20, []
    for index, (name, weight) in enumerate(CURVES.items()):
        left, bottom = gap + index * (side + gap), gap + side
        times = [step / 50 for step in range(51)]
        points = [(left + side * t, bottom - side * weight(t)) for t in times]
        parts += [
            rect(left, gap, side, side, FAINT),
            line([(left, bottom), (left + side, gap)], FAINT, 1),
            line(points, CYAN, 2.5),
            label(left + side / 2, bottom + 22, name),
        ]
    save("camera-curves.svg", gap + len(CURVES) * (side + gap), side + 2 * gap + 16, parts)


def draw_areas():
    tower = [(1440, 430), (1440, 700), (2400, 700), (2400, 0), (1920, 0), (1920, 430), (1440, 430)]
    parts = [
        '<g transform="translate(40 40)">',
        rect(0, 668, 2400, 32, fill=ROCK),
        rect(944, 430, 32, 142, fill=ROCK),
        rect(1424, 430, 32, 142, fill=ROCK),
        rect(0, 430, 960, 270, GREEN, width=5),
        rect(960, 430, 480, 270, GREEN, width=5),
        line(tower, GREEN, 5),
        rect(180, 436, 480, 258, CYAN, width=4),
        rect(385, 642, 10, 26, fill=INK),
        rect(984, 572, 16, 96, fill=YELLOW),
        rect(920, 572, 16, 96, fill=YELLOW),
        *arrow(1004, 620, 110),
        *arrow(916, 620, -110),
        label(420, 490, "the view", CYAN, 34),
        label(480, 405, "area west, 960 x 270: scrolls sideways", GREEN, 34),
        label(1200, 405, "area shrine: fixed", GREEN, 34),
        label(2160, 200, "area tower:", GREEN, 34),
        label(2160, 245, "a concave polygon", GREEN, 34),
        label(960, 750, "a trigger on each side of a doorway", YELLOW, 34),
        label(1750, 750, "no trigger: the area takes over by itself", INK, 34),
        "</g>",
    ]
    save("camera-areas.svg", 2480, 820, parts)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    draw_curves()
    draw_areas()
