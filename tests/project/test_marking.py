"""scripts/mark gives every student a row, whatever they are called and whatever they hand in."""

import csv
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from answers import SOLUTIONS, with_body
from builds import ROOT

NAME = "round_to_pixel"
FILE = f"{NAME}.c"
RIGHT = SOLUTIONS[NAME]
WRONG = with_body(NAME, "return 0;")


class Marking(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="bumper marking "))
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "class").mkdir()

    def hand_in(self, path, source):
        path = self.folder / "class" / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, encoding="utf-8")
        return path

    def run_mark(self, status, *words):
        done = subprocess.run([ROOT / "scripts/mark", *words], cwd=self.folder,
                              capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def mark(self, *words):
        """The CSV's rows by student, and the XML."""
        self.run_mark(0, "class", *words)
        with (self.folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = {row["student"]: row for row in csv.DictReader(file)}
        return rows, ElementTree.parse(self.folder / "marks.xml")

    def verdicts(self, *words):
        return {student: row[NAME] for student, row in self.mark(NAME, *words)[0].items()}

    def test_both_files_count_the_same(self):
        self.hand_in(f"ann/{FILE}", RIGHT)
        self.hand_in("ann/chase_step.c", with_body("chase_step", "return chaser;"))
        self.hand_in("ann/boxes_overlap.c", SOLUTIONS["boxes_overlap"])
        rows, xml = self.mark()
        self.assertEqual((rows["ann"]["right"], rows["ann"]["out of"]), ("2", "12"))
        self.assertIn("Expected:  x 15, y 10", rows["ann"]["feedback"])
        self.assertEqual(xml.find("testsuite").get("failures"), "10")
        self.assertCountEqual([failure.get("message") for failure in xml.iter("failure")],
                              ["wrong"] + ["missing"] * 9)

    def test_layouts(self):
        self.hand_in(f"flat/{FILE}", RIGHT)
        self.hand_in(f"windows/{FILE.upper()}", "\ufeff" + RIGHT.replace("\n", "\r\n"))
        self.hand_in(f"checkout/bears/exercises/lecture5/{FILE}", WRONG)
        self.hand_in(f"checkout/bears/exercises/solutions/{FILE}", RIGHT)
        self.hand_in(f"only ours/exercises/solutions/{FILE}", RIGHT)
        self.hand_in(f"own/solutions/{FILE}", RIGHT)
        self.hand_in(f"own/.backup/{FILE}", WRONG)
        self.hand_in(f"two/{FILE}", RIGHT)
        self.hand_in(f"two/old/{FILE}", WRONG)
        self.hand_in(f"huge/{FILE}", RIGHT + " " * 300000)
        self.hand_in("link/other.c", RIGHT).with_name(FILE).symlink_to("other.c")
        os.mkfifo(self.hand_in("pipe/notes.txt", "").with_name(FILE))
        self.assertEqual(self.verdicts(), {
            "flat": "right", "windows": "right", "checkout": "wrong", "only ours": "missing",
            "own": "right", "two": "ambiguous", "huge": "unreadable", "link": "unreadable",
            "pipe": "unreadable",
        })

    def test_names_stay_text(self):
        # The folder, then the name in XML, and whether the CSV puts an apostrophe before that.
        names = (
            (b"=1+1", "=1+1", True), (b"@x", "@x", True), (b"-2", "-2", True), (b"+2", "+2", True),
            (b" =1", " =1", True), (b"'=1+1", "'=1+1", True), (b"\t=1", r"\x09=1", False),
            (b'a "b", c;=1', 'a "b", c;=1', False), (b"a\r\n=1", r"a\x0d\x0a=1", False),
            (b"<&>]]>", "<&>]]>", False), (b"\x1b[2J", r"\x1b[2J", False),
            (b"Zo\xeb", r"Zo\xeb", False), (rb"Zo\xeb", r"Zo\\xeb", False),
            ("Zoë 熊".encode(), "Zoë 熊", False), ("\uffff".encode(), r"\xef\xbf\xbf", False),
        )
        for raw, _, _ in names:
            self.hand_in(f"{os.fsdecode(raw)}/{FILE}", RIGHT)
        rows, xml = self.mark(NAME)
        self.assertCountEqual(rows, ["'" * guarded + text for _, text, guarded in names])
        self.assertCountEqual([suite.get("name") for suite in xml.iter("testsuite")],
                              [text for _, text, _ in names])
        self.assertEqual({row[NAME] for row in rows.values()}, {"right"})

    def test_printing_stays_text(self):
        body = r"""printf("=1,\"\r\n</failure>&\377%c\033", 0); return 0;"""
        self.hand_in(f"ann/{FILE}", with_body(NAME, body))
        rows, xml = self.mark(NAME)
        printed = '  Printed:   | =1,"\\x0d\n             | </failure>&\\xff\\x00\\x1b\n'
        self.assertIn(printed, rows["ann"]["feedback"])
        self.assertIn(printed, xml.find(".//failure").text)

    def test_bad_submissions_spoil_nothing_and_leave_nothing(self):
        pid_file, pipe = self.folder / "pid", self.folder / "pipe"
        os.mkfifo(pipe)
        leaves_a_child = f"""int pid = fork(); if (pid == 0) {{ setsid(); sleep(60); }} usleep(1000);
            FILE *f = fopen("{pid_file}", "w"); fprintf(f, "%d", pid); fclose(f); exit(0);"""
        self.hand_in(f"forks/{FILE}", "#define _GNU_SOURCE\n" + with_body(NAME, leaves_a_child))
        self.hand_in(f"sleeps/{FILE}", with_body(NAME, "sleep(60); return 0;"))
        self.hand_in(f"reads/{FILE}", with_body(NAME, "while (getchar() != '\\n') {} return 0;"))
        self.hand_in(f"stalls the compiler/{FILE}", f'#include "{pipe}"\n')
        self.hand_in(f"zoe/{FILE}", RIGHT)
        self.assertEqual(self.verdicts("--seconds", "4", "--jobs", "5"), {
            "forks": "early exit", "sleeps": "too slow", "reads": "endless loop",
            "stalls the compiler": "does not compile", "zoe": "right",
        })
        # The number is -1 where the fork was refused, as it is for anyone but root.
        self.assertFalse(Path("/proc", pid_file.read_text()).exists())
        with self.assertRaises(OSError, msg="the compiler is still reading"):
            os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)

    def test_mistakes_are_refused_before_marking(self):
        self.hand_in("ann.zip", "")
        self.assertRegex(self.run_mark(2, "class"), "skipping ann.zip.*\n.*holds no folders")
        self.assertIn("nowhere", self.run_mark(2, "nowhere"))
        self.assertIn("not a lecture", self.run_mark(2, "class", "6"))
        self.assertIn("cannot write", self.run_mark(2, "class", "--csv", "no/marks.csv"))
        self.assertIn("same file", self.run_mark(2, "class", "--csv", "marks.xml"))


if __name__ == "__main__":
    unittest.main()
