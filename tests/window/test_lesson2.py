"""Lecture 2 in a real window: dragging the box changes its tint and the four conditions."""

import unittest

from harness import Box, Game, WindowTest, around

RED = (255, 0, 0)
TINTED = (64, 0, 0)
MINT = (111, 208, 168)
LAMPS = {
    name: Box(21 + 147 * index, 462, 141, 55)
    for index, name in enumerate(("left", "right", "above", "below"))
}


def in_window(x: int, y: int) -> tuple[int, int]:
    return 12 + x * 3 // 4, 76 + y * 3 // 4


def true_conditions(game: Game) -> set[str]:
    picture = game.picture()
    return {name for name, box in LAMPS.items() if picture.count(MINT, box) > 3000}


class Boxes(WindowTest):
    def drag_to(self, game: Game, x: int, y: int, conditions: set[str]) -> None:
        game.xdotool("mousemove", *in_window(x, y))
        game.wait_for_color(RED if conditions else TINTED, around(*in_window(x, y), 36), 1500)
        game.wait_until(lambda: true_conditions(game) == conditions, f"only {conditions}")

    def test_dragging_changes_the_tint_and_the_conditions(self) -> None:
        game = self.start("--game", "lecture2")
        game.mouse_down(*in_window(400, 300))
        self.drag_to(game, 400, 300, {"right", "below"})
        self.drag_to(game, 400, 150, {"right"})
        self.drag_to(game, 220, 210, set())
        game.wait_for_event("hit")
        self.drag_to(game, 150, 320, {"below"})
        self.drag_to(game, 40, 40, {"left", "above"})
        game.mouse_up()


if __name__ == "__main__":
    unittest.main()
