"""Draws the collision benchmark's figures: plot.py FIGURES.csv PLOT.svg"""

import csv
import math
import sys
from pathlib import Path

INK, PAPER, RULE = "#3b2233", "#fffaf0", "#e6dccb"
# Each line's colour and dashes. Chipmunk is the quickest of its three indexes.
LINES = {
    "All pairs": ("#9c5f35", "2 4"),
    "Chipmunk": ("#e5565f", "9 4"),
    "Box2D": ("#3f8fd2", "9 3 2 3"),
    "Portable": ("#8f86c9", "4 3"),
    "Grid": ("#262347", "none"),
    "Tracker": ("#1f9466", "none"),
}
LEGEND = {"Chipmunk": "Chipmunk, best", "Portable": "Grid, portable"}
LEFT, TOP, WIDTH, HEIGHT, GAP = 70, 78, 240, 270, 46
BOX_POWERS, MS_POWERS = range(3, 7), range(-3, 4)

Figures = dict[str, dict[str, dict[int, float]]]


def read(path: Path) -> Figures:
    figures: Figures = {}
    for row in csv.DictReader(path.read_text().splitlines()):
        name = next(name for name in LINES if row["contender"].startswith(name))
        times = figures.setdefault(row["scene"], {}).setdefault(name, {})
        boxes = int(row["boxes"])
        times[boxes] = min(times.get(boxes, math.inf), float(row["tick_ms"]))
    return figures


def share(value: float, powers: range) -> float:
    return (math.log10(value) - powers[0]) / (powers[-1] - powers[0])


def y_of(ms: float) -> float:
    return TOP + HEIGHT * (1 - share(ms, MS_POWERS))


def text(x: float, y: float, words: str, anchor: str = "middle", weight: str = "normal") -> str:
    style = f'text-anchor="{anchor}" font-weight="{weight}"'
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


def line(points: list[tuple[float, float]], color: str, dashes: str, width: float = 2) -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    style = f'stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}"'
    return f'<polyline points="{path}" fill="none" {style}/>'


def panel(left: float, scene: str, lines: dict[str, dict[int, float]]) -> list[str]:
    def x_of(boxes: int) -> float:
        return left + WIDTH * share(boxes, BOX_POWERS)

    parts = [text(left + WIDTH / 2, TOP - 12, scene.capitalize(), weight="bold")]
    for power in MS_POWERS:
        y = y_of(10.0**power)
        parts.append(line([(left, y), (left + WIDTH, y)], RULE, "none", 1))
    for power, label in zip(BOX_POWERS, ("1,000", "10,000", "100,000", "million")):
        x = x_of(10**power)
        parts.append(line([(x, TOP), (x, TOP + HEIGHT)], RULE, "none", 1))
        parts.append(text(x, TOP + HEIGHT + 20, label))
    for name, times in lines.items():
        color, dashes = LINES[name]
        points = [(x_of(boxes), y_of(ms)) for boxes, ms in sorted(times.items())]
        parts.append(line(points, color, dashes))
        parts += [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{color}"/>' for x, y in points]
    return parts


def draw(figures: Figures) -> str:
    width, height = LEFT + len(figures) * (WIDTH + GAP), TOP + HEIGHT + 66
    title = "Milliseconds to find every pair, by number of boxes (lower is better)"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' font-family="sans-serif" font-size="12" fill="{INK}">',
        f'<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>',
        f'<g font-size="16">{text(width / 2, 32, title, weight="bold")}</g>',
    ]
    parts += [text(LEFT - 12, y_of(10.0**p) + 4, f"{10.0**p:,g}", "end") for p in MS_POWERS]
    for column, (scene, lines) in enumerate(figures.items()):
        parts += panel(LEFT + column * (WIDTH + GAP), scene, lines)
    for column, (name, (color, dashes)) in enumerate(LINES.items()):
        x, y = LEFT - 30 + column * 152, height - 20
        parts.append(line([(x, y), (x + 35, y)], color, dashes))
        parts.append(text(x + 42, y + 4, LEGEND.get(name, name), "start"))
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    Path(sys.argv[2]).write_text(draw(read(Path(sys.argv[1]))))
