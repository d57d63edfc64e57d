"""The scripts, in a project of one tiny program and with a pretend apt."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from builds import ROOT

PROGRAM = """/* Lecture 1: a tiny one. */
#include <stdio.h>
int main(void)
{
    int score = 100;
    if (score == 100) {
        puts("ran");
    }
    return 0;
}
"""
PROJECT = f"""cmake_minimum_required(VERSION 3.21)
project(tiny C)
include("{ROOT}/cmake/flags.cmake")
file(GLOB sources CONFIGURE_DEPENDS examples/*.c)
add_executable(bumper-bears ${{sources}})
"""
EXAMPLE_PACKAGES = "gcc libc6-dev pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev"


class Scripts(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()), "my project")
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        shutil.copy(ROOT / "CMakePresets.json", self.root)
        self.write("CMakeLists.txt", PROJECT)
        self.write("examples/lecture1.c", PROGRAM)
        self.write("bin/apt-get", '#!/bin/sh\necho "$@" >>"$0.log"\n')
        self.write("bin/sudo", '#!/bin/sh\nexec "$@"\n')
        self.write("bin/pkg-config", "#!/bin/sh\n")
        self.pretend_installed(EXAMPLE_PACKAGES)

    def write(self, name: str, text: str) -> None:
        path = self.root / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        path.chmod(0o755)

    def pretend_installed(self, packages: str) -> None:
        self.write("bin/dpkg-query", f"#!/bin/sh\nprintf 'installed:%s\\n' {packages}\n")

    def script(self, name: str, *arguments: str) -> tuple[int, str, str]:
        done = subprocess.run(
            [self.root / "scripts" / name, *arguments], cwd="/", capture_output=True, text=True,
            env={"PATH": f"{self.root}/bin:{os.environ['PATH']}", "NINJA_STATUS": "%p: "},
            check=False,
        )
        return done.returncode, done.stdout, done.stderr

    def assert_shows_only_what_is_wrong(self, *command: str) -> None:
        self.script(*command)
        self.assertEqual(self.script(*command), (0, "ran\n", ""))
        self.write("examples/lecture1.c", PROGRAM.replace("==", "="))
        status, output, errors = self.script(*command)
        self.assertEqual((status, output), (0, "ran\n"))
        self.assertRegex(errors, r"lecture1\.c:6:\d+: warning: .*\n.*if \(score = 100\)")
        self.assertNotIn("Linking", errors)
        self.write("examples/lecture1.c", PROGRAM.replace("100;", "100"))
        status, output, errors = self.script(*command)
        self.assertEqual((status, output), (1, ""), "the old program must not run")
        self.assertIn("error", errors)
        self.write("examples/lecture1.c", PROGRAM)
        self.assertEqual(self.script(*command), (0, "ran\n", ""))

    def test_play_shows_warnings_and_is_otherwise_quiet(self) -> None:
        self.pretend_installed(f"$(bash -c '. \"{ROOT}/scripts/common.sh\"; echo ${{play_packages[@]}}')")
        self.assert_shows_only_what_is_wrong("play")

    def test_example_shows_warnings_and_is_otherwise_quiet(self) -> None:
        self.assert_shows_only_what_is_wrong("example", "1")

    def test_every_script_answers_help_without_installing_or_building(self) -> None:
        pass_it_on = {"play", "bench-play"}  # to the program that they build
        needs_pillow = {"make-art"}
        names = {path.name for path in (ROOT / "scripts").iterdir() if path.is_file() and not path.suffix}
        self.assertIn("balance", names)
        shutil.copytree(ROOT / "exercises", self.root / "exercises")
        for name in sorted(names - pass_it_on - needs_pillow):
            with self.subTest(name):
                status, output, errors = self.script(name, "--help")
                self.assertEqual((status, errors), (0, ""))
                self.assertIn(f"scripts/{name}", output)
                self.assertNotIn("shellcheck", output)
        self.assertFalse((self.root / "bin/apt-get.log").exists())
        self.assertFalse((self.root / "build").exists())

    def test_example_installs_only_what_is_missing(self) -> None:
        log = self.root / "bin/apt-get.log"
        self.script("example", "1")
        self.assertFalse(log.exists())
        self.pretend_installed(EXAMPLE_PACKAGES.replace("libsdl2-mixer-dev", ""))
        self.script("example", "1")
        self.assertRegex(log.read_text(), r"install --no-install-recommends libsdl2-mixer-dev\n\Z")

    def test_example_takes_a_number_or_a_name_and_lists_them_otherwise(self) -> None:
        for name in ("lecture1", "examples/lecture1.c"):
            self.assertEqual(self.script("example", name), (0, "ran\n", ""))
        for arguments in ((), ("6",), ("",), ("*",), ("1", "2")):
            status, output, errors = self.script("example", *arguments)
            self.assertEqual((status, output), (2, ""))
            self.assertIn("  1  a tiny one\n", errors)


if __name__ == "__main__":
    unittest.main()
