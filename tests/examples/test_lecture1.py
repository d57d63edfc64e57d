"""examples/lecture1.c is lesson 1 as taught, and takes the homework."""

import unittest

from example import Edits, ExampleTest, idle, lines_with, ticks_with


def bear(x: int, y: int, across: int, down: int) -> str:
    return f"{{.box = {{{x}, {y}, 64, 64}}, .velocity = {{{across}, {down}}}, .active = true}},"


FIRST, SECOND = bear(268, 168, -5, 0), bear(468, 168, 5, 0)
# Between them they meet all four walls, some exactly and some by a pixel, and then each other.
ROAMING = (3, 20, -1, -5, 700, 500, 4, 1)


def starting_as(*numbers: int) -> Edits:
    return {FIRST: bear(*numbers[:4]), SECOND: bear(*numbers[4:])}


def adding(*bears: str) -> Edits:
    return {SECOND: SECOND + "".join(bears)}


class Lecture1(ExampleTest):
    lecture = 1

    def test_it_follows_the_lab_and_a_pixel_out_is_noticed(self) -> None:
        self.assert_noticed(self.lab(), {
            "{268, 168,": "{269, 168,",
            "bear->box.x = 0;": "bear->box.x = 1;",
            "WINDOW_WIDTH - bear->box.w;": "WINDOW_WIDTH - bear->box.w - 1;",
            "overlap.x + overlap.w / 2": "overlap.x + overlap.w / 2 + 1",
            "FRAME_SIZE = 384": "FRAME_SIZE = 383",
            "explosion->elapsed_ms = 0;": "explosion->elapsed_ms -= FRAME_MS;",
            "frame < STRIP_FRAMES - 1": "frame < STRIP_FRAMES",
            "TICKS_PER_SECOND = 60": "TICKS_PER_SECOND = 61",
        })

    def test_it_follows_the_lab_to_every_wall(self) -> None:
        self.assert_noticed(self.lab(*ROAMING), {
            "box.x < 0": "box.x <= 0",
            "box.y < 0": "box.y <= 0",
            "> WINDOW_WIDTH": ">= WINDOW_WIDTH",
            "> WINDOW_HEIGHT": ">= WINDOW_HEIGHT",
            "bear->box.y = 0;": "bear->box.y = 1;",
        }, starting_as(*ROAMING))

    def test_a_slow_computer_changes_nothing(self) -> None:
        self.assert_keeps_time_on_a_slow_computer(self.lab()[:200])

    def test_a_loop_that_never_rests_is_noticed(self) -> None:
        with self.assertRaisesRegex(AssertionError, "spinning"):
            self.play(idle(5), {"SDL_Delay(1);": ""})

    def test_they_bounce_on_tick_54_and_explode_on_122_at_400_200(self) -> None:
        trace = self.play(idle(200))
        self.assertEqual(ticks_with("sound bounce", trace), [54])
        self.assertEqual(ticks_with("sound burst", trace), [122])
        self.assertEqual(ticks_with("at 336,136 size 128x128", trace), list(range(122, 122 + 9 * 4)))

    def test_a_third_bear_collides_with_either_of_the_others(self) -> None:
        # It stands 36 px from one of them, which is 4 px into it after 8 ticks.
        for x, explosion, survivor in ((168, "at 166,136", "at 508,168"),
                                       (568, "at 506,136", "at 228,168")):
            with self.subTest(x=x):
                trace = self.play(idle(8), adding(bear(x, 168, 0, 0)))
                self.assertEqual(ticks_with("sound burst", trace), [8])
                self.assertEqual(len(lines_with("picture", trace[8])), 2)
                self.assertIn(explosion, lines_with("explosion", trace[8])[0])
                self.assertIn(survivor, lines_with("bears/plain", trace[8])[0])

    def test_two_explosions_show_at_once_each_at_its_own_frame(self) -> None:
        trace = self.play(idle(60), adding(bear(168, 168, 0, 0), bear(588, 168, 0, 0)))
        self.assertEqual(ticks_with("at 166,136", trace), list(range(8, 44)))
        self.assertEqual(ticks_with("at 526,136", trace), list(range(12, 48)))
        self.assertIn("frame 1,0 of 3x3 at 166,136", trace[12][-2])
        self.assertIn("frame 0,0 of 3x3 at 526,136", trace[12][-1])

    def test_each_thing_to_try_does_what_it_says(self) -> None:
        third = self.play(idle(200), adding(bear(50, 500, 1, -4)))
        self.assertEqual(ticks_with("sound burst", third), [68])
        self.assertEqual(len(lines_with("picture", third[-1])), 1)
        slow = self.play(idle(500), {"FRAME_MS = 50": "FRAME_MS = 500"})
        self.assertEqual(len(ticks_with("explosion", slow)), 9 * 32)
        endless = self.play(idle(500), {"if (a->active && b->active &&": "if ("})
        self.assertEqual(ticks_with("explosion frame 0,0", endless), list(range(122, 501)))
        corners = self.play(idle(200), {"{468, 168,": "{468, 228,"})
        self.assertEqual(ticks_with("sound burst", corners), [122])


if __name__ == "__main__":
    unittest.main()
