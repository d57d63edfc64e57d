"""A player's own Bumper Bears level, and the Daily level's date."""

import re
import unittest
from pathlib import Path

from product import ProductTest

MANUAL = Path(__file__).resolve().parents[2] / "docs/levels.md"
BEARS = ("--headless", "--game", "bears")
DAILY = (*BEARS, "--mode", "daily")


class Levels(ProductTest):
    def test_the_manuals_example_can_be_won(self) -> None:
        section = MANUAL.read_text(encoding="utf-8").split("## Bumper Bears")[1]
        level = self.write("mine.ini", re.findall(r"(?s)```ini\n(.*?)```", section)[0])
        result = self.run_game(*BEARS, "--level", level, "--bot", "skilled")
        self.assertEqual(result.summary["outcome"], "won")

    def test_a_mistake_names_its_file_line_and_cause(self) -> None:
        self.write("mine.ini", "[bears]\ncount = 5\ncount = 6\n")
        result = self.run_game(*BEARS, "--level", "mine.ini", status=1)
        self.assert_one_error(result, "mine.ini:3: count is already given, 1 line above")

    def test_a_daily_replay_keeps_its_date(self) -> None:
        play = (*DAILY, "--bot", "random", "--date")
        recorded = self.run_game(*play, "2032-02-29", "--record", "day.replay").summary
        self.assertIn("2032-02-29", (self.folder / "day.replay").read_text(encoding="utf-8"))
        self.assertEqual(self.run_game("--headless", "--replay", "day.replay").summary, recorded)
        self.assertNotEqual(self.run_game(*play, "2032-03-01").summary["hash"], recorded["hash"])

    def test_a_date_must_be_a_real_day(self) -> None:
        for date in ("2031-02-29", "2031-13-01", "01/02/2031", "2031-01-01x", "today"):
            with self.subTest(date=date):
                result = self.run_game(*DAILY, "--date", date, status=2)
                self.assertIn(f"YYYY-MM-DD, not '{date}'", result.errors)

    def test_a_date_needs_the_daily_mode(self) -> None:
        result = self.run_game(*BEARS, "--date", "2031-01-01", status=2)
        self.assertIn("--mode daily", result.errors)


if __name__ == "__main__":
    unittest.main()
