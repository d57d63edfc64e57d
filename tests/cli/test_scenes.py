"""scripts/exercise --play shows what an answer does, whatever that is."""

import unittest

from product import Argument, ProductTest, Result
from scenes import BUILD, PLAY, ROOT, SOLUTIONS, make_answer

# For each exercise, the likeliest slip, and the wildest answer.
WRONG = {
    "bounce_off_walls": ("return bear;", "return (Bear){INT_MIN, INT_MAX, INT_MIN};"),
    "frame_rectangle": (
        "return (Box){frame / columns * size, frame % columns * size, size, size};",
        "return (Box){frame % 2 ? INT_MIN : INT_MAX, 0, INT_MAX, frame % 3 ? INT_MAX : INT_MIN};",
    ),
    "advance_timer": (
        "timer.elapsed_ms += passed_ms;"
        "return timer.elapsed_ms > frame_ms ? (Timer){timer.frame + 1, 0} : timer;",
        "return (Timer){INT_MIN, INT_MAX};",
    ),
    "boxes_overlap": ("b.x--, b.y--, b.w += 2, b.h += 2; return solution(a, b);", "return true;"),
    "overlap_rectangle": (
        "Box box = solution(a, b); box.w += box.x; return box;",
        "return (Box){INT_MIN, INT_MAX * (a.x % 8 == 0), INT_MAX, INT_MAX};",
    ),
    "circles_touch": ("b.radius = 0; return solution(a, b);", "return true;"),
    "nearest_ball": ("return count - 1;", "return count % 2 ? INT_MIN : count;"),
    "time_to_ceiling": (
        "ball.radius = 0; return solution(ball, motion_y);",
        "static int n; return (float[]){NAN, INFINITY, -INFINITY, 1e30f}[n++ % 4];",
    ),
    "shield_is_hit": (
        "int x = missile.x - shield->position.x, y = missile.y - shield->position.y;"
        "return x >= 0 && x < shield->width && y >= 0 && y < shield->height;",
        "return true;",
    ),
    "first_solid_row": (
        "return column[to] != ' ' ? to : -1;",
        "return from < to ? INT_MAX : INT_MIN;",
    ),
    "chase_step": (
        "return (Vec2){chaser.x + (target.x > chaser.x ? speed : -speed),"
        "              chaser.y + (target.y > chaser.y ? speed : -speed)};",
        "static int n; return (Vec2){(float[]){NAN, INFINITY, -1e30f, 9e5f}[n++ % 4], 0};",
    ),
    "round_to_pixel": ("return (int)(position + 0.5f);", "return position < 0 ? INT_MIN : INT_MAX;"),
}


class Scenes(ProductTest):
    def setUp(self) -> None:
        super().setUp()
        self.environment |= BUILD

    def play(self, name: str, body: str, *options: Argument, status: int = 0) -> Result:
        answer = make_answer(self, name, body)
        return self.run_game(answer, "--headless", *options, status=status, executable=PLAY)

    def test_every_exercise_is_tried(self) -> None:
        self.assertEqual(set(WRONG), {file.stem for file in SOLUTIONS.glob("*.c")})

    def test_a_solution_stays_on_its_ghost(self) -> None:
        for name in WRONG:
            with self.subTest(name):
                played = self.run_game(SOLUTIONS / f"{name}.c", "--headless", executable=PLAY)
                self.assertEqual(played.errors, "")
                self.assertGreater(int(played.summary["calls"]), 5)
                self.assertEqual((played.summary["wrong"], played.summary["ticks_apart"]), ("0", "0"))

    def test_a_blank_a_slip_and_a_wild_answer_each_look_wrong(self) -> None:
        for name, bodies in WRONG.items():
            for body in ("return (TYPE){0};", *bodies):
                with self.subTest(name, body=body):
                    summary = self.play(name, body, "--ticks", 300).summary
                    self.assertEqual(summary["ticks"], "300")
                    self.assertGreater(int(summary["ticks_apart"]), 0)

    def test_the_first_wrong_answer_is_named(self) -> None:
        # From x = 268 at 5 pixels a tick, the left bear is 2 past the wall on tick 54.
        self.assertIn(
            "On tick 54, bounce_off_walls({x -2, width 64, velocity -5}, 800) returned "
            "{x -2, width 64, velocity -5}, not {x 2, width 64, velocity 5}.",
            self.play("bounce_off_walls", "return bear;", "--ticks", 60).output,
        )

    def test_rounding_differently_is_not_wrong(self) -> None:
        body = "Vec2 to = solution(chaser, target, speed); to.x = nextafterf(to.x, 0); return to;"
        self.assertEqual(self.play("chase_step", body, "--ticks", 200).summary["ticks_apart"], "0")

    def test_a_screenshot_shows_the_answer(self) -> None:
        for file, body in (("right.png", "return solution(a, b);"), ("wrong.png", "return true;")):
            self.play("boxes_overlap", body, "--ticks", 1, "--screenshot", file)
        right, wrong = ((self.folder / file).read_bytes() for file in ("right.png", "wrong.png"))
        self.assertNotEqual(right, wrong)

    def test_a_function_that_does_not_return_gets_a_sentence(self) -> None:
        for body, words in (
            ("return *(volatile int *)0;", "crashed"),
            ("exit(0);", "called exit"),
            ("abort();", "was aborted"),
            ('for (;;) { puts("again"); }', "never finished"),
        ):
            with self.subTest(body):
                played = self.play("round_to_pixel", f'puts("hello"); {body}', status=1)
                self.assertIn(f"On tick 1, round_to_pixel(110) {words}", played.errors)
                self.assertIn("hello", played.output)
                self.assertLess(len(played.output), 3000)

    def test_a_solution_never_stands_in_for_a_missing_function(self) -> None:
        misspelt = self.write("round_to_pixel.c", "int round_to_pixle(float x) { return 0; }\n")
        played = self.run_game(misspelt, "--headless", status=1, executable=PLAY)
        self.assertIn("does not compile", played.errors)

    def test_the_compiler_is_heard(self) -> None:
        warned = self.play("round_to_pixel", "int spare; return 0;", "--ticks", 1)
        self.assertRegex(warned.errors, "warning.*spare")
        self.assertIn("does not compile", self.play("round_to_pixel", "oops", status=1).errors)

    def test_paths_start_from_where_they_were_typed(self) -> None:
        make_answer(self, "round_to_pixel", "return 0;")
        self.run_game("--play", "./round_to_pixel.c", "--headless", "--ticks", 1,
                      "--screenshot", "scene.png", executable=ROOT / "scripts/exercise")
        self.assertTrue((self.folder / "scene.png").is_file())

    def test_bad_usage_is_refused(self) -> None:
        self.assertIn("chase_step", self.run_game("chase", status=2, executable=PLAY).errors)
        self.assertIn("--ticks", self.play("chase_step", "return target;", "--ticks", 0, status=2).errors)


if __name__ == "__main__":
    unittest.main()
