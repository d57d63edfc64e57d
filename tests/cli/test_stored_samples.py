"""Every stored replay plays to the summary line that was printed when it was recorded."""

import hashlib
import unittest
from pathlib import Path

from product import ProductTest

ROOT = Path(__file__).resolve().parents[2]
STORED = ROOT / "tests/data/stored"
RESULTS = dict(
    line.split(" ", 1)
    for results in STORED.glob("*/results.txt")
    for line in results.read_text().splitlines()
)
OLD_LEVELS_DIGEST = "09e8905ceb20d0ae31aeaaa82699a44de70bf9ed9b5f4c7c96095f78aa3b6189"


class StoredSamples(ProductTest):
    def test_every_sample_has_a_result(self) -> None:
        found = STORED.glob("**/*.replay")
        self.assertCountEqual([path.relative_to(STORED).as_posix() for path in found], RESULTS)

    def test_the_levels_that_format_1_names_are_unchanged(self) -> None:
        """Even in a corner that no sample visits, as some player's replay may."""
        packs = sorted((ROOT / "assets/levels/0.1.0").iterdir())
        text = "".join(pack.read_text(encoding="utf-8") for pack in packs)
        self.assertEqual(hashlib.sha256(text.encode()).hexdigest(), OLD_LEVELS_DIGEST)

    def test_each_plays_to_its_score_outcome_and_hash(self) -> None:
        for name, summary in RESULTS.items():
            with self.subTest(name):
                played = self.run_game("--headless", "--replay", STORED / name)
                self.assertEqual(played.output, summary + "\n")


if __name__ == "__main__":
    unittest.main()
