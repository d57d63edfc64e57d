"""Stampede in a window: a wave, and the figures under F3."""

import unittest

from harness import CREAM, Box, WindowTest

FIGURES = Box(1030, 110, 200, 72)


class Stampede(WindowTest):
    def test_a_click_on_the_close_view_starts_a_wave_in_that_part_of_the_room(self) -> None:
        game = self.start("--game", "stampede", "--bears", 100)
        # The room is 992 by 483 pixels, and its middle is at 640, 396, magnified 1.6 times.
        game.wait_until(lambda: game.last_tick() > 10 or None, "the game to start")
        game.click(332, 246)
        pot = game.wait_for_event("pot")
        self.assertAlmostEqual(pot.x, 992 / 2 - 308 / 1.6, delta=3)
        self.assertAlmostEqual(pot.y, 483 / 2 - 150 / 1.6, delta=3)
        game.wait_for_event("catch", nth=20)

    def test_f3_shows_the_figures(self) -> None:
        game = self.start("--game", "stampede", "--bears", 100)
        game.press("p")
        game.wait_until(lambda: game.picture().count(CREAM, FIGURES) == 0 or None, "the pause")
        game.press("F3")
        game.wait_for_color(CREAM, FIGURES, at_least=150)


if __name__ == "__main__":
    unittest.main()
