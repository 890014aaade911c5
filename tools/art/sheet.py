"""Packs animation frames into a PNG and a JSON file in Aseprite's format."""

import json

from canvas import Canvas

COLUMNS = 8


def frame(w, h):
    """An empty frame whose origin is the entity's feet: y = -1 is the lowest row."""
    return Canvas(w, h, origin=(w // 2, h))


class Sheet:
    def __init__(self, hangs_below_feet=False):
        self.hangs_below_feet = hangs_below_feet
        self.frames, self.durations, self.tags = [], [], []

    def clip(self, name, frames, milliseconds=100, once=False):
        """`milliseconds` is one duration for all the frames, or a list with one for each."""
        first = len(self.frames)
        self.frames += frames
        self.durations += milliseconds if isinstance(milliseconds, list) else [milliseconds] * len(frames)
        assert len(self.frames) == len(self.durations), f"{name}: frames and durations differ in number"
        tag = {"name": name, "from": first, "to": len(self.frames) - 1, "direction": "forward"}
        self.tags.append(tag | {"repeat": "1"} if once else tag)

    def pivots(self):
        """The slice that says where the feet are in each frame."""
        keys, last = [], None
        for index, picture in enumerate(self.frames):
            if (picture.w, picture.h, picture.origin) != last:
                last = picture.w, picture.h, picture.origin
                bounds = {"x": 0, "y": 0, "w": picture.w, "h": picture.h}
                keys.append({"frame": index, "bounds": bounds, "pivot": dict(zip("xy", picture.origin))})
        return {"name": "pivot", "keys": keys}

    def save(self, folder, name):
        w, h = max(f.w for f in self.frames), max(f.h for f in self.frames)
        pictures = list(dict.fromkeys((f.w, bytes(f.data)) for f in self.frames))
        atlas = Canvas(w * min(COLUMNS, len(pictures)), h * -(-len(pictures) // COLUMNS))
        records = []
        for picture, duration in zip(self.frames, self.durations):
            row, column = divmod(pictures.index((picture.w, bytes(picture.data))), COLUMNS)
            atlas.stamp(picture, (column * w + picture.origin[0], row * h + picture.origin[1]))
            size = {"w": picture.w, "h": picture.h}
            records.append(
                {
                    "filename": f"{name} {len(records)}",
                    "frame": {"x": column * w, "y": row * h} | size,
                    "rotated": False,
                    "trimmed": False,
                    "spriteSourceSize": {"x": 0, "y": 0} | size,
                    "sourceSize": size,
                    "duration": duration,
                }
            )
        atlas.save(folder / f"{name}.png")
        about = {"image": f"{name}.png", "size": {"w": atlas.w, "h": atlas.h}, "scale": "1"}
        meta = json.dumps(about | ({"slices": [self.pivots()]} if self.hangs_below_feet else {}))
        frames, tags = (",\n".join("  " + json.dumps(item) for item in items) for items in (records, self.tags))
        text = f'{{"frames": [\n{frames}\n],\n"meta": {meta[:-1]}, "frameTags": [\n{tags}\n]}}}}\n'
        (folder / f"{name}.json").write_text(text)
