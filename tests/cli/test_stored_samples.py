"""Every stored replay plays to the summary line that was printed when it was recorded, and
what a player of 0.2.0 had opens whole."""

import hashlib
import shutil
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


class PlayerOf020(ProductTest):
    BELONGINGS = "1 score, 58 trophies, 4 suspended games and 4 packs.\n"

    def move_in(self) -> Path:
        return shutil.copytree(STORED / "0.2.0/player", self.home / "data/bumper-bears")

    def test_the_folder_opens_with_no_complaint(self) -> None:
        self.move_in()
        exported = self.run_game("--export", "out.txt")
        self.assertEqual((exported.output, exported.errors), (f"Exported {self.BELONGINGS}", ""))
        self.assertEqual((self.folder / "out.txt").read_text("utf-8").count("\n[own pack]"), 1)

    def test_its_backup_brings_everything(self) -> None:
        imported = self.run_game("--import", STORED / "0.2.0/backup.txt")
        self.assertEqual((imported.output, imported.errors), (f"Imported {self.BELONGINGS}", ""))

    def test_every_level_of_its_packs_can_be_played(self) -> None:
        for game in ("bears", "bubbles", "invaders", "bread"):
            pack = STORED / f"0.2.0/player/packs/{game}.ini"
            count = pack.read_text("utf-8").count("[level]")
            checked = self.run_game("--check", pack)
            self.assertEqual(checked.output, f"levels={count} playable={count}\n")

    def test_each_suspended_game_goes_on_from_where_it_stopped(self) -> None:
        folder = self.move_in() / "suspended"
        latest_first = (
            ("bread-picnic", "151"),
            ("invaders-campaign", "601"),
            ("bubbles-puzzle", "601"),
            ("bears-story", "601"),
        )
        for name, ticks in latest_first:
            summary = self.run_game("--headless", "--resume", "--ticks", 1).summary
            self.assertEqual((summary["game"], summary["ticks"]), (name.split("-")[0], ticks))
            (folder / f"{name}-1.game").unlink()


if __name__ == "__main__":
    unittest.main()
