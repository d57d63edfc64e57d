"""examples/lecture5.c is lesson 5 as taught."""

import random
import unittest

from example import ExampleTest, idle, lines_with, ticks_with


def random_keys() -> list[int]:
    rng = random.Random(5)
    holds = [(rng.randint(1, 60), rng.randint(-1, 1), rng.randint(-1, 1)) for _ in range(200)]
    return [number for hold in holds for number in hold]


class Lecture5(ExampleTest):
    lecture = 5

    def test_it_follows_the_lab_under_random_keys_and_a_slip_is_noticed(self) -> None:
        lab = self.lab(0, *random_keys())
        self.assertTrue(ticks_with("sound ui_deny", lab) and ticks_with("sound bonus", lab))
        self.assert_noticed(lab, {
            "score > threshold": "score >= threshold",
            "(score > threshold)": "(score > threshold && !deadly)",
            "left + 0.5f": "left",
        })

    def test_it_follows_the_lab_when_exactly_level_with_the_bat(self) -> None:
        # At 2 px a tick from (110, 130), it comes level with a bat at (240, 500) or (480, 200).
        for keys, axis in (((40, -1, 0), "x"), ((50, 0, -1), "y")):
            self.assert_noticed(self.lab(20, *keys, 200, 0, 0),
                                {f"target.{axis} >": f"target.{axis} >="}, {"= 1.5f": "= 2"})

    def test_a_slow_computer_changes_nothing(self) -> None:
        self.assert_keeps_time_on_a_slow_computer(self.lab(0, 200, -1, -1))

    def test_the_tangerine_is_drawn_once_the_second_bounce_wakes_it(self) -> None:
        # At 4 px a tick, the cheese has 126 px to go to the right wall and 256 to the floor.
        trace = self.play(idle(70))
        self.assertEqual(ticks_with("sound bounce", trace), [32, 65])
        self.assertEqual(ticks_with("tangerine", trace), list(range(65, 71)))
        self.assertIn("title Lecture 5: score 40, threshold 60", trace[65])

    def test_the_bat_and_the_cheese_can_both_score_in_one_tick(self) -> None:
        on_both = {"{110, 130, 48, 48}": "{570, 420, 200, 200}", "threshold = THRESHOLD_STEP": "threshold = -1"}
        self.assertEqual(lines_with("sound", self.play(idle(1), on_both)[1]), ["sound ui_deny", "sound bonus"])


if __name__ == "__main__":
    unittest.main()
