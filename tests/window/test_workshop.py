"""In each game, an author makes a level from nothing, and a friend plays it from the shelf."""

import re
import shutil
import signal
import unittest
from pathlib import Path

import screens
from harness import Game, WindowTest

MINT = (0x6F, 0xD0, 0xA8)
LEVEL = re.compile(r"(?ms)^\[level\]$.*?(?=^\[inputs\]|\Z)")


def level_in(path: Path) -> list[str]:
    """The lines of the first level in a pack, or in the replay that a suspended game starts with."""
    found = LEVEL.findall(path.read_text(encoding="utf-8", errors="replace"))
    return [line for line in found[0].splitlines() if line]


def choose(game: Game, mark: screens.Mark) -> None:
    """Points at it until it lights up, as it may not be there yet, and clicks."""
    x, y = mark.middle

    def is_lit() -> bool:
        game.xdotool("mousemove", x + 1, y, "mousemove", x, y)
        return mark.is_in(game.picture())

    game.wait_until(is_lit, mark.name)
    game.click(x, y)


def play_until(game: Game, event: str) -> None:
    """One long press, as several might finish so small a level."""
    game.mouse_down(*screens.ROOM_MIDDLE)
    game.wait_for_event(event)
    game.mouse_up()


class Workshop(WindowTest):
    def move_in(self, player: str) -> Path:
        """Games started from now on are this player's. Gives the folder of their files."""
        home = self.folder / player
        self.environment |= {"HOME": str(home), "XDG_DATA_HOME": str(home / "data")}
        return home / "data/bumper-bears"

    def open_shelf(self, name: str) -> Game:
        game = self.start()
        choose(game, screens.TITLE_WORKSHOP)
        screens.SHELF_HEADING.wait(game)
        game.click(*screens.SHELF_TABS[name])
        return game

    def make(self, name: str, places: list[tuple[int, int]], event: str) -> Game:
        """Paints a new level, tries it, and comes back to the editor."""
        game = self.open_shelf(name)
        choose(game, screens.SHELF_MAKE)
        screens.EDITOR_PAINT.wait(game)
        self.assertEqual(game.picture().count(MINT, screens.EDITOR_PLAY), 0)
        for place in places:
            game.click(*place)
        game.wait_for_color(MINT, screens.EDITOR_PLAY, at_least=1000)

        game.click(screens.EDITOR_PLAY.x, screens.EDITOR_PLAY.y)
        screens.EDITOR_PAINT.wait_to_go(game)
        play_until(game, event)
        game.press("p")
        screens.EDITOR_PAINT.wait(game)
        return game

    def check_that_a_friend_plays(self, pack: Path, name: str, event: str) -> None:
        files = self.move_in("friend")
        (files / "packs").mkdir(parents=True)
        shutil.copy(pack, files / "packs/from a friend.ini")
        game = self.open_shelf(name)
        choose(game, screens.SHELF_FIRST_PACK)
        screens.PACK_PLAY.click(game)
        screens.PACK_PLAY.wait_to_go(game)
        play_until(game, event)
        game.quit()

        (suspended,) = files.glob(f"suspended/{name}-*.game")
        self.assertEqual(level_in(suspended), level_in(pack))

    def check(
        self, name: str, places: list[tuple[int, int]], painted: str, event: str, kill: bool = False
    ) -> None:
        """`painted` matches what the clicks put in the file, and `event` shows that play began."""
        files = self.move_in("author")
        game = self.make(name, places, event)
        if kill:
            self.assertEqual(game.stop_with(signal.SIGKILL), -signal.SIGKILL)
        else:
            game.quit()
        (pack,) = files.glob(f"packs/{name}-*.ini")
        self.assertRegex("\n".join(level_in(pack)), painted)
        self.check_that_a_friend_plays(pack, name, event)

    def test_bumper_bears(self) -> None:
        self.check("bears", [(400, 250), (1150, 550)], r"(?s)at = 180 220\n.*at = 1120 600", "pot")

    def test_bubbles(self) -> None:
        self.check("bubbles", [(610, 121), (653, 121)], r"row = r r( \.){6}", "shoot")

    def test_toy_invaders(self) -> None:
        self.check("invaders", [(511, 171), (1021, 171)], r"row = r( \.){9} r", "fire")

    def test_bread_and_cheese_though_the_author_is_cut_off(self) -> None:
        corners = [(350, 158), (1182, 158)]
        self.check("bread", corners, r"row = t( \.){14} t", "serve", kill=True)


if __name__ == "__main__":
    unittest.main()
