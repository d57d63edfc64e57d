"""Files depend on each other one way, and everything below platform is pure. See layers.py."""

import os
import tempfile
import unittest
from pathlib import Path

from builds import PLAIN, ROOT, make, run
from layers import (
    WAITER,
    include_circles,
    include_faults,
    layer_of,
    mode_faults,
    object_circles,
    object_faults,
    waiting_faults,
)

RULE = "src/games/planted/rules.c"
# The build that has compiled main, cli and platform. Empty if it is one without SDL.
SDL_BUILD = os.environ.get("BUMPER_SDL_BUILD", str(ROOT / "build/debug"))
SDL_TARGETS = {"main": "bumper-bears", "cli": "bumper-bears", "platform": "platform"}

BAD_INCLUDES = (
    ("a rule includes SDL", RULE, "SDL.h"),
    ("main includes SDL", "src/main.c", "SDL2/SDL.h"),
    ("core looks up", "include/core/planted.h", "collide/box.h"),
    ("collide looks up", "src/collide/planted.c", "sim/game.h"),
    ("sim looks up", "src/sim/planted.c", "app/app.h"),
    ("a game includes another", RULE, "games/bears/bears.h"),
    ("a game includes another by a relative path", RULE, "../bears/bears.h"),
    ("a game includes a lesson", RULE, "lessons/lessons.h"),
    ("a lesson includes a game", "src/lessons/planted.c", "games/bears/bears.h"),
    ("a screen names a game", "src/app/planted.c", "games/bears/bears.h"),
    ("main names a lesson", "src/main.c", "lessons/lessons.h"),
    ("app includes platform", "src/app/planted.c", "platform/files.h"),
    ("platform includes app", "src/platform/planted.c", "app/app.h"),
    ("an example includes the library", "examples/planted.c", "collide/box.h"),
    ("main includes an example", "src/main.c", "../examples/lecture1.c"),
    ("platform includes the top layer", "src/platform/planted.c", "cli/options.h"),
)

# The body of a planted rule, and the fault in it.
BAD_RULES = (
    ("extern int SDL_GetTicks(void); return SDL_GetTicks();", "uses SDL_GetTicks"),
    ("return rand();", "uses rand"),
    ("return time(NULL);", "uses time"),
    ('return fopen("level", "r") != NULL;', "uses fopen"),
    ('return puts("boom");', "uses puts"),
    ("return sinf(x);", "uses sinf"),
    ("return atan2(x, 2);", "uses atan2"),
    ("static int count; return count++;", "keeps writable count"),
    ("static int lives = 3; return lives--;", "keeps writable lives"),
    ("static _Thread_local int count; return count++;", "keeps writable count"),
    ('static const char *names[] = {"a", "b"}; return *names[x];', "keeps writable names"),
    ("extern int GAME_COUNT; return GAME_COUNT;", "uses GAME_COUNT"),
)

# What each planted file includes. Each case is one circle, to be named in this order.
INCLUDE_CIRCLES = (
    ("two headers", {"include/core/hash.h": "core/text.h", "include/core/text.h": "core/hash.h"}),
    ("two sources", {"src/draw/panel.c": "draw/xray.h", "src/draw/xray.c": "panel.h"}),
    ("headers kept apart", {"src/core/hash.c": "core/text.h", "src/core/text.c": "core/hash.h"}),
    ("four files", {"src/draw/color.h": "view.h", "src/draw/view.h": "../draw/xray.h",
                    "src/draw/xray.c": "draw/panel.h", "src/draw/panel.h": "draw/color.h"}),
)

# The sources of a.c, b.c and so on, and the circles among them.
OBJECT_CIRCLES = (
    ("two calls",
     ["int b(void); int a(void) { return b(); }", "int a(void); int b(void) { return a(); }"],
     ["a.c uses b, b.c uses a"]),
    ("a table that points back at its reader",
     ["extern int (*const B)(void); int a(void) { return B(); }",
      "int a(void); int (*const B)(void) = a;"],
     ["a.c uses B, b.c uses a"]),
    ("data alone, round three files, with a fourth looking on",
     [f"extern const int {other}; const void *const {own} = &{other};"
      for own, other in ("AB", "BC", "CA", "DA")],
     ["a.c uses B, b.c uses C, c.c uses A"]),
    ("two ways to one file are no circle",
     ["int b(void), c(void); int a(void) { return b() + c(); }",
      "int c(void); int b(void) { return c(); }", "int c(void) { return c(); }"],
     []),
    ("a private name is not another file's",
     ["int b(void); int a(void) { return b(); }",
      "static int a(void) { return 1; } int b(void) { return a(); }"],
     []),
)


def project_files(*patterns: str) -> list[str]:
    found = (file for pattern in patterns for file in ROOT.glob(pattern))
    return sorted(file.relative_to(ROOT).as_posix() for file in found)


def project_sources() -> dict[str, str]:
    paths = project_files("src/**/*.[ch]", "include/**/*.h", "examples/*.c")
    return {path: (ROOT / path).read_text(encoding="utf-8") for path in paths}


def sdl_objects() -> dict[str, Path]:
    return {
        path: Path(SDL_BUILD, f"CMakeFiles/{SDL_TARGETS[layer_of(path)]}.dir/{path}.o")
        for path in project_files("src/**/*.c")
        if SDL_BUILD and layer_of(path) in SDL_TARGETS
        if not path.endswith(("_windows.c", "_browser.c"))  # which this build leaves out
    }


