"""Headless runs: what they print and write, and what they refuse to start with."""

import unittest
from pathlib import Path

from pixels import CREAM, FUR, Box, load_png
from product import Event, ProductTest, parse_events

BEARS = ("--game", "bears", "--headless")
PACK = (
    "[pack]\nformat = 1\ngame = bears\ntitle = Two\n"
    "[level]\nseed = 11\nstars = 1 1 1\n[bears]\ncount = 1\n"
    "[level]\nseed = 22\nstars = 1 1 1\n[bears]\ncount = 2\n"
)


class Runs(ProductTest):
    def test_lecture_1_has_one_explosion_where_the_lecture_says(self) -> None:
        result = self.run_game("--lecture", 1, "--headless", "--ticks", 200, "--events")
        explosions = [event for event in parse_events(result.output) if event.name == "explosion"]
        self.assertEqual(explosions, [Event(122, "explosion", 400, 200)])

    def test_a_run_ends_with_one_summary_line(self) -> None:
        result = self.run_game(*BEARS, "--seed", 7, "--ticks", 30)
        self.assertRegex(
            result.output,
            r"\Agame=bears seed=7 ticks=30 score=0 outcome=playing hash=[0-9a-f]{16}\n\Z",
        )
        self.assertEqual(result.errors, "")

    def test_the_seed_decides_the_hash(self) -> None:
        first, again, other = (
            self.run_game(*BEARS, "--ticks", 30, "--seed", seed).summary["hash"]
            for seed in (1, 1, 2)
        )
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_run_stops_when_the_level_is_won_or_lost(self) -> None:
        for outcome, quota in (("won", 1), ("lost", 12)):
            with self.subTest(outcome):
                level = self.level(bears=12, quota=quota, bear_size=16)
                summary = self.run_game(*BEARS, "--level", level, "--bot", "random").summary
                self.assertEqual(summary["outcome"], outcome)
                self.assertLess(int(summary["ticks"]), 1000)

    def test_an_idle_run_stops_at_36000_ticks(self) -> None:
        summary = self.run_game(*BEARS, "--level", self.level(bears=1)).summary
        self.assertEqual(summary["ticks"], "36000")

    def test_stampede_is_the_same_by_either_name_and_has_10000_bears(self) -> None:
        def hash_of(line: str) -> str:
            return self.run_game("--headless", "--ticks", 2, *line.split()).summary["hash"]

        usual = hash_of("--game stampede")
        self.assertEqual(hash_of("--game bears --mode stampede"), usual)
        self.assertEqual(hash_of("--game stampede --bears 10000"), usual)
        self.assertNotEqual(hash_of("--game stampede --bears 100"), usual)
        self.assertNotEqual(hash_of("--game stampede --bears 200000"), usual)

    def test_a_screenshot_shows_the_whole_canvas_with_its_bears(self) -> None:
        level = self.level(bears=60)
        self.run_game(*BEARS, "--level", level, "--ticks", 5, "--screenshot", "shot.png")
        picture = load_png(self.folder / "shot.png")
        self.assertEqual((picture.width, picture.height), (1280, 720))
        self.assertGreater(picture.count(FUR), 60 * 200)
        self.assertGreater(picture.count(CREAM, Box(0, 0, 1280, 80)), 100, "the panel's text")

    def test_a_headless_win_touches_no_stored_file(self) -> None:
        self.run_game(*BEARS, "--level", self.level(bears=1), "--bot", "random", "--record", "won")
        self.assertEqual(self.run_game("--headless", "--replay", "won").summary["outcome"], "won")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_no_display_is_one_line_that_mentions_headless(self) -> None:
        self.assert_one_error(self.run_game("--game", "bears", status=1), "--headless")


