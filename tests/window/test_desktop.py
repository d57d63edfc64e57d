"""The game as one window among others, under the desktop's own keyboard settings."""

import subprocess
import unittest

import screens
from harness import Box, WindowTest


class Desktop(WindowTest):
    def x_tool(self, *command: str) -> str:
        return subprocess.check_output(command, env=self.environment, text=True)

    def test_the_window_comes_back_as_it_was_left(self) -> None:
        game = self.start(in_corner=False)
        self.assertEqual(game.place(), Box(0, 90, 1280, 720))
        game.resize(800, 500)
        game.move(120, 70)
        settings = self.home / "data/bumper-bears/settings.ini"
        game.wait_until(lambda: settings.exists() and "x = 120" in settings.read_text(), "a save")
        game.quit()
        self.assertEqual(self.start(in_corner=False).place(), Box(120, 70, 800, 500))

    def test_the_compositor_is_left_on(self) -> None:
        self.start()
        properties = self.x_tool("xprop", "-name", "Bumper Bears")
        self.assertIn("_NET_WM_PID", properties)
        self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR", properties)

    def test_the_pointer_is_held_in_play_until_the_focus_goes(self) -> None:
        game = self.start("--game", "bears", "--level", self.level(bears=1))

        def lowest_reach() -> str:
            game.xdotool("mousemove", 300, 400, "mousemove_relative", 0, 2000)
            return game.xdotool("getmouselocation").split()[1]

        game.wait_until(lambda: lowest_reach() == "y:719", "the window's edge to stop the pointer")
        game.lose_focus()
        game.wait_until(lambda: lowest_reach() == "y:899", "the pointer to be let go")

    def check_pauses(self, x_keycode: int, *layout: str) -> None:
        self.x_tool("setxkbmap", *layout)
        game = self.start("--game", "bears", "--level", self.level(bears=1))
        game.press(str(x_keycode))
        screens.PAUSE_RESUME.wait(game)

    def test_caps_lock_pauses_when_it_is_swapped_with_escape(self) -> None:
        self.check_pauses(66, "-option", "caps:swapescape")

    def test_on_dvorak_the_key_marked_p_pauses(self) -> None:
        self.check_pauses(27, "dvorak")

    def test_in_russian_the_key_in_the_place_of_p_pauses(self) -> None:
        self.check_pauses(33, "ru")


if __name__ == "__main__":
    unittest.main()
