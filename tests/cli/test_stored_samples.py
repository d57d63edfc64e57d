"""Every replay that 0.1.0 recorded plays to the summary line that 0.1.0 printed for it."""

import unittest
from pathlib import Path

from product import ProductTest

STORED = Path(__file__).resolve().parents[1] / "data/stored"
RESULTS = dict(
    line.split(" ", 1) for line in (STORED / "0.1.0/results.txt").read_text().splitlines()
)


class StoredSamples(ProductTest):
    def test_every_sample_has_a_result(self) -> None:
        found = [STORED / "format-1.replay", *STORED.glob("0.1.0/**/*.replay")]
        self.assertCountEqual([path.relative_to(STORED).as_posix() for path in found], RESULTS)

    def test_each_plays_to_its_score_outcome_and_hash(self) -> None:
        for name, summary in RESULTS.items():
            with self.subTest(name):
                played = self.run_game("--headless", "--replay", STORED / name)
                self.assertEqual(played.output, summary + "\n")


if __name__ == "__main__":
    unittest.main()
