"""Running the real executable, named by BUMPER_BEARS, apart from the player's files and devices."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple

EXECUTABLE = Path(os.environ.get("BUMPER_BEARS", "build/debug/bumper-bears")).resolve()
ASSETS = EXECUTABLE.parents[1] / "share/bumper-bears"
PATIENCE_SECONDS = 60.0  # only a failing test waits this long
SANITIZER_STATUS = 99  # their default is 1, which would pass for a refused file
INHERITED = ("PATH", "LD_LIBRARY_PATH")

Argument = str | int | Path


class Event(NamedTuple):
    tick: int
    name: str
    x: int
    y: int


def parse_events(output: str) -> list[Event]:
    lines = re.findall(r"^tick=(\d+) event=(\w+) x=(-?\d+) y=(-?\d+)\n", output, re.MULTILINE)
    return [Event(int(tick), name, int(x), int(y)) for tick, name, x, y in lines]


class Result(NamedTuple):
    status: int
    output: str
    errors: str

    @property
    def summary(self) -> dict[str, str]:
        """The last line's fields: game, seed, ticks, score, outcome and hash."""
        return dict(re.findall(r"(\w+)=(\S+)", self.output.splitlines()[-1]))


class ProductTest(unittest.TestCase):
    """Each test has an empty `folder`, and an `environment` with no display or real audio."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.home = self.folder / "home"
        self.home.mkdir()
        self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home / "data"),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "SDL_AUDIODRIVER": "dummy",
            "ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
            "UBSAN_OPTIONS": f"exitcode={SANITIZER_STATUS}:print_stacktrace=1",
        }

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def level(self, bears: int, quota: int = 1, pots: int = 1, bear_size: int = 56) -> Path:
        """A level file, so that a test does not depend on the design of the game's own."""
        return self.write(
            "level.ini",
            f"[level]\nname = Test\npots = {pots}\nbear size = {bear_size}\n"
            f"stars = {quota} {quota} {quota}\n[bears]\ncount = {bears}\n",
        )

    def run_game(
        self, *arguments: Argument, status: int = 0, executable: Path = EXECUTABLE
    ) -> Result:
        """Runs the game in `folder` to its end, and checks its exit status."""
        done = subprocess.run(
            [executable, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return Result(done.returncode, done.stdout, done.stderr)

    def assert_one_error(self, result: Result, *words: str) -> None:
        self.assertRegex(result.errors, r"\Abumper-bears: [^\n]+\n\Z")
        for word in words:
            self.assertIn(word, result.errors)
