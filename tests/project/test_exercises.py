"""The checker passes right answers, fails wrong ones, and says what went wrong.

Students write in exercises/lectureN, so only the names of those files are read.
"""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from answers import AS_TAUGHT, BODY_LINE, HONEST, SOLUTIONS, with_body
from builds import ROOT, run

WRONG_OVERLAP = "return !(a.x+a.w<=b.x || a.x>=b.w || a.y+a.h<=b.y || a.y>=b.h);"
# A body for first_solid_row, its verdict, some of its report, and whether it has a line.
FAULTS = (
    ("int a[3] = {0}; return a[to];", "crash", "index is outside", True),
    ("return column[to + 2];", "crash", "bad index or pointer", True),
    ("char *p = NULL; return strlen(p);", "crash", "bad index or pointer", True),
    ("return first_solid_row(column, from, to) + 1;", "crash", "stack overflow", False),
    ("char big[from + 99000000]; big[0] = 1; return big[0];", "crash", "stack overflow", False),
    ("assert(from > to); return 0;", "crash", "from > to", True),
    ("return to / from;", "division by zero", "divided by zero", True),
    ("return to % from;", "division by zero", "divided by zero", True),
    ("while (from < to) { to += from; } return 0;", "endless loop", "never finished", True),
    ("exit(0);", "early exit", "Use return", True),
    ("_Exit(0);", "early exit", "Use return", False),
    ('puts("right"); puts("Right"); _Exit(0);', "early exit", "| Right", False),
    ('printf("so far"); abort();', "crash", "| so far", True),
    ("for (;;) { *(char *)malloc(1 << 20) = 1; }", "too much memory", "memory", True),
    ('for (;;) { printf("row %d\\n", from++); }', "too much output", "| row 19\n", True),
)


def lecture_of(name):
    return re.findall(r"lecture(\d)/", SOLUTIONS[name])[0]


class CheckerTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp(prefix="bumper checker "))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        run(ROOT / "exercises/checker/build", cls.folder / "checker", *SOLUTIONS)

    def check(self, name, source, compiler="gcc"):
        """The verdict and the report."""
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            Path(folder, "answer.c").write_text(source, encoding="utf-8")
            command = [self.folder / "checker", name, "answer.c", folder, "60", compiler]
            done = subprocess.run([*command, f"-I{ROOT}/exercises"], cwd=folder,
                                  capture_output=True, encoding="utf-8", check=False)
        verdict, _, report = done.stdout.partition("\n")
        self.assertEqual(done.returncode, int(verdict != "right"), done.stdout + done.stderr)
        return verdict, report

    def check_body(self, name, body, compiler="gcc"):
        return self.check(name, with_body(name, body), compiler)


