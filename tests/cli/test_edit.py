"""--edit opens a file where it lies, makes a missing one, and says what is wrong with a bad one."""

import unittest

from product import Argument, ProductTest, Result

LEVEL = "[level]\nname = One\n[board]\nrow = rrrrgggg\n"
PACK = f"[pack]\ngame = bubbles\n{LEVEL}{LEVEL}"


class Edit(ProductTest):
    def edit(self, *arguments: Argument, status: int = 0) -> Result:
        self.environment["SDL_VIDEODRIVER"] = "dummy"
        result = self.run_game("--mute", "--ticks", 2, "--edit", *arguments, status=status)
        self.assertEqual(result.output, "", "no game was played, so there is no summary")
        return result

    def test_opening_rewrites_nothing(self) -> None:
        for text, more in ((LEVEL, ()), (PACK, ()), (PACK, ("--level", 2)), ("[level]\n", ())):
            typed = "\ufeff; by hand\r\n" + text.upper().replace("\n", "\r\n")
            path = self.folder / "mine.ini"
            path.write_bytes(typed.encode())
            self.edit(path, *more)
            self.assertEqual(path.read_bytes(), typed.encode())

    def test_a_missing_file_is_made_for_the_game_that_is_named(self) -> None:
        for game in ("bears", "bubbles", "invaders", "bread"):
            path = self.folder / f"{game}.ini"
            self.assert_one_error(self.edit(path, status=1), "--game NAME")
            self.assertFalse(path.exists())
            self.edit(path, "--game", game)
            self.assertIn(f"game = {game}\n", path.read_text())
            self.edit(path, "--level", 1)

    def test_refusals_name_their_cause(self) -> None:
        pack = self.write("pack.ini", PACK)
        torn = self.write("torn.ini", PACK + "rwo = r\n")
        cases: list[tuple[list[Argument], int, str]] = [
            ([torn], 1, "torn.ini:11: "),
            ([pack, "--level", 3], 1, "pack.ini: there is no level 3; the last is 2"),
            ([pack, "--game", "bread"], 1, "this pack is for 'bubbles', not bread"),
            ([self.folder], 1, "not an ordinary file"),
            ([self.folder / "no/such.ini", "--game", "bears"], 1, "No such file or directory"),
            ([pack, "--game", "stampede"], 2, "stampede has no levels"),
            ([pack, "--seed", 1], 2, "--edit and --seed cannot be used together"),
            ([pack, "--headless"], 2, "--edit needs a window"),
        ]
        for arguments, status, words in cases:
            with self.subTest(words):
                self.assert_one_error(self.edit(*arguments, status=status), words)


if __name__ == "__main__":
    unittest.main()
