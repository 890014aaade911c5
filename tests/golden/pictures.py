"""Compares two PNG screenshots by their pixels."""

import struct
import zlib

CHANNELS = {2: 3, 6: 4}  # by PNG colour type: RGB and RGBA


def paeth(left: int, up: int, corner: int) -> int:
    if up == corner:  # the common case in flat art, and much quicker
        return left
    estimate = left + up - corner
    return min((left, up, corner), key=lambda value: abs(estimate - value))


def unfilter(kind: int, row: bytearray, above: bytearray, step: int) -> None:
    for i in range(len(row) if kind else 0):
        left, corner = (row[i - step], above[i - step]) if i >= step else (0, 0)
        if kind == 4:
            predicted = paeth(left, above[i], corner)
        else:
            predicted = (left, above[i], (left + above[i]) // 2)[kind - 1]
        row[i] = (row[i] + predicted) & 255


def decode(png: bytes) -> list[list[bytes]]:
    """Returns the rows of RGBA pixels of an 8-bit PNG that is not interlaced."""
    width, height, _, colour_type = struct.unpack_from(">IIBB", png, 16)
    packed, offset = b"", 8
    while offset < len(png):
        size, name = struct.unpack_from(">I4s", png, offset)
        if name == b"IDAT":
            packed += png[offset + 8 : offset + 8 + size]
        offset += size + 12
    data, step = zlib.decompress(packed), CHANNELS[colour_type]
    stride, opaque = width * step + 1, b"\xff" * (4 - step)
    rows, above = [], bytearray(stride - 1)
    for start in range(0, height * stride, stride):
        row = bytearray(data[start + 1 : start + stride])
        unfilter(data[start], row, above, step)
        rows.append([bytes(row[i : i + step]) + opaque for i in range(0, len(row), step)])
        above = row
    return rows


def difference(expected: bytes, actual: bytes) -> str | None:
    """Describes the first pixel that differs, if one does."""
    if expected == actual:
        return None
    old, new = decode(expected), decode(actual)
    if (len(old), len(old[0])) != (len(new), len(new[0])):
        return f"the picture is {len(new[0])} x {len(new)}, not {len(old[0])} x {len(old)}"
    for y, (old_row, new_row) in enumerate(zip(old, new, strict=True)):
        for x, (was, now) in enumerate(zip(old_row, new_row, strict=True)):
            if was != now:
                return f"the pixel at {x}, {y} is #{now.hex()}, not #{was.hex()}"
    return None
