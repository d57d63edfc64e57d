"""--check, and --pack with another game's set."""

import unittest
from pathlib import Path

from product import ProductTest

ROOT = Path(__file__).resolve().parents[2]
SETS = ROOT / "tests/data/sets"
ROW = "row = . . . . . . t t t t . . . . . .\n"


class CheckTest(ProductTest):
    def check(self, name, text, status):
        self.write(name, text)
        return self.run_game("--check", name, status=status).output.splitlines()

    def test_a_sound_pack_is_only_counted(self):
        result = self.run_game("--check", SETS / "snacks.ini")
        self.assertEqual(result.output, "levels=2 playable=2\n")

    def test_each_problem_has_its_line(self):
        lines = self.check(
            "pack.ini",
            f"[pack]\ngame = bread\n[level]\nspeed = 99\nsped = 9\n[layout]\nrow = t\n{ROW}"
            f"[level]\n[layout]\n{ROW}[level]\nname = Empty\n",
            status=1,
        )
        places = [line.split(": ")[0] for line in lines[:-1]]
        self.assertEqual(places, ["pack.ini:4", "pack.ini:5", "pack.ini:7", "pack.ini:12"])
        self.assertIn("sped", lines[1])
        self.assertEqual(lines[-1], "levels=3 playable=1")

    def test_a_stray_line_keeps_a_pack_shut_but_hides_no_other_problem(self):
        level = f"[layout]\n{ROW}"
        text = f"[pack]\ngame = bread\n[level]\nwhat\n{level}[level]\nspeed = 99\n{level}"
        lines = self.check("a.ini", text, status=1)
        self.assertEqual([line.split(": ")[0] for line in lines[:-1]], ["a.ini:4", "a.ini:8"])
        self.assertEqual(lines[-1], "levels=2 playable=0")
        self.run_game("--pack", "a.ini", "--headless", status=1)

    def test_an_empty_file_has_no_levels(self):
        lines = self.check("a.ini", "", status=1)
        self.assertEqual(lines, ["a.ini: the file is empty", "levels=0 playable=0"])

    def test_a_lone_level_is_known_by_its_keys(self):
        levels = {
            "bears": "[bears]\ncount = 9\n",
            "bubbles": "[board]\nrow = r r . . . . . .\n",
            "invaders": "[toys]\nrow = r r . . . . . . . . .\n",
            "bread": f"[layout]\n{ROW}",
        }
        for game, text in levels.items():
            with self.subTest(game):
                self.assertEqual(self.check("a.ini", text, status=0), ["levels=1 playable=1"])
                wrong = self.check("a.ini", text + "colour = 3\n", status=1)
                self.assertRegex(wrong[0], r"^a\.ini:3: .*colour")
                self.assertEqual(wrong[1:], ["levels=1 playable=0"])

    def test_the_game_of_a_lone_level_can_be_given(self):
        level = self.write("a.ini", f"[layout]\n{ROW}")
        self.run_game("--check", level, "--game", "bread")
        self.run_game("--check", level, "--game", "bubbles", status=1)
        self.run_game("--check", level, "--bot", "skilled", status=2)

    def test_a_skipped_level_is_named_but_is_no_mistake(self):
        lines = self.check("Pantry", (SETS / "Pantry").read_text(encoding="utf-8"), status=0)
        self.assertRegex(lines[0], r'^Pantry:43: level 2, "Bare", is skipped')
        self.assertRegex(lines[1], r'^Pantry:84: level 3, "Tin", is skipped')
        self.assertEqual(lines[2:], ["levels=5 playable=3"])

    def test_a_broken_level_in_a_set_is_a_mistake(self):
        lines = self.check("set", "0 0 - - - - - -\n\n0 0 - -\n", status=1)
        self.assertRegex(lines[0], r"^set:3: .*8 cells")
        self.assertEqual(lines[1:], ["levels=2 playable=1"])

    def test_a_missing_file_is_named(self):
        self.assertIn("nowhere", self.run_game("--check", "nowhere", status=1).errors)

    def test_a_set_plays_and_its_replay_needs_no_set(self):
        for name, game in {"Pantry": "bread", "bath-time": "bubbles"}.items():
            with self.subTest(name):
                copy = self.write(name, (SETS / name).read_text(encoding="utf-8"))
                bot = ("--headless", "--bot", "skilled", "--record", "a.replay")
                played = self.run_game("--pack", copy, "--level", 2, *bot)
                self.assertEqual((played.summary["game"], played.summary["outcome"]), (game, "won"))
                self.assertIn("Skipped as unplayable: level 2", played.errors)
                copy.unlink()
                replayed = self.run_game("--replay", "a.replay", "--headless")
                self.assertEqual(replayed.summary, played.summary)


if __name__ == "__main__":
    unittest.main()
