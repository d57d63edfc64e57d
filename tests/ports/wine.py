"""A private Windows under Wine, whose one player has a name outside ASCII."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/windows"
os.environ["BUMPER_BEARS"] = str(BUILD / "bumper-bears.exe")  # failures are pictured beside it
sys.path.append(str(ROOT / "tests/window"))

from harness import POLL_SECONDS, Game, WindowTest
from product import PATIENCE_SECONDS, Argument, Result

PLAYER = "Zoë熊"


def package(ending: str) -> Path:
    (path,) = (ROOT / "build/release/packages").glob(f"bumper-bears-*-windows-x64{ending}")
    return path


class WineGame(Game):
    def quit(self) -> None:
        """A signal would kill it, so this closes its window as a player does."""
        try:
            if self.process.poll() is None:
                self.xdotool("windowfocus", self._window)
                self.press("alt+F4")
                self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
        super().quit()


class WineTest(WindowTest):
    """Each test starts with the game installed, and no player's files."""

    @classmethod
    def setUpClass(cls) -> None:
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.profile = cls.prefix / "drive_c/users" / PLAYER
        cls.installed = cls.profile / "AppData/Local/Programs/Bumper Bears"
        cls.saved = cls.profile / "AppData/Roaming/bumper-bears"

    def setUp(self) -> None:
        super().setUp()
        self.environment |= {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "USER": PLAYER,
            "LANG": "C.UTF-8",
        }
        self.command = ["wine", self.installed / "bin/bumper-bears.exe"]
        # Wine's own programs start here, or they would hold a later command's output open.
        self.addCleanup(self.unheard, "wineserver", "--wait")
        self.addCleanup(self.unheard, "wineserver", "--kill")
        self.unheard("wineserver", "--persistent")
        self.unheard("wine", "wineboot")
        shutil.rmtree(self.saved, ignore_errors=True)
        if not self.installed.exists():
            self.unheard("wine", package("-setup.exe"), "/S")

    def unheard(self, *command: Argument) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            list(map(str, command)), env=self.environment, stdin=nowhere, stdout=nowhere,
            stderr=nowhere, timeout=5 * PATIENCE_SECONDS, check=True,
        )

    def wait_for(self, has_happened: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(POLL_SECONDS)

    def wine(self, *arguments: Argument, status: int = 0) -> Result:
        return self.run_game(*arguments, status=status, executable=Path("wine"))

    def headless(self, *arguments: Argument, status: int = 0) -> Result:
        return self.wine(self.command[1], "--headless", *arguments, status=status)

    def start(self, *arguments: Argument, in_corner: bool = True) -> Game:
        return WineGame(self, arguments, in_corner)
