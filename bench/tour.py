"""Visits the game's screens in one run, and times the frames that first meet them."""

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from driver import Bench, Running, click_at, launch_ours, longest_frame_ms, print_heading, print_row

Step = tuple[int, int] | str  # a click on the canvas, or keys

NEXT_CHAPTER = (1130, 612)
LEAVE: list[Step] = ["p", (640, 570)]


@dataclass(frozen=True)
class Stop:
    name: str
    steps: list[Step]
    picture: str = ""  # which has loaded by its end, unless the tour has lost its way


def game_stops(game: str, card_x: int, mode_y: int, chapters: int, last_room: str) -> list[Stop]:
    return [
        Stop(f"{game}, modes", ["Escape Escape Escape", (card_x, 400)]),
        Stop(f"{game}, scores", [(1015, 588)]),
        Stop(f"{game}, help", ["Escape", (740, 588)]),
        Stop(f"{game}, map", ["Escape", (950, mode_y), *[NEXT_CHAPTER] * (chapters - 1)], last_room),
        Stop(f"{game}, play", ["Escape", (950, mode_y), "Return", "Escape", *[(640, 400)] * 4]),
        Stop(f"{game}, pause", LEAVE),
    ]


STOPS = [
    Stop("options", [(444, 640)]),
    Stop("keys", [(512, 607)]),
    Stop("backup", ["Escape", (740, 607)]),
    Stop("controllers", ["Escape", (950, 607)]),
    Stop("credits", ["Escape Escape", (640, 640)]),
    Stop("trophies", ["Escape", (1100, 496)], "ui/prizes"),
    Stop("the Lab", ["Escape", (1100, 408)]),
    Stop("a lecture", ["Return"], "rooms/desk"),
    Stop("the shelf", [*LEAVE, "Escape", (1100, 320)]),
    Stop("the editor", [(170, 154)], "ui/tools"),
    *game_stops("bears", 170, 180, 6, "rooms/rooftop"),
    Stop("the calendar", ["Escape Escape Escape", (170, 400), (820, 335)]),
    *game_stops("bubbles", 390, 180, 10, "rooms/bubbles_8"),
    *game_stops("invaders", 612, 180, 5, "rooms/invaders_8"),
    *game_stops("bread", 834, 260, 4, "rooms/picnic_4"),
]


def take(bench: Bench, game: Running, step: Step) -> None:
    if isinstance(step, str):
        game.press(step, 0.4)
    else:
        game.xdotool(click_at(bench, *step))


def measure(bench: Bench, pictures: Path | None) -> None:
    print_heading("First meeting", "Longest frame", "Peak memory")
    with launch_ours(bench, []) as game:
        for number, stop in enumerate(STOPS):
            start = time.monotonic()
            for step in stop.steps:
                take(bench, game, step)
            print_row(stop.name, f"{longest_frame_ms(game, start):.0f} ms", f"{game.peak_mib():.0f} MiB")
            if not any(stop.picture in mark.what for mark in game.marks()):
                raise SystemExit(f"the tour lost its way before {stop.name}")
            if pictures is not None:
                command = ["import", "-window", "root", str(pictures / f"{number:02}.png")]
                subprocess.run(command, env=game.environment, check=True)
        rooms = {mark.what for mark in game.marks() if "images/rooms/" in mark.what}
        print(f"\nPeak memory after a tour of {len(rooms)} rooms: {game.peak_mib():.0f} MiB")
