"""examples/lecture4.c is lesson 4 as taught."""

import unittest

from example import ExampleTest, lines_with, tick_line, ticks_with

EVERY_TICK = {"TICKS_PER_MOVE = 10": "TICKS_PER_MOVE = 1"}
SOLID_CELLS = 3 * (4 + 8 + 8 + 8 + 6)


class Lecture4(ExampleTest):
    lecture = 4

    def test_it_follows_the_lab_and_a_slip_is_noticed(self) -> None:
        self.assert_noticed(self.lab(), {
            "TICKS_PER_MOVE = 10": "TICKS_PER_MOVE = 11",
            "missile.y = NOT_IN_PLAY; /* the caller": "/* the caller",
            "!= ' ') { /* and": "!= '?') { /* and",
            "y < SHIELD_HEIGHT &&": "y < SHIELD_HEIGHT - 1 &&",
        })

    def test_it_follows_the_lab_until_every_cell_is_gone(self) -> None:
        lab = self.lab(1)
        self.assertEqual(len(ticks_with("sound brick", lab)), SOLID_CELLS)
        self.assert_noticed(lab, {"x >= 0": "x > 0"}, EVERY_TICK)

    def test_it_follows_the_lab_when_the_missile_skips_cells(self) -> None:
        for speed in (4, 7):
            with self.subTest(speed=speed):
                faster = {"MISSILE_SPEED = 1": f"MISSILE_SPEED = {speed}"}
                self.assert_follows(self.lab(speed), EVERY_TICK | faster)

    def test_a_slow_computer_changes_nothing(self) -> None:
        self.assert_keeps_time_on_a_slow_computer(
            self.play([[tick_line(tick, x=337, click=tick == 0)] for tick in range(120)])
        )

    def test_a_click_fires_only_when_the_missile_is_not_in_play(self) -> None:
        # From row 21, the shield's last row is 9 moves of 10 ticks away.
        trace = self.play([[tick_line(tick, x=337, click=True)] for tick in range(100)])
        self.assertEqual(ticks_with("sound shoot", trace), [0, 91])
        self.assertEqual(len(lines_with("bricks", trace[90])), SOLID_CELLS - 1)


if __name__ == "__main__":
    unittest.main()
