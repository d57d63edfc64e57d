"""Playing Bread and Cheese with a mouse and a keyboard, and looking at the window."""

import tempfile
import unittest
from pathlib import Path

from harness import Box, Game, WindowTest

# One low row, so that the first serve comes back down near the bat.
LEVEL = "[level]\nspeed = 4\n[layout]\n" + f"row = {'.' * 16}\n" * 7 + f"row = {'t' * 16}\n"
TARGET = Box(650, 410, 40, 28)  # the ninth tomato


def redness(game: Game, box: Box) -> float:
    """The share of pixels that are the red of a tomato."""
    rgb = game.picture().crop(box).rgb
    reds = sum(rgb[i] > 170 and rgb[i] > 1.8 * rgb[i + 1] for i in range(0, len(rgb), 3))
    return reds / (box.w * box.h)


class Bread(WindowTest):
    def test_a_serve_squashes_a_tomato_and_the_bat_returns_the_cheese(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            level = Path(folder) / "row.ini"
            level.write_text(LEVEL, encoding="utf-8")
            game = self.start("--game", "bread", "--level", level)
            game.wait_until(lambda: redness(game, TARGET) > 0.3, "a tomato")
            game.xdotool("mousemove", 600, 640, "mousemove", 620, 640)
            game.click(620, 640)
            game.wait_for_event("serve")
            game.xdotool("mousemove", 730, 640)
            game.wait_for_event("splat")
            game.wait_for_event("return")
            game.wait_until(lambda: redness(game, TARGET) < 0.05, "the tomato to go")

    def test_the_keys_move_the_bat_and_serve(self) -> None:
        game = self.start("--game", "bread")
        game.key_down("Left")
        game.key_down("space")
        game.wait_for_event("serve")
        game.wait_until(lambda: self.is_bread(game, Box(172, 630, 16, 8)), "the bat by the wall")

    @staticmethod
    def is_bread(game: Game, box: Box) -> bool:
        """Bread is warm and bright, and the blanket is not."""
        rgb = game.picture().crop(box).rgb
        return sum(rgb[0::3]) > sum(rgb[2::3]) + 50 * box.w * box.h


if __name__ == "__main__":
    unittest.main()
