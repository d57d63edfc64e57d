"""The real game in a window on a private X server, played with xdotool.

    class Pot(WindowTest):
        def test_a_click_sets_it_down(self) -> None:
            game = self.start("--game", "bears", "--level", self.level(bears=1))
            game.click(300, 400)
            game.wait_for_event("pot")
            game.wait_for_color(HONEY, around(300, 400, 50), at_least=500)

Wait for a condition, never for a time. A wait that fails saves a PNG of the window in
`failures` beside the executable. After each test the game must quit cleanly, so a sanitizer's
report or a leak fails it. Positions are in the window's pixels.
"""

import os
import struct
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))

from pixels import BLACK, CREAM, FUR, HONEY, Box, Color, Picture, around, from_channels
from product import ASSETS, EXECUTABLE, PATIENCE_SECONDS, Argument, Event, ProductTest, parse_events

__all__ = [
    "ASSETS", "BLACK", "CREAM", "EXECUTABLE", "FUR", "HONEY", "Box", "Game", "WindowTest", "around",
]

SCREEN = "1280x900x24"
OPENING_TOP = (900 - 720) // 2  # the window opens in the middle, before it is moved
POLL_SECONDS = 0.01

Found = TypeVar("Found")


def _end(process: subprocess.Popen[bytes]) -> int:
    process.terminate()
    try:
        return process.wait(PATIENCE_SECONDS)
    finally:
        process.kill()


class Game:
    """One running game. Its window sits in the screen's top left corner, with the focus."""

    def __init__(self, test: "WindowTest", arguments: tuple[Argument, ...], in_corner: bool) -> None:
        self._test = test
        self._output = test.folder / "output.txt"
        self._errors = test.folder / "errors.txt"
        self.expected_status = 0
        self._window = ""
        self._size = (1280, 720)
        with self._output.open("wb") as output, self._errors.open("wb") as errors:
            self.process = subprocess.Popen(
                [*test.command, "--events", *map(str, arguments)],
                cwd=test.folder,
                env=test.environment | test.game_environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
            )
        test.addCleanup(self.quit)
        search = ("search", "--onlyvisible", "--name", test.title)
        self._window = self.wait_until(lambda: self.xdotool(*search, check=False), "the window")
        if in_corner:
            self.move(0, 0)
            self.xdotool("windowfocus", self._window)
            self.wait_until(self._fills_corner, "a frame")

    def _fills_corner(self) -> bool:
        """Until its first frame, the game may still move its window clear of a title bar."""
        if self.picture().count(BLACK, tolerance=0) < 1000:
            return True
        self.move(0, 0)
        return False

    def quit(self) -> None:
        """SDL takes SIGTERM as a request to quit, so the game frees everything on its way out."""
        status = _end(self.process)
        self._test.assertEqual(status, self.expected_status, self._errors.read_text(errors="replace"))

    def stop_with(self, number: int) -> int:
        """Sends this signal, and gives the exit status."""
        self.process.send_signal(number)
        self.expected_status = self.process.wait(PATIENCE_SECONDS)
        return self.expected_status

    def xdotool(self, *arguments: Argument, check: bool = True) -> str:
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=self._test.environment,
            stdout=subprocess.PIPE,
            stderr=None if check else subprocess.DEVNULL,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=check,
        ).stdout.strip()

    def mouse_down(self, x: int, y: int) -> None:
        self.xdotool("mousemove", x, y, "mousedown", 1)

    def mouse_up(self) -> None:
        self.xdotool("mouseup", 1)

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", x, y, "mousedown", 1, "mouseup", 1)

    def key_down(self, key: str) -> None:
        self.xdotool("keydown", key)

    def key_up(self, key: str) -> None:
        self.xdotool("keyup", key)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", self._window, width, height)
        self._size = (width, height)

    def move(self, x: int, y: int) -> None:
        self.xdotool("windowmove", self._window, x, y)

    def place(self) -> Box:
        """Where the window is on the screen."""
        lines = self.xdotool("getwindowgeometry", "--shell", self._window).split()
        values = dict(line.split("=") for line in lines)
        return Box(*(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")))

    def hide(self) -> None:
        self.xdotool("windowunmap", "--sync", self._window)

    def lose_focus(self) -> None:
        root = self.xdotool("search", "--maxdepth", 0, "--name", "")
        self.xdotool("windowfocus", root)

    def picture(self) -> Picture:
        """What the window shows now, read from the server's frame buffer, an XWD file."""
        dump = (self._test.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", dump)
        width, height, color_count = header[4], header[5], header[19]
        bgrx = dump[header[0] + 12 * color_count :][: 4 * width * height]
        screen = from_channels(width, height, bgrx[2::4], bgrx[1::4], bgrx[0::4])
        return screen.crop(Box(0, 0, *self._size))

    def events(self, name: str | None = None) -> list[Event]:
        printed = parse_events(self._output.read_text())
        return [event for event in printed if name in (None, event.name)]

    def last_tick(self) -> int:
        """The tick of the latest event. A crowded level has one on nearly every tick."""
        events = self.events()
        return events[-1].tick if events else 0

    def wait_until(self, look: Callable[[], Found | None], what: str) -> Found:
        """Returns the first answer from `look` that is true."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            has_ended = self.process.poll() is not None
            if found := look():
                return found
            if has_ended or time.monotonic() > deadline:
                path = EXECUTABLE.with_name("failures") / f"{self._test.id().split('.')[-1]}.png"
                path.parent.mkdir(exist_ok=True)
                self.picture().save(path)
                self._test.fail(f"waited in vain for {what}; the window is saved as {path}")
            time.sleep(POLL_SECONDS)

    def wait_for_event(self, name: str, nth: int = 1) -> Event:
        return self.wait_until(lambda: self.events(name)[nth - 1 :], f"{name} number {nth}")[0]

    def wait_for_color(self, color: Color, box: Box, at_least: int) -> None:
        what = f"{at_least} pixels near {color} in {box}"
        self.wait_until(lambda: self.picture().count(color, box) >= at_least, what)


class WindowTest(ProductTest):
    """Each test has its own X server, so no key is left held from the one before."""

    def setUp(self) -> None:
        super().setUp()
        self.command: list[Argument] = [EXECUTABLE]
        self.title = "Bumper Bears"
        self.game_environment: dict[str, str] = {}  # for the game, and not for the X tools
        reading, writing = os.pipe()
        command = ["Xvfb", "-displayfd", str(writing), "-fbdir", str(self.folder), "-noreset"]
        command += ["-nocursor"]  # or the pointer is painted into every picture
        command += ["-extension", "GLX"]  # off: Mesa is slow to load, and leaks
        self.server = subprocess.Popen(
            [*command, "-screen", "0", SCREEN, "-nolisten", "tcp"],
            pass_fds=[writing],
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(_end, self.server)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        self.assertTrue(number, "Xvfb did not start")
        self.environment["DISPLAY"] = f":{number}"

    def start(self, *arguments: Argument, in_corner: bool = True) -> Game:
        """Starts the game with --events, and waits for its first frame if it is to be in the corner."""
        return Game(self, arguments, in_corner)