class Choices(ProductTest):
    def test_every_listed_mode_plays_with_its_most_players(self) -> None:
        lines = self.run_game("--list").output.splitlines()
        self.assertEqual(len(lines), 18)
        self.assertEqual(lines[0], "game=bears mode=story levels=60 players=2")
        for line in lines:
            with self.subTest(line):
                self.assertRegex(line, r"\Agame=\w+ mode=\w+ levels=\d+ players=[12]\Z")
                game, mode, _, players = (f"--{field}" for field in line.split())
                self.run_game(game, mode, players, "--bot=random", "--headless", "--ticks=2")

    def test_a_mode_with_a_card_goes_by_the_name_it_was_asked_for(self) -> None:
        for game in ("stampede", "bears"):
            line = f"--game {game} --mode stampede --bears 100 --headless --ticks 1"
            self.assertEqual(self.run_game(*line.split()).summary["game"], game)

    def test_a_level_number_is_within_the_pack(self) -> None:
        pack = self.write("pack.ini", PACK)
        brief = ("--headless", "--ticks", 1)
        self.assertEqual(self.run_game("--pack", pack, *brief).summary["seed"], "11")
        self.assertEqual(self.run_game("--level", pack, *brief).summary["seed"], "11")
        self.assertEqual(self.run_game("--pack", pack, "--level", 2, *brief).summary["seed"], "22")
        beyond = self.run_game("--pack", pack, "--level", 3, *brief, status=2)
        self.assert_one_error(beyond, "from 1 to 2")

    def test_a_pack_says_which_game(self) -> None:
        pack = Path(__file__).resolve().parents[2] / "assets/levels/bread/layouts.ini"
        result = self.run_game("--pack", pack, "--headless", "--ticks", 1)
        self.assertEqual(result.summary["game"], "bread")

    def test_a_bad_pack_is_named_and_exits_1(self) -> None:
        files = {
            self.folder / "missing.ini": "missing.ini",
            self.write("chess.ini", PACK.replace("= bears", "= chess")): "'chess'",
            self.level(bears=1): "--level",
        }
        for path, complaint in files.items():
            with self.subTest(path.name):
                result = self.run_game("--pack", path, "--headless", status=1)
                self.assert_one_error(result, path.name, complaint)


class Usage(ProductTest):
    def test_help_and_version(self) -> None:
        self.assertRegex(self.run_game("--help").output, r"\AUsage: bumper-bears ")
        self.assertRegex(self.run_game("--version").output, r"\Abumper-bears \d+\.\d+\.\d+\n\Z")

    def test_bad_usage_says_what_is_wrong_and_exits_2(self) -> None:
        mistakes = {
            "--bogus": "'--bogus'",
            "-z": "'-z'",
            "stray": "'stray'",
            "--ticks": "--ticks needs a value",
            "--record=": "--record needs a value",
            "--mute=yes": "--mute takes no value",
            "--ticks 0": "'0'",
            "--ticks 12x": "'12x'",
            "--ticks 1.5": "'1.5'",
            "--ticks 99999999999999999999": "'99999999999999999999'",
            "--game bears --seed -1": "'-1'",
            "--game bears --seed 4294967296": "'4294967296'",
            "--game bears --level 0": "--level",
            "--game bears --mode nap": "'nap'",
            "--game bears --bot clever": "'clever'",
            "--game stampede --bears 99": "'99'",
            "--game stampede --bears 200001": "'200001'",
            "--game stampede --bears lots": "'lots'",
            "--game bears --bears 500": "--bears",
            "--game chess": "'chess'",
            "--game stampede --mode rush": "'rush'",
            "--game bears --mode rush --players 2": "one player",
            "--game bubbles --mode versus --players 3": "'3'",
            "--pack file --game bears": "together",
            "--lecture 6": "'6'",
            "--game bears --lecture 1": "together",
            "--replay file --seed 1": "together",
        }
        for line, complaint in mistakes.items():
            with self.subTest(line):
                result = self.run_game("--headless", *line.split(), status=2)
                self.assert_one_error(result, complaint)
                self.assertEqual(result.output, "")


if __name__ == "__main__":
    unittest.main()
