"""The collision library can be taken home in each way that docs/collide.md gives.

The commands, the CMake lines and the programs are read from that page.
"""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from builds import ROOT, run

PAGE = (ROOT / "docs/collide.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?s)```c\n(.*?)```\n\n```text\n(.*?)```", PAGE)
FROM_CHECKOUT, FROM_PACKAGE = re.findall(r"(?s)```cmake\n(.*?)```", PAGE)
INSTALL, WITH_PKG_CONFIG = re.findall(r"(?s)```sh\n(.*?)```", PAGE)
FETCHED = """include(FetchContent)
FetchContent_Declare(bears SOURCE_DIR "${CMAKE_SOURCE_DIR}/bumper-bears")
FetchContent_MakeAvailable(bears)
target_link_libraries(my_game PRIVATE collide::collide)
"""
HEADERS = [*sorted(f"collide/{path.name}" for path in ROOT.glob("include/collide/*.h")), "core/vec2.h"]
COMPILERS = (
    ("C", "gcc", "-std=c11", "-xc"),
    ("CXX", "g++", "-std=c++11", "-xc++"),
)
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Werror")
# With these, CMake finds no library, header or program that a project asks for.
NOTHING_INSTALLED = [
    "-DCMAKE_FIND_ROOT_PATH=/nonexistent", "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON",
    *(f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("LIBRARY", "INCLUDE", "PACKAGE")),
]


def copy_checkout(folder: Path) -> Path:
    """Links to the checkout's files, so that a build made there stays out of the real one."""
    folder.mkdir()
    for path in ROOT.iterdir():
        if path.name != "build":
            (folder / path.name).symlink_to(path)
    return folder


def in_language(language: str, source: str) -> str:
    if language == "CXX":
        return re.sub(r"<(collide|core)/\w+\.h>", "<collide/collide.h>", source)
    return source


def symbols(*options: object) -> set[str]:
    return set(run("nm", "--format=just-symbols", *options).split())


class Project(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.build = self.folder / "build"

    def configure(self, lines: str, *options: object, language: str = "C") -> None:
        """A project whose my_game is the page's last example."""
        source = {"C": "main.c", "CXX": "main.cpp"}[language]
        (self.folder / source).write_text(in_language(language, EXAMPLES[-1][0]))
        (self.folder / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.21)\nproject(mine {language})\n"
            f"add_executable(my_game {source})\n{lines}"
        )
        run("cmake", "-S", self.folder, "-B", self.build, "-GNinja", *options)

    def assert_builds_and_runs(self) -> None:
        run("cmake", "--build", self.build)
        self.assertEqual(run(self.build / "my_game"), EXAMPLES[-1][1])


