"""--export and --import."""

import unittest
from pathlib import Path

from product import ProductTest

SAMPLE = Path(__file__).resolve().parents[1] / "data/stored/backup-format-1.txt"


class BackupTest(ProductTest):
    def test_what_is_imported_is_exported_and_resumes_on_another_machine(self):
        imported = self.run_game("--import", SAMPLE).output
        exported = self.run_game("--export", "out.txt").output
        self.assertEqual(exported, imported.replace("Imported", "Exported"))
        resume = ("--resume", "--headless", "--ticks", 30)
        here = self.run_game(*resume).summary

        self.environment["XDG_DATA_HOME"] = str(self.home / "other")
        self.assertEqual(self.run_game("--import", "out.txt").output, imported)
        self.assertEqual(self.run_game(*resume).summary, here)
        self.assertEqual(here["ticks"], "100")
        self.assertIn("Nothing new", self.run_game("--import", "out.txt").output)

    def test_an_export_replaces_only_a_backup(self):
        essay = self.write("essay.txt", "My essay\n")
        self.assert_one_error(self.run_game("--export", essay, status=1), "essay.txt")
        self.assertEqual(essay.read_text(encoding="utf-8"), "My essay\n")
        self.run_game("--export", "out.txt")
        self.run_game("--export", "out.txt")

    def test_a_file_that_is_no_backup_or_never_ends_is_refused(self):
        self.write("essay.txt", "My essay\n")
        self.assert_one_error(self.run_game("--import", "essay.txt", status=1), "not a backup")
        self.assert_one_error(self.run_game("--import", "/dev/zero", status=1), "limit")

    def test_each_goes_alone(self):
        self.assert_one_error(self.run_game("--import", "a", "--export", "b", status=2), "together")
        self.assert_one_error(self.run_game("--import", "a", "--xray", status=2), "together")


if __name__ == "__main__":
    unittest.main()
