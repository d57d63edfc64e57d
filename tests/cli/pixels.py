"""Pictures for tests to look at: PNG files, and counts of the pixels near a colour."""

import struct
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Color = tuple[int, int, int]

BLACK: Color = (0, 0, 0)
CREAM: Color = (0xFF, 0xF3, 0xDC)
FUR: Color = (0xCF, 0x8F, 0x55)
HONEY: Color = (0xFF, 0xC2, 0x3C)

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int


def around(x: int, y: int, reach: int) -> Box:
    return Box(x - reach, y - reach, 2 * reach, 2 * reach)


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes = field(repr=False)

    def crop(self, box: Box) -> "Picture":
        left, right = max(box.x, 0), min(box.x + box.w, self.width)
        rows = range(max(box.y, 0), min(box.y + box.h, self.height))
        parts = (self.rgb[3 * (y * self.width + left) : 3 * (y * self.width + right)] for y in rows)
        return Picture(right - left, len(rows), b"".join(parts))

    def count(self, color: Color, box: Box | None = None, tolerance: int = 16) -> int:
        """How many pixels are within `tolerance` of `color` in red, green and blue."""
        rgb = (self if box is None else self.crop(box)).rgb
        matches = -1  # one bit for each pixel: far quicker than a loop over them
        for channel, wanted in enumerate(color):
            is_near = bytes(abs(level - wanted) <= tolerance for level in range(256))
            matches &= int.from_bytes(rgb[channel::3].translate(is_near), "big")
        return matches.bit_count()

    def save(self, path: Path) -> None:
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        pitch = 3 * self.width
        rows = b"".join(b"\0" + self.rgb[y * pitch : (y + 1) * pitch] for y in range(self.height))
        header = b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0)
        chunks = (header, b"IDAT" + zlib.compress(rows), b"IEND")
        path.write_bytes(PNG_SIGNATURE + b"".join(map(chunk, chunks)))


def from_channels(width: int, height: int, red: bytes, green: bytes, blue: bytes) -> Picture:
    rgb = bytearray(3 * width * height)
    rgb[0::3], rgb[1::3], rgb[2::3] = red, green, blue
    return Picture(width, height, bytes(rgb))


def _unfilter(kind: int, row: bytearray, above: bytes, step: int) -> None:
    """Adds back what PNG's filter predicted. Both rows start with a pixel of zeros."""
    for i in range(step, len(row) if kind else 0):
        left, up, corner = row[i - step], above[i], above[i - step]
        if kind == 4:
            to_left, to_up = abs(up - corner), abs(left - corner)
            to_corner = abs(left + up - 2 * corner)
            if to_left <= to_up and to_left <= to_corner:
                guess = left
            else:
                guess = up if to_up <= to_corner else corner
        else:
            guess = (0, left, up, (left + up) // 2)[kind]
        row[i] = (row[i] + guess) & 255


def load_png(path: Path) -> Picture:
    """Reads 8-bit RGB or RGBA, as --screenshot writes."""
    file = path.read_bytes()
    assert file.startswith(PNG_SIGNATURE), f"{path} is not a PNG"
    width, height, _, color_type = struct.unpack_from(">IIBB", file, 16)
    packed, at = b"", len(PNG_SIGNATURE)
    while at < len(file):
        size, name = struct.unpack_from(">I4s", file, at)
        packed += file[at + 8 : at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    data, step = zlib.decompress(packed), {2: 3, 6: 4}[color_type]
    pitch = 1 + step * width
    rows = [bytes(step * (width + 1))]
    for start in range(0, pitch * height, pitch):
        row = bytearray(step) + data[start + 1 : start + pitch]
        _unfilter(data[start], row, rows[-1], step)
        rows.append(bytes(row))
    flat = b"".join(each[step:] for each in rows[1:])
    return from_channels(width, height, flat[0::step], flat[1::step], flat[2::step])
