"""The Lab's lights come from running the code: an edit changes them, and gcov agrees with them."""

import re
import tempfile
import unittest
from pathlib import Path

from builds import PLAIN, ROOT, make, run

LESSON = "src/lessons/lesson1_bounce.c"
INCLUDES = [f"-I{ROOT}/include", f"-I{ROOT}/src"]
PRINT_CALL = r"""
#include <stdio.h>
#include <stdlib.h>
#include "lessons/bench.h"
static void print_call(const Call *call)
{
    printf("followed %d\n", call->is_followed);
    for (int number = call->first_line; number <= call->last_line; number++) {
        const TracedLine line = call_line(call, number);
        if (line.ran) {
            printf("%d %s%s\n", number, line.times_true ? "T" : "", line.times_false ? "F" : "");
        }
    }
}
"""
# Bear a's call of the bounce, on tick 54.
RUN_LESSON = """
#include "lessons/lesson1_bounce.h"
TracedSetUp traced_lesson1_bounce_set_up;
TracedStep traced_lesson1_bounce_step;
int main(void)
{
    BounceScene scene = {0};
    Choices choices = {.knobs = {5, 50, 0}};
    Trace trace = {.watches = BOUNCE_WATCHES};
    traced_lesson1_bounce_set_up((Tracer){&trace}, &scene, &choices);
    for (choices.tick = 1; choices.tick <= 54; choices.tick++) {
        trace = (Trace){.watches = BOUNCE_WATCHES};
        traced_lesson1_bounce_step((Tracer){&trace}, &scene, &choices, (Hand){0}, &(Events){0});
    }
    print_call(&trace.calls[0]);
}
"""
RUN_AWKWARD = r"""
int awkward(int n);
int traced_awkward_awkward(Tracer tracer, int n);
int main(int count, char **words)
{
    const Watch watches[MAX_WATCHES] = {{"it", {"awkward.c", "awkward"}}};
    Trace trace = {.watches = watches};
    const int n = atoi(words[1]);
    printf("%d\n", count > 2 ? traced_awkward_awkward((Tracer){&trace}, n) : awkward(n));
    print_call(&trace.calls[0]);
}
"""
LEFT = "if (box->x < 0) {"
RIGHT = "} else if (box->x + box->w > FIELD_WIDTH) {"
TURN = "velocity->x *= -1;"
Y_IS_FINE = [("if (box->y < 0) {", "F"), ("} else if (box->y + box->h > FIELD_HEIGHT) {", "F")]


def lights_in(printed: str) -> dict[int, str]:
    return {int(line): mark for line, mark in re.findall(r"^(\d+) (\w*)$", printed, re.MULTILINE)}


