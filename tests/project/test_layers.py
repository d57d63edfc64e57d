"""Includes point one way, and everything below platform is pure. The rules are in layers.py."""

import tempfile
import unittest
from pathlib import Path

from builds import PLAIN, ROOT, make, run
from layers import include_faults, layer_of, object_faults

RULE = "src/games/planted/rules.c"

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


def project_files(*patterns: str) -> list[str]:
    found = (file for pattern in patterns for file in ROOT.glob(pattern))
    return sorted(file.relative_to(ROOT).as_posix() for file in found)


class Includes(unittest.TestCase):
    def test_includes_point_one_way(self) -> None:
        paths = project_files("src/**/*.[ch]", "include/**/*.h")
        self.assertIn("src/main.c", paths)
        sources = {path: (ROOT / path).read_text(encoding="utf-8") for path in paths}
        faults = [fault for path in paths for fault in include_faults(path, sources[path])]
        self.assertEqual(faults, [])

    def test_a_planted_include_is_caught(self) -> None:
        for case, path, name in BAD_INCLUDES:
            for line in (f'#include "{name}"', f"#  include <{name}>"):
                with self.subTest(case, line=line):
                    self.assertEqual(include_faults(path, line), [f"{path} includes {name}"])


class Objects(unittest.TestCase):
    objects: dict[str, Path]

    @classmethod
    def setUpClass(cls) -> None:
        folder = make(PLAIN) / "CMakeFiles/pure.dir"
        cls.objects = {
            path: folder / f"{path}.o"
            for path in project_files("src/**/*.c")
            if layer_of(path) not in ("main", "cli", "platform")
        }

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.output = Path(folder.name) / "output"

    def faults_in_rule(self, body: str) -> list[str]:
        source = "".join(f"#include <{name}.h>\n" for name in ("math", "stdio", "stdlib", "time"))
        source += f"int rule(int x) {{ {body} }}\n"
        run(PLAIN.compiler, "-std=c11", "-c", "-xc", "-", "-o", self.output, text_in=source)
        catalog = "src/app/catalog.c"
        faults = object_faults({RULE: self.output, catalog: self.objects[catalog]})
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
