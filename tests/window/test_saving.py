"""Another copy of the game that holds the lock never stops this one, and costs it no save."""

import fcntl
import unittest

from harness import CREAM, Box, WindowTest

BANNER = Box(400, 70, 480, 160)  # whether or not the window has left fullscreen yet
FULLSCREEN_KEY = "F11"  # changes a setting from any screen


class BusyLock(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        folder = self.home / "data/bumper-bears"
        folder.mkdir(parents=True)
        self.settings = folder / "settings.ini"
        self.lock = (folder / "lock").open("w")
        self.addCleanup(self.lock.close)
        fcntl.lockf(self.lock, fcntl.LOCK_EX)

    def test_the_player_is_told_and_the_save_is_made_once_the_lock_is_free(self) -> None:
        game = self.start("--game", "bears", "--level", self.level(bears=1))
        game.press(FULLSCREEN_KEY, FULLSCREEN_KEY)
        game.wait_for_color(CREAM, BANNER, at_least=12000)
        self.assertFalse(self.settings.exists())
        self.lock.close()
        game.wait_until(self.settings.exists, "the settings to be saved")

    def test_closing_gives_up_and_says_so(self) -> None:
        game = self.start("--game", "bears", "--level", self.level(bears=1))
        game.press(FULLSCREEN_KEY, FULLSCREEN_KEY)
        game.wait_for_color(CREAM, BANNER, at_least=12000)
        game.quit()
        self.assertIn("another copy", (self.folder / "errors.txt").read_text())


if __name__ == "__main__":
    unittest.main()