class Tracing(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def traced(self, path: str, source: str) -> Path:
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(source.encode())
        run("cmake", f"-DROOT={self.folder}", f"-DFILES={path}", f"-DOUTPUT={self.folder}/out",
            "-P", ROOT / "cmake/trace.cmake")
        return self.folder / "out" / file.name

    def program(self, main: str, *more: object) -> Path:
        (self.folder / "main.c").write_text(PRINT_CALL + main, encoding="utf-8")
        libraries = sorted(make(PLAIN).rglob("lib*.a"))
        run("gcc", "-std=c11", "-w", *INCLUDES, self.folder / "main.c", *more,
            "-Wl,--start-group", *libraries, "-Wl,--end-group", "-lutf8proc", "-lm",
            "-o", self.folder / "main")
        return self.folder / "main"

    def edited(self, *edits: tuple[str, str]) -> list[tuple[str, str]]:
        """The lit lines of the bounce, and their badges, once lesson 1 has been edited."""
        source = (ROOT / LESSON).read_text(encoding="utf-8")
        for old, new in edits:
            self.assertIn(old, source)
            source = source.replace(old, new, -1 if old == "\n" else 1)
        self.printed = run(self.program(RUN_LESSON, self.traced(LESSON, source)))
        lines = source.split("\n")
        return [(lines[line - 1].strip(), mark) for line, mark in lights_in(self.printed).items()]

    def test_saved_on_windows_it_is_lit_as_ever(self) -> None:
        lit = self.edited(("\n", "\r\n"), ("/* Lecture 1", "\ufeff/* Lecture 1"))
        self.assertEqual(lit, [(LEFT, "T"), ("box->x = 0;", ""), (TURN, ""), *Y_IS_FINE])

    def test_a_condition_made_false_says_so(self) -> None:
        never = "if (box->x < 0 && false) {"
        self.assertEqual(self.edited((LEFT, never)), [(never, "F"), (RIGHT, "F"), *Y_IS_FINE])

    def test_new_lines_are_lit_and_those_after_a_return_are_not(self) -> None:
        lit = self.edited(("box->x = 0;", "box->x = 0;\n box->y += 9;\n return;"))
        self.assertEqual(lit, [(LEFT, "T"), ("box->x = 0;", ""), ("box->y += 9;", ""), ("return;", "")])

    def test_reordered_branches_are_tested_in_their_new_order(self) -> None:
        first, second = "if (box->x + box->w > FIELD_WIDTH) {", "} else if (box->x < 0) {"
        lit = self.edited((LEFT, first), (RIGHT, second))
        self.assertEqual([line for line in lit if line[1]], [(first, "F"), (second, "T"), *Y_IS_FINE])

    def test_a_macro_that_hides_a_selection_leaves_the_function_unlit(self) -> None:
        macro = "#define WHEN(x) if (x)\nWHEN(box->y > 900) {\n box->y = 0;\n}\n"
        self.assertEqual(self.edited((LEFT, f"\n{macro}{LEFT}")), [])
        self.assertIn("followed 0", self.printed)

    def test_a_function_too_long_to_trace_is_unlit(self) -> None:
        self.assertEqual(self.edited((LEFT, "box->y += 0;\n" * 64 + LEFT)), [])
        self.assertIn("followed 0", self.printed)

    def test_a_missing_brace_is_the_compilers_own_error(self) -> None:
        with self.assertRaisesRegex(AssertionError, r"lesson1_bounce\.c:\d+:\d+: error: expected"):
            self.edited((LEFT, f"{LEFT} {{"))

    def test_awkward_code_gives_the_same_answers_and_the_lines_that_gcov_counts(self) -> None:
        source = (ROOT / "tests/data/awkward_c.txt").read_text(encoding="utf-8")
        copy, plain = self.traced("awkward.c", source), self.folder / "awkward.o"
        run("gcc", "-w", "--coverage", "-c", self.folder / "awkward.c", "-o", plain)
        program = self.program(RUN_AWKWARD, copy, plain, "-lgcov")
        lines = list(enumerate(source.split("\n"), 1))
        # gcov also counts heads and labels, and does not count a bare `else` or `do`.
        statements = {n for n, text in lines if re.match(r" +(?!case|default|else$|do$)\w", text)}
        # It counts the line with the colon of a ?: whichever way that goes, so those are marked.
        above = {n for n, text in lines if "/* above 3 */" in text}
        up_to = {n for n, text in lines if "/* up to 3 */" in text}
        statements -= above | up_to
        for n in range(8):
            with self.subTest(n=n):
                plain.with_suffix(".gcda").unlink(missing_ok=True)
                answer = run(program, n).split()[0]
                counts = run("gcov", "--stdout", plain)
                ran = {int(line) for line in re.findall(r"^ *\d+\*?: *(\d+):", counts, re.MULTILINE)}
                printed = run(program, n, "traced")
                self.assertEqual(printed.split()[0], answer)
                lit = set(lights_in(printed))
                self.assertEqual(lit & statements, ran & statements)
                self.assertEqual(lit & (above | up_to), above if n > 3 else up_to)


if __name__ == "__main__":
    unittest.main()
