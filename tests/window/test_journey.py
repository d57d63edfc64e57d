"""A new player's first evening: from the title to a won level, out, and back to find the star."""

import time
import unittest
from collections.abc import Callable

import screens
from controller import Controller
from harness import Game, WindowTest
from product import PATIENCE_SECONDS

LURE_SECONDS = 2.0
CALM_SECONDS = 2.0

Action = Callable[[], None]


def win_level_1(game: Game, hold: Action, let_go: Action, play_again: Action) -> None:
    """Sets down pot after pot, and plays again after a lost round."""
    deadline = time.monotonic() + 2 * PATIENCE_SECONDS
    while time.monotonic() < deadline:
        picture = game.picture()
        if screens.RESULTS_FIRST_STAR.is_in(picture):
            break
        if screens.RESULTS_PLAY_AGAIN.is_in(picture):
            play_again()
        hold()
        time.sleep(LURE_SECONDS)
        let_go()
        wait_for_calm(game)
    screens.RESULTS_FIRST_STAR.wait(game)


def wait_for_calm(game: Game) -> None:
    """Until the chain has run out, and any results have had time to come up."""
    explosions = -1
    while explosions < (so_far := len(game.events("explosion"))):
        explosions = so_far
        time.sleep(CALM_SECONDS)


def click_to_map(game: Game) -> Game:
    screens.TITLE_CARDS.click(game)
    screens.GAME_STORY.click(game)
    screens.MAP_CHAPTER.wait(game)
    return game


def win_first_star_by_mouse(test: unittest.TestCase, game: Game) -> None:
    """From the map of a player who has none."""
    screens.MAP_LEVEL_1.wait(game)
    test.assertFalse(screens.MAP_FIRST_STAR.is_in(game.picture()))
    screens.MAP_LEVEL_1.click(game)
    screens.TALE_NEXT.wait(game)
    game.click(*screens.TALE_SKIP)
    screens.TALE_NEXT.wait_to_go(game)
    win_level_1(
        game,
        hold=lambda: game.mouse_down(*screens.ROOM_MIDDLE),
        let_go=game.mouse_up,
        play_again=lambda: game.click(*screens.RESULTS_PLAY_AGAIN.middle),
    )


class Journey(WindowTest):
    def test_the_mouse_wins_a_star_that_is_there_after_a_restart(self) -> None:
        game = click_to_map(self.start())
        win_first_star_by_mouse(self, game)
        game.quit()

        screens.MAP_FIRST_STAR.wait(click_to_map(self.start()))

    def test_a_controller_does_the_same_though_it_is_unplugged_on_the_way(self) -> None:
        pad = Controller(self)

        def open_map() -> Game:
            pad.plug_in()
            game = self.start()
            for mark in (screens.TITLE_CARDS, screens.GAME_STORY):
                mark.wait(game)
                pad.press("A")
            screens.MAP_CHAPTER.wait(game)
            return game

        game = open_map()
        screens.MAP_LEVEL_1.wait(game)
        star = screens.MAP_FIRST_STAR
        self.assertFalse(star.is_in(game.picture()))
        pad.press("A")
        screens.TALE_NEXT.wait(game)
        pad.press("B")
        screens.TALE_NEXT.wait_to_go(game)
        pad.unplug()
        screens.PAUSE_RESUME.wait(game)
        pad.plug_in()
        pad.press("A")
        screens.PAUSE_RESUME.wait_to_go(game)
        win_level_1(game, lambda: pad.hold("A"), lambda: pad.release("A"), lambda: pad.press("A"))
        game.quit()

        star.wait(open_map())


if __name__ == "__main__":
    unittest.main()
