"""Times a press until the X server's own copy of the screen shows its effect."""

import ctypes
import random
import statistics
import time
from dataclasses import dataclass

from driver import Bench, launch_ours, point_at, print_heading, print_row

LAUNCHES = 4
PRESSES = 8  # in each, which is over before the cork gun can be hit
TRIES = 200  # for a moment when nothing is passing
PATIENCE_SECONDS = 1.0
WHOLE_PIXELS = 2  # Xlib's ZPixmap


@dataclass(frozen=True)
class Case:
    arguments: list[str]
    lead_in: str  # keys that get there
    keys: tuple[str, str]  # pressed in turn, each undoing the other
    row: tuple[int, int, int]  # x, y and width on the canvas, of pixels that are otherwise still


CASES = {
    "A menu's focus": Case([], "Down Return", ("Down", "Up"), (330, 146, 40)),
    "Another screen": Case([], "", ("Return", "Escape"), (1000, 410, 40)),
    "Pause": Case(["--game", "bubbles", "--level", "1"], "", ("p", "p"), (600, 300, 40)),
    "Bubbles' aim": Case(["--game", "bubbles", "--level", "1"], "", ("Left", "Right"), (560, 592, 160)),
    "The bread": Case(["--game", "bread"], "", ("Left", "Right"), (400, 630, 480)),
    "The cork gun": Case(["--game", "invaders", "--seed", "1"], "", ("Left", "Right"), (500, 662, 280)),
}


class Image(ctypes.Structure):
    """The start of Xlib's XImage."""

    _fields_ = [("sizes", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class Server:
    """Spoken to directly, since starting xdotool takes longer than what is measured."""

    def __init__(self, name: str) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.xlib.XGetImage.restype = ctypes.POINTER(Image)
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(name.encode()))
        self.root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))

    def set_key(self, name: str, is_down: bool) -> None:
        symbol = ctypes.c_ulong(self.xlib.XStringToKeysym(name.encode()))
        code = self.xlib.XKeysymToKeycode(self.display, symbol) & 0xFF
        self.xtest.XTestFakeKeyEvent(self.display, code, is_down, ctypes.c_ulong(0))
        self.xlib.XFlush(self.display)

    def pixels(self, x: int, y: int, width: int) -> bytes:
        every_bit = ctypes.c_long(-1)
        image = self.xlib.XGetImage(self.display, self.root, x, y, width, 1, every_bit, WHOLE_PIXELS)
        row = ctypes.string_at(image.contents.data, 4 * width)
        self.xlib.XDestroyImage(image)
        return row


def wait_for_change(server: Server, row: list[int], seconds: float) -> float | None:
    """In ms. None if nothing changes."""
    start, before = time.monotonic(), server.pixels(*row)
    while time.monotonic() < start + seconds:
        if server.pixels(*row) != before:
            return 1000 * (time.monotonic() - start)
        time.sleep(0.0005)
    return None


def time_press(server: Server, key: str, row: list[int], rest_seconds: float) -> float:
    time.sleep(0.35)
    if all(wait_for_change(server, row, rest_seconds) for _ in range(TRIES)):
        raise SystemExit(f"the pixels keep changing without {key} being pressed")
    server.set_key(key, True)
    waited_ms = wait_for_change(server, row, PATIENCE_SECONDS)
    time.sleep(0.05)
    server.set_key(key, False)
    if waited_ms is None:
        raise SystemExit(f"{key} changed nothing")
    return waited_ms


def time_case(bench: Bench, server: Server, case: Case, chance: random.Random) -> list[float]:
    row = [number * bench.size[0] // 1280 for number in case.row]
    with launch_ours(bench, case.arguments) as game:
        game.xdotool(point_at(bench, 5, 5))  # where it gives nothing the focus
        game.press(case.lead_in)
        rests = (chance.uniform(0.05, 0.1) for _ in range(PRESSES))  # to fall anywhere in a frame
        return [time_press(server, case.keys[i % 2], row, rest) for i, rest in enumerate(rests)]


def measure(bench: Bench) -> None:
    print_heading("From a press to the screen", "Median", "Worst")
    server = Server(bench.display)
    chance = random.Random(1)
    for name, case in CASES.items():
        times = [ms for _ in range(LAUNCHES) for ms in time_case(bench, server, case, chance)]
        print_row(name, f"{statistics.median(times):.0f} ms", f"{max(times):.0f} ms")
