"""Where things are on the game's screens. When a screen is laid out afresh, change it here."""

from typing import NamedTuple

from harness import HONEY, Box, Game, around
from pixels import Picture

SHADED = 70  # a star is not one flat colour


class Mark(NamedTuple):
    """A place that turns honey-coloured: a title, a star, or the button with the focus."""

    name: str
    box: Box
    share: float = 0.5
    tolerance: int = 16

    @property
    def middle(self) -> tuple[int, int]:
        return self.box.x + self.box.w // 2, self.box.y + self.box.h // 2

    def is_in(self, picture: Picture) -> bool:
        count = picture.count(HONEY, self.box, self.tolerance)
        return count >= self.share * self.box.w * self.box.h

    def wait(self, game: Game) -> None:
        game.wait_until(lambda: self.is_in(game.picture()), self.name)

    def click(self, game: Game) -> None:
        """Waits for it, and clicks on its most honey-coloured part."""
        self.wait(game)
        picture, (left, top, width, height) = game.picture(), self.box
        cells = [
            Box(x, y, 12, 12)
            for x in range(left, left + width, 12)
            for y in range(top, top + height, 12)
        ]
        best = max(cells, key=lambda cell: picture.count(HONEY, cell))
        game.click(best.x + 6, best.y + 6)

    def wait_to_go(self, game: Game) -> None:
        game.wait_until(lambda: not self.is_in(game.picture()), f"{self.name} to go")


# The cards' widths depend on how many games there are.
TITLE_CARDS = Mark("a card on the title", Box(0, 508, 1280, 12), share=0.08)
TITLE_CONTINUE = Mark("Continue on the title", Box(290, 612, 24, 50))
TITLE_OPTIONS = Mark("Options on the title", Box(354, 612, 180, 50))
TITLE_CREDITS = Mark("Credits on the title", Box(550, 612, 180, 50))
TITLE_QUIT = Mark("Quit on the title", Box(746, 612, 180, 50))
GAME_STORY = Mark("Story in the game's menu", Box(900, 166, 100, 224), share=0.2)
MAP_LEVEL_1 = Mark("level 1 on the map", Box(118, 446, 36, 12))
MAP_FIRST_STAR = Mark("level 1's first star", around(109, 526, 5), 0.5, SHADED)
MAP_CHAPTER = Mark("the chapter on the map", Box(400, 598, 300, 28), share=0.08)
TALE_NEXT = Mark("Next in a tale", Box(996, 556, 160, 52))
TALE_SKIP = (1076, 646)
ROOM_MIDDLE = (640, 396)
BOTTOM_LEFT_PAW = around(24, 695, 16)
PAUSE_RESUME = Mark("Resume on the pause card", Box(500, 286, 280, 54))
PAUSE_START_AGAIN = Mark("Start again on the pause card", Box(500, 350, 280, 54))
PAUSE_LEAVE = Mark("Leave on the pause card", Box(500, 542, 280, 54))
RESULTS_FIRST_STAR = Mark("the first star of the results", around(536, 340, 16), 0.5, SHADED)
RESULTS_THIRD_STAR = Mark("the third star of the results", around(744, 340, 16), 0.5, SHADED)
RESULTS_PLAY_AGAIN = Mark("Play again, with no next level", Box(447, 536, 188, 56))
OPTIONS_MUSIC = Mark("Music in the options", Box(306, 140, 400, 50))
OPTIONS_KEYS = Mark("Change keys in the options", Box(412, 582, 200, 50))
KEYS_UP = Mark("player 1's key for Up", Box(500, 182, 234, 36))
KEYS_DOWN = Mark("player 1's key for Down", Box(500, 242, 234, 36))
KEYS_CANCEL = Mark("Cancel, while a key is asked for", Box(550, 394, 180, 50))
TITLE_WORKSHOP = Mark("the Workshop's card on the title", Box(1060, 330, 130, 12))
SHELF_HEADING = Mark("the shelf's heading", Box(155, 62, 180, 26), share=0.15)
SHELF_TABS = {"bears": (470, 75), "bubbles": (690, 75), "invaders": (910, 75), "bread": (1130, 75)}
SHELF_MAKE = Mark("Make a level on the shelf", Box(250, 146, 14, 16))
SHELF_FIRST_PACK = Mark("the first pack on the shelf", Box(301, 300, 6, 50))
PACK_PLAY = Mark("Play in a pack", Box(200, 142, 50, 24))
EDITOR_PAINT = Mark("Paint in the editor", Box(102, 24, 8, 30))
EDITOR_PLAY = Box(1140, 20, 30, 44)
