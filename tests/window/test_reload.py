"""Editing a level while the game plays it."""

import unittest

from harness import Box, WindowTest

BERRY = (229, 86, 95)
MINT = (111, 208, 168)
BANNER_TOP_EDGE = Box(540, 76, 200, 4)


def level_with_a_bear_at(x: int) -> str:
    return f"[bears]\nat = {x} 500\nspeed = 0\n"


class Reload(WindowTest):
    def test_saving_reloads_and_a_mistake_leaves_the_last_good_level(self) -> None:
        level = self.write("a.ini", level_with_a_bear_at(200))
        game = self.start("--game", "bears", "--level", level)
        self.write("a.ini", level_with_a_bear_at(900))
        game.wait_for_color(MINT, BANNER_TOP_EDGE, at_least=400)

        self.write("a.ini", level_with_a_bear_at(400) + "kind = polar\n")
        game.wait_for_color(BERRY, BANNER_TOP_EDGE, at_least=400)
        game.click(640, 400)
        self.assertEqual(game.wait_for_event("explosion")[2:], (900, 500))

        self.write("a.ini", level_with_a_bear_at(400))
        game.wait_for_color(MINT, BANNER_TOP_EDGE, at_least=400)
        game.click(640, 400)
        self.assertEqual(game.wait_for_event("explosion", nth=2)[2:], (400, 500))

    def test_saving_a_pack_reloads_the_level_being_played(self) -> None:
        def pack(x: int) -> str:
            levels = "".join(f"[level]\n{level_with_a_bear_at(at)}" for at in (200, x))
            return f"[pack]\nformat = 1\ngame = bears\ntitle = Two\n{levels}"

        game = self.start("--pack", self.write("a.ini", pack(400)), "--level", 2)
        self.write("a.ini", pack(900))
        game.wait_for_color(MINT, BANNER_TOP_EDGE, at_least=400)
        game.click(640, 400)
        self.assertEqual(game.wait_for_event("explosion")[2:], (900, 500))


if __name__ == "__main__":
    unittest.main()