class Installed(Project):
    prefix: Path
    archive: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        checkout = copy_checkout(folder / "checkout")
        run("env", "-C", checkout, f"PREFIX={folder}/first place", "sh", "-ec", INSTALL)
        shutil.rmtree(checkout)
        cls.prefix = (folder / "first place").rename(folder / "moved")
        (cls.archive,) = cls.prefix.rglob("*.a")

    def test_each_example_prints_what_the_page_says_in_c_and_in_cpp(self) -> None:
        self.assertEqual(len(EXAMPLES), PAGE.count("```c\n"))
        program = self.folder / "example"
        for source, output in EXAMPLES:
            for language, *compiler in COMPILERS:
                with self.subTest(source.splitlines()[0], compiler=compiler[0]):
                    run(*compiler, "-", *STRICT, f"-I{self.prefix}/include", "-o", program,
                        f"-L{self.archive.parent}", "-lcollide", "-lm", text_in=in_language(language, source))
                    self.assertEqual(run(program), output)

    def test_every_header_is_installed_and_has_an_example_and_no_other_is(self) -> None:
        include = self.prefix / "include"
        installed = sorted(path.relative_to(include).as_posix() for path in include.rglob("*.*"))
        self.assertEqual(installed, HEADERS)
        self.assertEqual([name for name in HEADERS if f"#include <{name}>" not in PAGE], [])

    def test_one_header_brings_in_all_the_others(self) -> None:
        needed = run("clang++", "-xc++", "-", *STRICT, "-MMD", "-MF-", "-fsyntax-only",
                     f"-I{self.prefix}/include", text_in="#include <collide/collide.h>\n")
        self.assertEqual([name for name in HEADERS if name not in needed], [])

    def test_it_exports_just_what_its_headers_declare_and_its_prefixed_insides(self) -> None:
        text = "".join((self.prefix / "include" / name).read_text() for name in HEADERS)
        declared = set(re.findall(r"(?m)^(?!static|typedef)\w[\w *]*?(\w+)\(", text))
        exported = symbols("--extern-only", "--defined-only", self.archive)
        self.assertIn("box_overlaps", declared)
        self.assertEqual({name for name in exported if not name.startswith("collide_")}, declared)

    def test_all_of_it_goes_into_a_shared_library_with_only_libc(self) -> None:
        shared = self.folder / "libmine.so"
        run("clang", "-shared", "-o", shared, "-Wl,--no-undefined,--whole-archive", self.archive,
            "-Wl,--no-whole-archive", "-lm")
        self.assertIn("grid_find_pairs", symbols("--dynamic", "--defined-only", shared))

    def test_cmake_finds_it(self) -> None:
        self.configure(FROM_PACKAGE, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.assert_builds_and_runs()

    def test_cmake_refuses_it_for_a_later_version(self) -> None:
        with self.assertRaisesRegex(AssertionError, r'requested\s+version\s+"99"'):
            self.configure("find_package(collide 99 REQUIRED)", f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_pkg_config_finds_it(self) -> None:
        (self.folder / "main.c").write_text(EXAMPLES[-1][0])
        commands = WITH_PKG_CONFIG.replace("/lib/", f"/{self.archive.parent.name}/")
        run("env", "-C", self.folder, f"PREFIX={self.prefix}", "sh", "-ec", commands)
        self.assertEqual(run(self.folder / "my_game"), EXAMPLES[-1][1])


class InsideAnotherProject(Project):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "bumper-bears").symlink_to(ROOT)

    def command_for(self, source: str) -> list[str]:
        commands = run("ninja", "-C", self.build, "-t", "commands").splitlines()
        (command,) = (line for line in commands if line.endswith(source))
        return command.split()

    def test_it_adds_one_target_and_changes_nothing_else(self) -> None:
        cache = self.build / "CMakeCache.txt"
        self.configure("", *NOTHING_INSTALLED)
        before = set(cache.read_text().splitlines()), self.command_for("main.c")
        self.configure(FROM_CHECKOUT)
        added = set(cache.read_text().splitlines()) - before[0]
        self.assertEqual([line for line in added if re.match(r"\w+:(?!INTERNAL)", line)], [])
        (flag,) = set(self.command_for("main.c")) - set(before[1])
        self.assertRegex(flag, "^-I.*/include$")

        steps = run("ninja", "-C", self.build, "-t", "commands").splitlines()
        sources = len(list(ROOT.glob("src/collide/*.c")))
        self.assertEqual(len(steps), sources + len(["vec2.c", "archive", "main.c", "link"]))
        self.assert_builds_and_runs()
        run("cmake", "--install", self.build, "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_a_cpp_project_fetches_it(self) -> None:
        self.configure(FETCHED, *NOTHING_INSTALLED, language="CXX")
        self.assert_builds_and_runs()

    def test_the_parents_fast_maths_does_not_change_its_machine_code(self) -> None:
        for compiler in ("gcc", "clang"):
            with self.subTest(compiler):
                self.build = self.folder / compiler
                self.configure(FROM_CHECKOUT, f"-DCMAKE_C_COMPILER={compiler}")
                command = self.command_for("sweep.c")
                command = [compiler, "-O2", "-march=native", "-S", "-o-", command[-1],
                           *(word for word in command if word.startswith(("-f", "-I", "-std")))]
                reckless = [compiler, "-ffast-math", "-ffp-contract=fast", *command[1:]]
                self.assertIn("-ffp-contract=off", command)
                self.assertEqual(run(*reckless), run(*command))


class TestedAlone(Project):
    def test_it_asks_for_few_packages_and_passes_options_to_ctest(self) -> None:
        """The script runs against stand-ins that print what they were asked."""
        shutil.copy(ROOT / "scripts/test", self.folder)
        (self.folder / "common.sh").write_text(
            f'source "{ROOT}/scripts/common.sh"\n'
            'install_missing() { echo "$@"; }; build() { echo "$@"; }; exec() { echo "$@"; }\n'
        )
        packages, preset, ctest = run(self.folder / "test", "collide", "--output-junit", "a").splitlines()
        self.assertEqual(packages, "gcc libc6-dev cmake make libcmocka-dev")
        self.assertEqual(preset, "collide")
        self.assertRegex(ctest, "/build/collide .* --output-junit a$")
        self.assertEqual(run(self.folder / "test", "-R", "collide").splitlines()[1], "debug")

    def test_its_preset_has_every_test_and_the_sanitizers_without_the_games_tools(self) -> None:
        run("cmake", "-S", ROOT, "-B", self.build, "--preset", "collide",
            "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON")
        listed = re.findall(r"#\d+: collide\.(\w+)", run("ctest", "--test-dir", self.build, "-N"))
        self.assertCountEqual(listed, [path.stem[5:] for path in ROOT.glob("tests/collide/test_*.c")])
        commands = re.findall(r'"command": .*', (self.build / "compile_commands.json").read_text())
        self.assertTrue(commands and all("-fsanitize=address,undefined" in line for line in commands))


if __name__ == "__main__":
    unittest.main()