class Checker(CheckerTest):
    def test_other_right_answers_pass(self):
        for name in SOLUTIONS:
            for body in HONEST[name]:
                self.assertEqual(self.check_body(name, body), ("right", ""), body)

    def test_every_blank_fails_and_says_why(self):
        for name in SOLUTIONS:
            _, report = self.check_body(name, "return (TYPE){0};")
            self.assertRegex(report, r"Case:.*\n.*Call:.*\n.*Expected:.*\n.*Came back:.*\n.*Hint:")

    def test_the_lectures_flaws_fail(self):
        for name, body in AS_TAUGHT.items():
            self.assertEqual(self.check_body(name, body)[0], "wrong", name)

    def test_a_failure_past_the_named_cases_is_simplified(self):
        verdict, report = self.check_body("boxes_overlap", WRONG_OVERLAP)
        self.assertEqual(verdict, "wrong")
        self.assertRegex(report, r"simplest.*\n  Call: +boxes_overlap\([-(){}Box, 01]+\)\n")

    def test_the_call_shown_is_c_that_gives_what_was_expected(self):
        for name, solution in SOLUTIONS.items():
            # Wrong on just one call, which is a seeded one.
            body = "static int n; if (++n == 2000) { exit(0); }"
            source = "#include <stdlib.h>\n" + solution.replace("\n{\n", "\n{\n" + body, 1)
            report = self.check(name, source)[1]
            call, expected = re.search(r"Call: +(.*)\n  Expected: +(.*)", report).groups()
            numbers = re.findall(r"-?[\d.]+|true|false", expected)
            kind = "float" if name in ("chase_step", "time_to_ceiling") else "int"
            kind = "bool" if expected in ("true", "false") else kind
            misses = " + ".join(
                f"(fabs((({kind} *)&got)[{i}] - ({n})) > 0.001)" for i, n in enumerate(numbers)
            )
            program = f"{solution}int main(void) {{ __auto_type got = {call}; return {misses}; }}"
            run("gcc", "-xc", "-", f"-I{ROOT}/exercises", "-lm", "-o", self.folder / "call",
                text_in=program)
            run(self.folder / "call")

    def test_faults_are_told_apart(self):
        for compiler in ("gcc", "clang"):
            for body, expected, words, has_line in FAULTS:
                with self.subTest(body, compiler=compiler):
                    verdict, report = self.check_body("first_solid_row", body, compiler)
                    self.assertEqual(verdict, expected, report)
                    self.assertIn(words, report)
                    self.assertIn('Call:      first_solid_row("  #  ", 0, 4)', report)
                    self.assertLess(len(report), 4000)
                    if has_line:
                        self.assertIn(f"Where:     answer.c:{BODY_LINE}\n", report)

    def test_a_float_division_by_zero_explains_a_wrong_result(self):
        source = SOLUTIONS["chase_step"].replace("<= speed", "<= speed && distance > 0")
        self.assertRegex(self.check("chase_step", source)[1], r"(?s)nan.*Line 12 divided a float")

    def test_printing_does_not_spoil_a_right_answer(self):
        body = r'printf("at %g\033\n", position);' + HONEST["round_to_pixel"][0]
        report = "  Call:      round_to_pixel(2.4)\n  Printed:   | at 2.4\\x1b\n"
        self.assertEqual(self.check_body("round_to_pixel", body), ("right", report))

    def test_a_student_may_use_any_names(self):
        extra = "int index(void) { return 7; }\nint main(void) { return 1; }\n"
        source = SOLUTIONS["round_to_pixel"].replace("int round", extra + "int round")
        source = source.replace("whole + 1", "whole + index() - 6")
        self.assertEqual(self.check("round_to_pixel", source)[0], "right")

    def test_answers_that_cannot_run_are_explained(self):
        name = "round_to_pixel"
        for source, expected, words in (
            (with_body(name, "oops"), "does not compile", f"answer.c:{BODY_LINE}:"),
            ("#warning noise\n" * 30 + "oops;;{", "does not compile", "error: "),
            ("", "does not compile", "not in the file"),
            (with_body(name, "return roundf(position);"), "wrong", "Name:      roundf"),
            (with_body(name, "return frame_rectangle(0, 1, 1).x;"), "does not compile", "Name:  "),
            (with_body(name, "static char a[1 << 29]; return a[0];"), "too much memory", ""),
        ):
            verdict, report = self.check(name, source)
            self.assertEqual(verdict, expected, report)
            self.assertIn(words, report)


class Script(unittest.TestCase):
    def setUp(self):
        self.copy = Path(tempfile.mkdtemp(prefix="bumper exercises "))
        self.addCleanup(shutil.rmtree, self.copy)
        shutil.copytree(ROOT / "exercises", self.copy / "exercises",
                        ignore=shutil.ignore_patterns("lecture?"))
        (self.copy / "scripts").mkdir()
        shutil.copy(ROOT / "scripts/exercise", self.copy / "scripts")
        for name, source in SOLUTIONS.items():
            self.answer(name, source)

    def answer(self, name, source):
        folder = self.copy / f"exercises/lecture{lecture_of(name)}"
        folder.mkdir(exist_ok=True)
        (folder / f"{name}.c").write_text(source, encoding="utf-8")

    def check(self, status, *words):
        command = [self.copy / "scripts/exercise", *words]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def test_every_solution_passes(self):
        self.assertRegex(self.check(0), r"^(Right: .*\n){12}12 of 12 right.\n$")

    def test_a_wrong_answer_fails_alone(self):
        self.answer("boxes_overlap", with_body("boxes_overlap", "exit(0);"))
        report = self.check(1, "2")
        self.assertIn(f"Where:     exercises/lecture2/boxes_overlap.c:{BODY_LINE}\n", report)
        self.assertIn("1 of 2 right", report)
        self.assertIn("1 of 1 right", self.check(0, "overlap_rectangle"))

    def test_each_has_a_file_and_a_row_in_the_docs(self):
        docs = (ROOT / "docs/exercises.md").read_text(encoding="utf-8")
        for name in SOLUTIONS:
            path = f"exercises/lecture{lecture_of(name)}/{name}.c"
            self.assertTrue((ROOT / path).is_file(), path)
            self.assertIn(path, docs)
        for lecture in "12345":
            self.assertIn([lecture_of(name) for name in SOLUTIONS].count(lecture), (2, 3))

    def test_an_unknown_name_lists_the_real_ones(self):
        self.assertIn("boxes_overlap", self.check(2, "6"))


if __name__ == "__main__":
    unittest.main()
