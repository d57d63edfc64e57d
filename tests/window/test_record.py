"""--record writes the last game played, and never the bot behind the title."""

import unittest

import screens
from harness import WindowTest


class Record(WindowTest):
    def test_a_game_that_was_left_for_the_menus_is_written(self) -> None:
        level = self.level(bears=30, quota=30, pots=9)
        game = self.start("--game", "bears", "--level", level, "--seed", 77, "--record", "game")
        game.wait_until(game.events, "the game to be under way")
        game.press("Escape")
        screens.PAUSE_RESUME.wait(game)

        def leave() -> bool:
            """The pause card ignores a click that comes too soon."""
            game.click(*screens.PAUSE_LEAVE.middle)
            return screens.TITLE_CONTINUE.is_in(game.picture())

        game.wait_until(leave, "the title")
        game.quit()
        self.assertEqual(self.run_game("--headless", "--replay", "game").summary["seed"], "77")

    def test_a_window_that_nobody_touched_leaves_the_old_replay(self) -> None:
        self.run_game("--headless", "--game", "bears", "--seed", 5, "--ticks", 9, "--record", "game")
        level = self.level(bears=30, quota=30, pots=9)
        for bot, seed in (((), "5"), (("--bot", "idle"), "77")):
            game = self.start("--game", "bears", "--level", level, "--seed", 77, "--record", "game", *bot)
            game.wait_until(game.events, "the game to be under way")
            game.quit()
            self.assertEqual(self.run_game("--headless", "--replay", "game").summary["seed"], seed)


if __name__ == "__main__":
    unittest.main()
