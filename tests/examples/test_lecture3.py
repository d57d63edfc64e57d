"""examples/lecture3.c is lesson 3 as taught."""

import unittest

from example import ExampleTest, lines_with, tick_line

STARTING_BALLS = 17


class Lecture3(ExampleTest):
    lecture = 3

    def test_it_follows_the_lab_and_a_pixel_out_is_noticed(self) -> None:
        self.assert_noticed(self.lab(), {
            "SPEED = 7": "SPEED = 8",
            "NUDGE_RADIUS = 19": "NUDGE_RADIUS = 20",
            "LAUNCHER_Y = 272": "LAUNCHER_Y = 271",
            "radius_a + radius_b": "radius_a + radius_b - 1",
            "shot.y += 1": "shot.y += 2",
        })

    def test_it_follows_the_lab_wherever_the_mouse_is(self) -> None:
        for x in (0, 20, 55, 70, 120, 285, 333, 380, 399):
            with self.subTest(x=x):
                self.assert_follows(self.lab(x))

    def test_it_follows_the_lab_when_the_shot_lands_deep_or_passes_through(self) -> None:
        for speed in (36, 120):
            for x in (60, 190, 208):
                with self.subTest(speed=speed, x=x):
                    self.assert_follows(self.lab(x, speed), {"SPEED = 7": f"SPEED = {speed}"})

    def test_a_wrong_nudge_is_noticed(self) -> None:
        self.assert_noticed(self.lab(120, 36), {
            "? -1.0f : 1.0f": "? -2.0f : 1.0f",
            "-1.0f : 1.0f": "-1.0f : 2.0f",
        }, {"SPEED = 7": "SPEED = 36"})

    def test_a_slow_computer_changes_nothing(self) -> None:
        self.assert_keeps_time_on_a_slow_computer(
            self.play([[tick_line(tick, x=190, click=tick == 0)] for tick in range(90)])
        )

    def test_a_column_that_reaches_the_launcher_starts_the_board_again(self) -> None:
        trace = self.play([[tick_line(tick, x=200, click=True)] for tick in range(600)])
        counts = [len(lines_with("frame 3,0", tick)) for tick in trace]
        self.assertIn(STARTING_BALLS, counts[counts.index(STARTING_BALLS + 5) :])

    def test_each_thing_to_try_does_what_it_says(self) -> None:
        # The shot passes between balls on (160, 54.6) and (200, 54.6). It is drawn from its corner.
        shot = [[tick_line(tick, x=190, click=tick == 0)] for tick in range(55)]
        deep = self.play(shot, {"SPEED = 7": "SPEED = 50"})
        self.assertIn("at 170,52 ", deep[4][-1])
        self.assertIn("at 175,52 ", deep[10][-1])
        through = self.play(shot, {"SPEED = 7": "SPEED = 120"})
        self.assertIn("at 170,12 ", through[2][-1])
        hanging = self.play(shot, {"NUDGE_RADIUS = 19": "NUDGE_RADIUS = 30"})
        self.assertIn("at 170,84 ", hanging[-1][-1])


if __name__ == "__main__":
    unittest.main()
