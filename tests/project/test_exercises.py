"""Each exercise's test fails on the blank and passes on the solution.

Students write in exercises/lectureN, so only the names of those files are read. The blanks are
made by emptying the solutions, in a copy.
"""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from builds import ROOT

SOLUTIONS = sorted((ROOT / "exercises/solutions").glob("*.c"))


def lecture_of(solution: Path) -> str:
    return str(re.findall(r"lecture(\d)/", solution.read_text(encoding="utf-8"))[0])


def with_body(solution: Path, body: str) -> str:
    """The solution with another body, in which TYPE stands for what the function returns."""
    head = solution.read_text(encoding="utf-8").split("\n{\n")[0]
    returns = head.splitlines()[-1].split()[0]
    return head + "\n{\n" + body.replace("TYPE", returns) + "\n}\n"


class Exercises(unittest.TestCase):
    def setUp(self) -> None:
        self.copy = Path(tempfile.mkdtemp(prefix="bumper exercises "))
        self.addCleanup(shutil.rmtree, self.copy)
        shutil.copytree(ROOT / "exercises/tests", self.copy / "exercises/tests")
        shutil.copy(ROOT / "exercises/exercises.h", self.copy / "exercises")
        (self.copy / "scripts").mkdir()
        shutil.copy(ROOT / "scripts/exercise", self.copy / "scripts")
        for solution in SOLUTIONS:
            self.answer(solution, solution.read_text(encoding="utf-8"))

    def answer(self, solution: Path, source: str) -> None:
        folder = self.copy / f"exercises/lecture{lecture_of(solution)}"
        folder.mkdir(exist_ok=True)
        (folder / solution.name).write_text(source, encoding="utf-8")

    def check(self, status: int, *words: str) -> str:
        command = [str(self.copy / "scripts/exercise"), *words]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def test_every_solution_passes(self) -> None:
        self.assertIn(f"{len(SOLUTIONS)} of {len(SOLUTIONS)} right", self.check(0))

    def test_every_blank_fails_and_says_why(self) -> None:
        for solution in SOLUTIONS:
            with self.subTest(solution.stem):
                self.answer(solution, with_body(solution, "return (TYPE){0};"))
                report = self.check(1, solution.stem)
                for label in ("Case:", "Expected:", "Came back:", "Hint:", "0 of 1 right"):
                    self.assertIn(label, report)

    def test_each_lecture_has_two_or_three(self) -> None:
        for lecture in "12345":
            self.assertRegex(self.check(0, lecture), r"\n[23] of [23] right")

    def test_each_has_a_file_and_a_row_in_the_docs(self) -> None:
        docs = (ROOT / "docs/exercises.md").read_text(encoding="utf-8")
        for solution in SOLUTIONS:
            path = f"exercises/lecture{lecture_of(solution)}/{solution.name}"
            self.assertTrue((ROOT / path).is_file(), path)
            self.assertIn(path, docs)

    def test_broken_answers_are_explained(self) -> None:
        for body, words in (("oops", "does not compile"), ("for (;;) {}", "never finished")):
            self.answer(SOLUTIONS[0], with_body(SOLUTIONS[0], body))
            self.assertIn(words, self.check(1, SOLUTIONS[0].stem))

    def test_an_unknown_name_lists_the_real_ones(self) -> None:
        self.assertIn(SOLUTIONS[0].stem, self.check(2, "6"))


if __name__ == "__main__":
    unittest.main()
