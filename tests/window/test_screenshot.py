"""F12, in a real window."""

import unittest

from harness import WindowTest

PNG_END = b"IEND\xaeB`\x82"


class Screenshot(WindowTest):
    def test_each_press_saves_a_whole_new_picture(self) -> None:
        folder = self.home / "data" / "bumper-bears" / "screenshots"

        def saved() -> int:
            return sum(path.read_bytes().endswith(PNG_END) for path in folder.glob("*.png"))

        game = self.start()
        game.press("F12")
        game.wait_until(lambda: saved() == 1, "the first screenshot")
        game.press("F12")
        game.wait_until(lambda: saved() == 2, "the second screenshot")


if __name__ == "__main__":
    unittest.main()
