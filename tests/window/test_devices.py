"""The window among others on a desktop: focus, the pointer, keyboard layouts and controllers."""

import subprocess
import unittest
from pathlib import Path

import screens
from controller import ARCADE_STICK, Controller
from harness import CREAM, OPENING_TOP, Game, WindowTest
from pixels import Picture, load_png


class Devices(WindowTest):
    def start_level(self) -> Game:
        return self.start("--game", "bears", "--level", self.level(bears=1))

    def run_x_tool(self, *command: str) -> None:
        subprocess.run(command, env=self.environment, check=True)

    def test_losing_focus_pauses(self) -> None:
        game = self.start_level()
        game.mouse_down(300, 400)
        game.wait_for_event("pot")
        self.assertFalse(screens.PAUSE_RESUME.is_in(game.picture()))
        game.lose_focus()
        screens.PAUSE_RESUME.wait(game)

    def test_a_run_of_so_many_ticks_goes_on_out_of_sight(self) -> None:
        game = self.start("--game", "bears", "--ticks", "100000")
        game.hide()
        hidden_at = game.last_tick()
        game.wait_until(lambda: game.last_tick() > hidden_at + 120, "two seconds more of play")

    def test_f12_saves_a_png_of_the_screen(self) -> None:
        game = self.start()
        screens.TITLE_CARDS.wait(game)
        game.press("F12")
        game.wait_until(lambda: list(self.home.rglob("*.png")), "a PNG")
        game.quit()
        (saved,) = map(load_png, self.home.rglob("*.png"))
        self.assertEqual((saved.width, saved.height), (1280, 720))
        self.assertTrue(screens.TITLE_CARDS.is_in(saved))

    def test_a_pointer_takes_the_focus_only_once_it_moves(self) -> None:
        x, y = screens.TITLE_CREDITS.middle
        self.run_x_tool("xdotool", "mousemove", str(x), str(y + OPENING_TOP))
        game = self.start()
        game.press("Return")
        screens.GAME_STORY.wait(game)  # and not the credits
        game.press("Escape")
        screens.TITLE_CARDS.wait(game)
        game.xdotool("mousemove", x, y)
        screens.TITLE_CREDITS.wait(game)

    def test_the_stick_steers_and_start_pauses(self) -> None:
        pad = Controller(self)
        game = self.start_level()
        pad.plug_in()
        pad.tilt(-1, 1)
        game.wait_for_color(CREAM, screens.BOTTOM_LEFT_PAW, at_least=150)
        pad.tilt(0, 0)
        pad.press("A")
        self.assertEqual(game.wait_for_event("pot").x, 24)
        pad.press("Start")
        screens.PAUSE_RESUME.wait(game)

    def test_a_joystick_with_no_mapping_plays_once_it_is_set_up(self) -> None:
        pad = Controller(self)
        game = self.start()
        pad.plug_in(ARCADE_STICK)

        def has_skipped_to_the_end() -> list[Path]:
            pad.press("B")
            return list(self.folder.rglob("controllers.ini"))

        game.wait_until(lambda: has_skipped_to_the_end() or None, "the mapping to be saved")
        game.quit()
        pad.plug_in(ARCADE_STICK)
        game = self.start_level()

        def has_set_down_a_pot() -> bool:
            pad.press("B")  # which was given to Action
            return bool(game.events("pot"))

        game.wait_until(lambda: has_set_down_a_pot() or None, "a pot")

    def test_on_azerty_the_key_marked_q_moves_left(self) -> None:
        self.run_x_tool("setxkbmap", "fr")
        game = self.start_level()
        game.key_down("q")
        game.key_down("s")
        game.wait_for_color(CREAM, screens.BOTTOM_LEFT_PAW, at_least=150)

    def open_keys(self) -> Game:
        game = self.start()
        screens.TITLE_CARDS.wait(game)
        game.click(*screens.TITLE_OPTIONS.middle)
        screens.OPTIONS_MUSIC.wait(game)
        game.click(*screens.OPTIONS_KEYS.middle)
        screens.KEYS_UP.wait(game)
        return game

    def test_on_azerty_the_key_for_up_is_called_z(self) -> None:
        def name_of_up(game: Game) -> Picture:
            return game.picture().crop(screens.KEYS_UP.box)

        def settled_name_of_up(game: Game) -> Picture:
            def survives_a_trip_down_the_menu() -> Picture | None:
                screens.KEYS_UP.wait(game)
                before = name_of_up(game)
                game.press("Down")
                screens.KEYS_DOWN.wait(game)
                game.press("Up")
                screens.KEYS_UP.wait(game)
                return before if name_of_up(game) == before else None

            return game.wait_until(survives_a_trip_down_the_menu, "the page to stop sliding")

        # What a Z looks like is learnt by binding that key on a US keyboard.
        game = self.open_keys()
        letter_w = settled_name_of_up(game)
        game.press("Return")
        screens.KEYS_CANCEL.wait(game)
        game.press("z")
        letter_z = settled_name_of_up(game)
        self.assertNotEqual(letter_z, letter_w)
        game.quit()

        self.environment["XDG_DATA_HOME"] = str(self.home / "another")
        self.run_x_tool("setxkbmap", "fr")
        game = self.open_keys()
        game.wait_until(lambda: name_of_up(game) == letter_z, "a Z")


if __name__ == "__main__":
    unittest.main()
