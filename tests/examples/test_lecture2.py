"""examples/lecture2.c is lesson 2 as taught."""

import random
import unittest

from example import ExampleTest, idle, ticks_with

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
# Across the enemy and then down it, touching each edge exactly, and on into two corners.
TOUR = (35, *UP, 95, *LEFT, 30, *RIGHT, 35, *UP, 160, *DOWN, 170, *RIGHT)
# A diagonal move is 3 px, not 4, so each of these passes one pixel clear of an edge.
NEAR_MISSES = (
    (35, *UP, 1, -1, -1, 45, *LEFT),  # x = 201
    (35, *UP, 3, -1, -1, 90, *LEFT),  # x = 19
    (60, *LEFT, 1, -1, -1, 20, *UP),  # y = 201
    (60, *LEFT, 3, -1, -1, 70, *UP),  # y = 19
)


class Lecture2(ExampleTest):
    lecture = 2

    def test_it_follows_the_lab_and_a_pixel_out_is_noticed(self) -> None:
        self.assert_noticed(self.lab(*TOUR), {
            "{100, 100, 100, 100}": "{100, 100, 101, 100}",
            "< (float)ENEMY.x": "<= (float)ENEMY.x",
            "> (float)(ENEMY.x": ">= (float)(ENEMY.x",
            "< (float)ENEMY.y": "<= (float)ENEMY.y",
            "> (float)(ENEMY.y": ">= (float)(ENEMY.y",
            "WINDOW_WIDTH - PLAYER_SIZE": "WINDOW_WIDTH - PLAYER_SIZE - 1",
        })

    def test_one_pixel_clear_of_any_edge_is_a_miss(self) -> None:
        slips = (
            {"ENEMY.x + ENEMY.w": "ENEMY.x + ENEMY.w + 1"},
            {"< (float)ENEMY.x": "< (float)ENEMY.x - 1"},
            {"ENEMY.y + ENEMY.h": "ENEMY.y + ENEMY.h + 1"},
            {"< (float)ENEMY.y": "< (float)ENEMY.y - 1"},
        )
        for keys, slip in zip(NEAR_MISSES, slips, strict=True):
            self.assert_noticed(self.lab(*keys), slip)

    def test_it_follows_the_lab_under_random_keys(self) -> None:
        rng = random.Random(2)
        holds = [(rng.randint(1, 40), rng.randint(-1, 1), rng.randint(-1, 1)) for _ in range(200)]
        lab = self.lab(*(number for hold in holds for number in hold))
        self.assertTrue(ticks_with("sound", lab))
        self.assert_follows(lab)

    def test_a_slow_computer_changes_nothing(self) -> None:
        self.assert_keeps_time_on_a_slow_computer(self.lab(60, -1, -1))

    def test_each_thing_to_try_does_what_it_says(self) -> None:
        touching = {"{360, 260}": "{200, 120}"}
        self.assertTrue(ticks_with("Written out: hit. Library: miss.", self.play(idle(1), touching)))
        half_open = {f"{sign} (float){edge}": f"{sign}= (float){edge}" for sign, edge in (
            ("<", "ENEMY.x"), (">", "(ENEMY.x"), ("<", "ENEMY.y"), (">", "(ENEMY.y"))}
        self.assertFalse(ticks_with("hit. Library: miss", self.play(self.lab(*TOUR), half_open)))
        below = self.play(self.lab(60, *LEFT), {" || wholly_below) {": ") {"})
        self.assertEqual(ticks_with("hit. Library: miss", below), list(range(40, 61)))
        wall = self.play(self.lab(30, *UP, 70, *LEFT, 20, -1, 1), {"    move_player();": """
            const SDL_FPoint before = position;
            move_player();
            if (hits_enemy()) { position = before; }"""})
        self.assertEqual(ticks_with("out: hit", wall), [])
        self.assertIn("fill at 201,143 size 80x80 ff0000", wall[-1])


if __name__ == "__main__":
    unittest.main()
