"""Replays, levels and assets: good ones in awkward places, and broken ones."""

import re
import shutil
import unittest
from pathlib import Path

from product import ASSETS, EXECUTABLE, ProductTest, Result

BEARS = ("--game", "bears", "--headless")
ONE_PICTURE = (*BEARS, "--ticks", "1", "--screenshot", "shot.png")


class Replays(ProductTest):
    def record(self) -> tuple[Result, str]:
        level = self.level(bears=30, quota=30, pots=9)
        options = ("--bot", "random", "--ticks", "250", "--events", "--record", "game.replay")
        result = self.run_game(*BEARS, "--level", level, *options)
        level.unlink()
        return result, (self.folder / "game.replay").read_text(encoding="utf-8")

    def refuse(self, path: Path, *words: str) -> None:
        result = self.run_game("--headless", "--replay", path, status=1)
        self.assert_one_error(result, str(path), *words)

    def test_a_replay_repeats_every_event_and_the_hash_without_its_level_file(self) -> None:
        recorded, _ = self.record()
        replayed = self.run_game("--headless", "--events", "--replay", "game.replay")
        self.assertIn("event=explosion", recorded.output)
        self.assertEqual(replayed.output, recorded.output)

    def test_a_tampered_replay_names_the_first_checkpoint_that_differs(self) -> None:
        _, text = self.record()
        tampered, changes = re.subn(r"(?m)^(120|180) = \w{16}$", r"\1 = 0123456789abcdef", text)
        self.assertEqual(changes, 2)
        self.refuse(self.write("tampered", tampered), "diverges at tick 120")

    def test_a_replay_with_another_seed_diverges_at_its_first_checkpoint(self) -> None:
        _, text = self.record()
        self.refuse(self.write("other", text.replace("seed = 1\n", "seed = 2\n")), "at tick 60")

    def test_a_replay_that_is_cut_short_is_refused(self) -> None:
        _, text = self.record()
        self.refuse(self.write("cut", text[: text.rindex("250 = ")]), "cut short")
        for size in (len(text) // 4, len(text) // 2, len(text) - 5):
            with self.subTest(size=size):
                self.refuse(self.write("cut", text[:size]))

    def test_what_is_no_replay_is_refused(self) -> None:
        self.refuse(self.folder / "absent", "No such file")
        self.refuse(self.folder, "Is a directory")
        self.refuse(self.write("empty", ""), "not a replay")
        self.refuse(Path("/dev/zero"), "larger than")


class OtherFiles(ProductTest):
    def test_a_bad_level_names_the_file_and_the_cause(self) -> None:
        self.write("typo.ini", "[level]\npots = many\n")
        causes = {"typo.ini": "pots", "absent.ini": "No such file", "/dev/zero": "larger than"}
        for name, cause in causes.items():
            with self.subTest(name):
                self.assert_one_error(self.run_game(*BEARS, "--level", name, status=1), name, cause)

    def test_a_file_that_cannot_be_written_is_named(self) -> None:
        for option in ("--record", "--screenshot"):
            with self.subTest(option):
                result = self.run_game(*BEARS, "--ticks", 1, option, "absent/file", status=1)
                self.assert_one_error(result, "absent/file", "No such file")


class Installed(ProductTest):
    """A copy of the game, in a folder with spaces and accents."""

    def setUp(self) -> None:
        super().setUp()
        self.copy = self.folder / "Zoë's jeux d'été" / "bin" / EXECUTABLE.name
        self.assets = self.copy.parent / "../share/bumper-bears"
        self.copy.parent.mkdir(parents=True)
        shutil.copytree(ASSETS, self.assets.resolve())
        shutil.copy(EXECUTABLE, self.copy)

    def refuse(self, asset: Path, cause: str) -> None:
        result = self.run_game(*ONE_PICTURE, status=1, executable=self.copy)
        self.assert_one_error(result, str(asset))
        self.assertRegex(result.errors.partition(str(asset))[2], cause)

    def test_it_runs_through_a_symlink_from_another_folder(self) -> None:
        link = self.home / "play"
        link.symlink_to(self.copy)
        recorded = self.run_game(*ONE_PICTURE, "--record", "mon été.replay", executable=link)
        self.assertGreater((self.folder / "shot.png").stat().st_size, 10_000)
        replayed = self.run_game("--headless", "--replay", "mon été.replay", executable=self.copy)
        self.assertEqual(replayed.summary, recorded.summary)

    def test_a_missing_or_cut_asset_is_named_with_the_cause(self) -> None:
        for name in ("images/bears/plain.png", "sounds/burst.ogg", "fonts/round.ttf"):
            with self.subTest(name):
                asset = self.assets / name
                whole = asset.read_bytes()
                asset.unlink()
                self.refuse(asset, "No such file")
                asset.write_bytes(whole[:100])
                self.refuse(asset, "damaged")
                asset.write_bytes(whole)

    def test_a_blanked_asset_of_the_right_size_is_named_with_a_cause(self) -> None:
        for name in ("images/bears/plain.png", "fonts/round.ttf"):
            with self.subTest(name):
                asset = self.assets / name
                whole = asset.read_bytes()
                asset.write_bytes(bytes(len(whole)))
                self.refuse(asset, r": \w+")
                asset.write_bytes(whole)


if __name__ == "__main__":
    unittest.main()
