"""An exercise's scene answers the keys, even after the student's function has hung."""

import unittest

from harness import Box, Game, WindowTest
from scenes import BUILD, PLAY, make_answer

RED = (0xFF, 0, 0)
NIGHT = (0x26, 0x23, 0x47)
FIELD_BOTTOM = Box(15, 600, 800, 70)  # the player never goes here by itself
FAULT_CARD = Box(75, 330, 680, 230)


class Scenes(WindowTest):
    def play(self, name: str, body: str) -> Game:
        self.game_environment |= BUILD
        answer = make_answer(self, name, body)
        launcher = self.write("launcher", '#!/bin/sh\nshift # --events\nexec "$@"\n')
        launcher.chmod(0o755)
        self.command = [launcher]
        return self.start(PLAY, answer)

    def test_steer_into_an_endless_loop_start_again_and_quit(self) -> None:
        game = self.play("boxes_overlap", "while (a.y == 520) {} return solution(a, b);")
        game.key_down("Down")
        game.wait_for_color(NIGHT, FAULT_CARD, at_least=100_000)
        game.key_up("Down")
        game.wait_for_color(RED, FIELD_BOTTOM, at_least=1000)
        game.press("r")
        game.wait_until(lambda: game.picture().count(NIGHT, FAULT_CARD) < 1000, "the card to go")
        game.xdotool("keydown", "Escape")
        game.wait_until(lambda: game.process.poll() is not None, "the end")


if __name__ == "__main__":
    unittest.main()
