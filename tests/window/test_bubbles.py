"""Playing Bubbles with a mouse and a keyboard, and looking at the window."""

import unittest

from harness import Box, Game, WindowTest, around

REDS = around(640, 108, 44)
LEFT_WALL = Box(438, 200, 10, 300)
BERRY = (0xE5, 0x56, 0x5F)
ROSE = (0xF5, 0x9A, 0xB0)
SKY = (0x6D, 0xB7, 0xEE)


def red_pixels(game: Game) -> int:
    return game.picture().count(BERRY, REDS, tolerance=50)


class Bubbles(WindowTest):
    def start_level(self, keys: str) -> Game:
        level = self.write("level.ini", f"[level]\n{keys}\n[board]\nrow = b..rr..g\n")
        return self.start("--game", "bubbles", "--level", level)

    def test_a_click_shoots_a_match_and_it_pops(self) -> None:
        game = self.start_level("deal = r b")
        game.wait_until(lambda: red_pixels(game) > 800 or None, "two red bubbles")
        game.click(640, 300)
        game.wait_for_event("pop", nth=3)
        game.wait_until(lambda: red_pixels(game) < 50 or None, "the red bubbles to go")

    def test_the_keyboard_aims_and_the_well_warns_of_a_drop(self) -> None:
        game = self.start_level("drop = 2\ndeal = b g")
        game.wait_for_color(ROSE, LEFT_WALL, at_least=2800)
        game.key_down("Left")
        game.wait_for_color(SKY, Box(470, 600, 90, 30), at_least=60)
        game.key_up("Left")
        game.press("space")
        self.assertEqual(game.wait_for_event("bounce").x, 448)
        game.wait_for_event("warning")
        game.wait_for_color(BERRY, LEFT_WALL, at_least=2800)
        game.press("space")
        game.wait_for_event("drop")


if __name__ == "__main__":
    unittest.main()