class Includes(unittest.TestCase):
    def test_includes_point_one_way(self) -> None:
        sources = project_sources()
        self.assertIn("src/main.c", sources)
        faults = [fault for path in sources for fault in include_faults(path, sources[path])]
        self.assertEqual(faults, [])

    def test_a_planted_include_is_caught(self) -> None:
        for case, path, name in BAD_INCLUDES:
            for line in (f'#include "{name}"', f"#  include <{name}>"):
                with self.subTest(case, line=line):
                    self.assertEqual(include_faults(path, line), [f"{path} includes {name}"])

    def test_no_game_asks_which_mode_it_is_in(self) -> None:
        sources = project_sources()
        faults = [fault for path in sources for fault in mode_faults(path, sources[path])]
        self.assertEqual(faults, [])

    def test_a_planted_question_about_the_mode_is_caught(self) -> None:
        for line in ("if (setup->mode == &MODES[1])", "return setup.mode->is_daily;"):
            with self.subTest(line):
                self.assertEqual(mode_faults(RULE, line), [f"{RULE} asks which mode it is in"])

    def test_no_includes_go_in_a_circle(self) -> None:
        found = include_circles(project_sources())
        self.assertFalse(found, "\n".join(["", *found]))

    def test_a_planted_circle_is_named(self) -> None:
        for case, names in INCLUDE_CIRCLES:
            with self.subTest(case):
                sources = {path: f'#include "{name}"' for path, name in names.items()}
                circle = ", ".join(f"{path} includes {name}" for path, name in names.items())
                self.assertEqual(include_circles(sources), [circle])
                sources.popitem()
                self.assertEqual(include_circles(sources), [])

    def test_a_source_may_include_its_own_header(self) -> None:
        self.assertEqual(include_circles({"src/core/text.c": '#include "core/text.h"'}), [])


class Objects(unittest.TestCase):
    objects: dict[str, Path]

    @classmethod
    def setUpClass(cls) -> None:
        folder = make(PLAIN) / "CMakeFiles/pure.dir"
        cls.objects = {
            path: folder / f"{path}.o"
            for path in project_files("src/**/*.c")
            if layer_of(path) not in SDL_TARGETS
        }

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.output = Path(folder.name) / "output"

    def compiled(self, path: str, source: str) -> Path:
        object_file = self.output.with_name(f"{Path(path).stem}.o")
        run(PLAIN.compiler, "-std=c11", "-c", "-xc", "-", "-o", object_file, text_in=source)
        return object_file

    def faults_in_rule(self, body: str) -> list[str]:
        source = "".join(f"#include <{name}.h>\n" for name in ("math", "stdio", "stdlib", "time"))
        source += f"int rule(int x) {{ {body} }}\n"
        catalog = "src/app/catalog.c"
        faults = object_faults({RULE: self.compiled(RULE, source), catalog: self.objects[catalog]})
        return [fault.removeprefix(f"{RULE} ") for fault in faults if fault.startswith(RULE)]

    def test_everything_below_platform_is_pure(self) -> None:
        self.assertIn("src/collide/box.c", self.objects)
        self.assertEqual(object_faults(self.objects), [], "tests/project/layers.py has the rules")

    def test_a_planted_rule_is_caught(self) -> None:
        for body, fault in BAD_RULES:
            with self.subTest(body):
                self.assertIn(fault, self.faults_in_rule(body))

    def test_a_constant_table_and_a_square_root_are_fine(self) -> None:
        body = 'static const char *const names[] = {"a", "b"}; return *names[x] + sqrtf(x);'
        self.assertEqual(self.faults_in_rule(body), [])

    def test_no_calls_or_data_go_in_a_circle(self) -> None:
        found = object_circles(self.objects | sdl_objects())
        self.assertFalse(found, "\n".join(["", *found]))

    def test_a_planted_circle_is_named(self) -> None:
        for case, sources, expected in OBJECT_CIRCLES:
            with self.subTest(case):
                files = zip(("a.c", "b.c", "c.c", "d.c"), sources, strict=False)
                objects = {path: self.compiled(path, source) for path, source in files}
                self.assertEqual(object_circles(objects), expected)

    def test_nothing_below_main_waits(self) -> None:
        self.assertEqual(waiting_faults(self.objects | sdl_objects()), [])

    def test_a_planted_wait_is_caught_anywhere_but_in_main(self) -> None:
        waiter = self.compiled(WAITER, "void SDL_Delay(int); void rest(int x) { SDL_Delay(x); }")
        for name in ("SDL_Delay", "SDL_WaitEvent", "nanosleep", "poll", "flock", "rest"):
            caller = self.compiled("caller.c", f"void {name}(int); void f(void) {{ {name}(1); }}")
            for path in ("src/platform/storage.c", "src/cli/run.c", "src/main.c"):
                with self.subTest(name, path=path):
                    faults = [] if path == "src/main.c" else [f"{path} waits in {name}"]
                    self.assertEqual(waiting_faults({WAITER: waiter, path: caller}), faults)

    def test_the_collision_library_stands_alone(self) -> None:
        sources = [ROOT / path for path in project_files("src/collide/*.c", "src/core/*.c")]
        program = """#include "collide/box.h"
            #include <stdio.h>
            int main(void) { printf("%d", box_overlaps((Box){0, 0, 2, 2}, (Box){1, 1, 2, 2})); }"""
        run(PLAIN.compiler, f"-I{ROOT}/include", *sources, "-xc", "-", "-lm", "-o", self.output,
            text_in=program)
        self.assertEqual(run(self.output), "1")


if __name__ == "__main__":
    unittest.main()
