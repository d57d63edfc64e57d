"""Playing Bumper Bears with a mouse and a keyboard, and looking at the window."""

import signal
import time
import unittest

import screens
from harness import BLACK, CREAM, HONEY, Box, Game, WindowTest, around


class Play(WindowTest):
    def start_level(self, bears: int, pots: int = 1) -> Game:
        return self.start("--game", "bears", "--level", self.level(bears=bears, pots=pots))

    def test_the_mouse_wins_a_level_and_starts_it_again(self) -> None:
        game = self.start_level(bears=1)
        pot = around(300, 400, 50)
        self.assertLess(game.picture().count(HONEY, pot), 100)
        game.mouse_down(300, 400)
        self.assertEqual(game.wait_for_event("pot")[2:], (300, 400))
        game.wait_for_color(HONEY, pot, at_least=800)

        game.mouse_up()
        blast = game.wait_for_event("explosion")
        game.wait_for_color(CREAM, around(blast.x, blast.y, 70), at_least=1500)
        screens.RESULTS_THIRD_STAR.wait(game)

        screens.RESULTS_PLAY_AGAIN.click(game)
        screens.RESULTS_PLAY_AGAIN.wait_to_go(game)
        game.click(900, 300)
        self.assertEqual(game.wait_for_event("pot", nth=2)[2:], (900, 300))

    def test_the_keyboard_steers_lights_a_bear_and_retries(self) -> None:
        game = self.start_level(bears=1)
        game.key_down("Left")
        game.key_down("s")
        game.wait_for_color(CREAM, screens.BOTTOM_LEFT_PAW, at_least=150)
        game.key_up("Left")
        game.key_up("s")
        game.press("space")
        self.assertEqual(game.wait_for_event("pot")[2:], (24, 695))
        game.wait_for_event("explosion")

        game.press("r", "space")
        self.assertEqual(game.wait_for_event("pot", nth=2)[2:], screens.ROOM_MIDDLE)

    def test_pause_stops_the_picture_until_it_is_resumed(self) -> None:
        game = self.start_level(bears=60)
        game.press("Escape")
        screens.PAUSE_RESUME.wait(game)
        paused_tick = game.last_tick()

        def survives_a_trip_down_the_menu() -> bool:
            before = game.picture()
            game.press("Down")
            screens.PAUSE_START_AGAIN.wait(game)
            game.press("Up")
            screens.PAUSE_RESUME.wait(game)
            return game.picture() == before

        game.wait_until(survives_a_trip_down_the_menu, "a still picture")
        self.assertEqual(game.last_tick(), paused_tick)
        game.press("Escape")
        game.wait_until(lambda: game.last_tick() > paused_tick, "play to go on")

    def test_the_mouse_lands_true_in_a_letterboxed_window(self) -> None:
        game = self.start_level(bears=1, pots=2)
        # Both show the canvas at half size, so its (400, 500) is (200, 250) from the bars.
        shapes = [
            ((640, 600), (200, 370), [Box(0, 0, 640, 120), Box(0, 480, 640, 120)]),
            ((1000, 360), (380, 250), [Box(0, 0, 180, 360), Box(820, 0, 180, 360)]),
        ]
        for nth, (size, spot, bars) in enumerate(shapes, start=1):
            game.press("r")
            game.resize(*size)

            def is_letterboxed(bars: list[Box] = bars) -> bool:
                picture = game.picture()
                in_bars = sum(picture.count(BLACK, bar, tolerance=0) for bar in bars)
                bar_area = sum(bar.w * bar.h for bar in bars)
                return in_bars == bar_area == picture.count(BLACK, tolerance=0)

            game.wait_until(is_letterboxed, f"black bars, and only those, at {size}")
            game.mouse_down(*spot)
            pot = game.wait_for_event("pot", nth)
            self.assertAlmostEqual(pot.x, 400, delta=1)
            self.assertAlmostEqual(pot.y, 500, delta=1)
            game.wait_for_color(HONEY, around(*spot, 25), at_least=150)
            game.mouse_up()

    def test_a_stall_is_not_made_up_with_a_burst_of_ticks(self) -> None:
        game = self.start_level(bears=60)
        game.wait_until(lambda: game.last_tick() > 10, "the bears to move")
        game.process.send_signal(signal.SIGSTOP)
        try:
            time.sleep(1.0)  # the stall itself: 60 ticks' worth
            stalled_tick = game.last_tick()
            woken = time.monotonic()
        finally:
            game.process.send_signal(signal.SIGCONT)
        game.wait_until(lambda: game.last_tick() >= stalled_tick + 50, "50 more ticks")
        # A burst would run them all at once. A busy machine only makes them take longer.
        self.assertGreater(time.monotonic() - woken, 25 / 60)


if __name__ == "__main__":
    unittest.main()
