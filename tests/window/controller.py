"""An SDL virtual controller inside the game, worked through virtual_pad.c."""

import os
import struct

from harness import EXECUTABLE, WindowTest

LIBRARY = EXECUTABLE.parents[1] / "tests" / "libvirtual_pad.so"
PLUG_IN, UNPLUG, BUTTON, AXIS = range(4)
BUTTONS = {"A": 0, "B": 1, "Start": 6, "Up": 11, "Down": 12, "Left": 13, "Right": 14}
GAME_CONTROLLER, ARCADE_STICK = 1, 3  # SDL has no mapping for the second
FULL_TILT = 32767


class Controller:
    """Make it before starting the game."""

    def __init__(self, test: WindowTest) -> None:
        path = test.folder / "controller"
        os.mkfifo(path)
        self._pipe = os.open(path, os.O_RDWR)  # which does not wait for a reader
        test.addCleanup(os.close, self._pipe)
        test.assertTrue(LIBRARY.exists(), f"{LIBRARY} is not built")
        test.game_environment |= {
            "LD_PRELOAD": LIBRARY.name,  # which cannot hold a path with spaces
            "LD_LIBRARY_PATH": f"{LIBRARY.parent}:{test.environment.get('LD_LIBRARY_PATH', '')}",
            "VIRTUAL_PAD": str(path),
            "ASAN_OPTIONS": test.environment["ASAN_OPTIONS"] + ":verify_asan_link_order=0",
        }

    def _send(self, kind: int, control: int = 0, value: int = 0) -> None:
        os.write(self._pipe, struct.pack("3h", kind, control, value))

    def plug_in(self, kind: int = GAME_CONTROLLER) -> None:
        self._send(PLUG_IN, value=kind)

    def unplug(self) -> None:
        self._send(UNPLUG)

    def hold(self, button: str) -> None:
        self._send(BUTTON, BUTTONS[button], 1)

    def release(self, button: str) -> None:
        self._send(BUTTON, BUTTONS[button], 0)

    def press(self, button: str) -> None:
        self.hold(button)
        self.release(button)

    def tilt(self, x: int, y: int) -> None:
        """Each is -1, 0 or 1."""
        self._send(AXIS, 0, x * FULL_TILT)
        self._send(AXIS, 1, y * FULL_TILT)
