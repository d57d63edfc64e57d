"""--resume, with no window, on the stored sample of a suspended game."""

import unittest
from pathlib import Path

from product import ProductTest

SAMPLE = (Path(__file__).resolve().parents[1] / "data/stored/suspended-format-1.game").read_bytes()
RESUME = ("--headless", "--resume", "--ticks", 100)
SUMMARY = "game=bears seed=3 ticks=250 score=2100 outcome=playing hash=e54759a1d1d73f90\n"


class Resume(ProductTest):
    def store(self, contents: bytes) -> Path:
        path = self.home / "data/bumper-bears/suspended/bears-rush-1.game"
        path.parent.mkdir(parents=True)
        path.write_bytes(contents)
        return path

    def test_the_sample_goes_on_from_its_tick_and_is_left_as_it_was(self) -> None:
        path = self.store(SAMPLE)
        self.assertEqual(self.run_game(*RESUME).output, SUMMARY)
        self.assertEqual(path.read_bytes(), SAMPLE)

    def test_its_replay_is_enough(self) -> None:
        self.store(SAMPLE.split(b"\0")[0])
        self.assertEqual(self.run_game(*RESUME).output, SUMMARY)

    def test_one_that_is_cut_short_is_named(self) -> None:
        self.store(SAMPLE[: SAMPLE.index(b"[hashes]")])
        self.assertIn("suspended/bears-rush-1.game", self.run_game(*RESUME, status=1).errors)

    def test_there_may_be_none(self) -> None:
        self.assertIn("no suspended game", self.run_game(*RESUME, status=1).errors)

    def test_it_says_for_itself_what_to_play(self) -> None:
        refused = self.run_game(*RESUME, "--game", "bread", status=2)
        self.assertIn("--resume and --game", refused.errors)


if __name__ == "__main__":
    unittest.main()
