"""Playing Toy Invaders with a mouse and a keyboard, and looking at the window."""

import unittest

from harness import Box, Game, WindowTest

LINTEL = Box(538, 556, 8, 5)  # the bricks over the second shield's doorway


def brightness(game: Game, box: Box) -> float:
    """The mean of each pixel's strongest channel: bricks are bright, and the room is dark."""
    rgb = game.picture().crop(box).rgb
    return sum(max(rgb[i : i + 3]) for i in range(0, len(rgb), 3)) / (box.w * box.h)


class Invaders(WindowTest):
    def test_a_cork_leaves_a_hole_in_a_shield(self) -> None:
        game = self.start("--game", "invaders", "--seed", 1)
        game.wait_until(lambda: brightness(game, LINTEL) > 150, "a whole shield")
        game.xdotool("mousemove", 600, 400, "mousemove", 542, 400)
        game.wait_for_event("march", nth=2)
        game.click(542, 400)
        self.assertEqual(game.wait_for_event("fire").x, 542)
        game.wait_until(lambda: brightness(game, LINTEL) < 120, "a hole")

    def test_the_keys_move_the_bear_and_holding_fires_again(self) -> None:
        game = self.start("--game", "invaders", "--seed", 1)
        game.key_down("Left")
        game.key_down("space")
        game.wait_until(
            lambda: sum(shot.x == 222 for shot in game.events("fire")) >= 2,
            "two corks from the left wall",
        )


if __name__ == "__main__":
    unittest.main()
