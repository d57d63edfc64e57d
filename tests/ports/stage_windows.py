"""The Windows packages, installed and played under Wine, which is like Windows but is not it.

.ci/run runs this, as it builds the game and all its libraries.
"""

import fcntl
import os
import re
import shutil
import signal
import subprocess
import unittest
import zipfile
from pathlib import Path

from replays import REPLAYS, check_replayer
from wine import BUILD, PLAYER, ROOT, WineTest, package

import screens
from harness import BLACK, CREAM, Box, Game, around
from test_journey import click_to_map, win_first_star_by_mouse

COMPILER = "x86_64-w64-mingw32-gcc-win32"
WINDOWED, IN_A_CONSOLE = 2, 3
CTRL_C = b"\x03"
SIZE_LIMIT_BYTES = 20 * 1024 * 1024
LICENSED = (
    "bumper-bears", "sdl2", "sdl2-image", "sdl2-mixer", "sdl2-ttf", "freetype", "harfbuzz",
    "utf8proc", "mingw-w64", "gcc-runtime", "nsis", "round-font", "mono-font", "fallback-font",
)
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\BumperBears"


def setUpModule() -> None:
    subprocess.run([ROOT / "scripts/package", "windows"], check=True)
    subprocess.run(["cmake", "--build", BUILD, "--target", "replayer", "--", "--quiet"], check=True)


def subsystem_of(program: Path) -> int:
    content = program.read_bytes()
    return content[int.from_bytes(content[0x3C:0x40], "little") + 0x5C]


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def is_middle_lit(game: Game) -> bool:
    """Whether the middle of the screen shows more than an empty window's black or white."""
    picture, middle = game.picture(), around(640, 450, 100)
    blank = sum(picture.count(color, middle, tolerance=0) for color in (BLACK, (255, 255, 255)))
    return blank < middle.w * middle.h // 2


class Source(unittest.TestCase):
    def test_the_c_that_only_windows_compiles_is_tidy(self) -> None:
        patterns = ("src/**/*_windows.c", "exercises/windows/*.c", "packaging/windows/*.c")
        files = [path for pattern in patterns for path in ROOT.glob(pattern)]
        flags = "--target=x86_64-w64-mingw32 -std=c11 -Wall -Iinclude -Isrc -Iexercises".split()
        flags += ["-isystem", "build/sources/libsdl2/include", "-DSDL_DISABLE_IMMINTRIN_H"]
        flags += ["-DEXERCISE=any_exercise", '-DFUNCTION_NAME="any"']
        subprocess.run(["clang-tidy", "--quiet", *files, "--", *flags], cwd=ROOT, check=True)


class Windows(WineTest):
    def test_every_stored_replay_plays_to_its_hashes(self) -> None:
        check_replayer(["wine", BUILD / "tests/replayer.exe"], self.environment)
        for replay in REPLAYS[:: len(REPLAYS) // 4]:
            self.assertEqual(self.headless("--replay", replay.path).summary["hash"], replay.hash)

    def test_the_zip_and_the_installer_hold_the_same_whole_game(self) -> None:
        with zipfile.ZipFile(package(".zip")) as archive:
            archive.extractall(self.folder / "zip")
        (unzipped,) = (self.folder / "zip").iterdir()
        installed = files_in(self.installed)
        size = sum(map(len, installed.values()))
        print(f"Installed: {size / 1024 / 1024:.1f} MiB")
        self.assertLess(size, SIZE_LIMIT_BYTES)
        del installed["uninstall.exe"]
        self.assertTrue(files_in(unzipped) == installed)
        for name in LICENSED:
            self.assertIn(b"opyright", installed[f"share/doc/bumper-bears/{name}-licence.txt"])
        self.assertEqual(subsystem_of(unzipped / "bin/bumper-bears.exe"), WINDOWED)
        self.assertEqual(subsystem_of(unzipped / "bin/bumper-bears.com"), IN_A_CONSOLE)
        for program in (unzipped / "bin/bumper-bears.exe", package("-setup.exe")):
            self.assertTrue(b'level="asInvoker"' in program.read_bytes())
            self.assertTrue("ProductVersion".encode("utf-16-le") in program.read_bytes())
        printed = self.wine(unzipped / "bin/bumper-bears.com", "--version").output
        self.assertRegex(printed, r"\Abumper-bears \d+\.\d+\.\d+\n\Z")

    def test_the_launcher_passes_on_arguments_output_and_status(self) -> None:
        self.command = ["wine", self.installed / "bin/bumper-bears.com"]
        missing = self.headless("--replay", r"C:\雪 and %PATH%\none", status=1)
        self.assert_one_error(missing, r"C:\雪 and %PATH%\none: No such file")
        self.assert_one_error(self.headless('--no"such', status=2), '--no"such')

    def test_ctrl_c_reaches_the_game_and_the_launcher_waits_for_it(self) -> None:
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        launcher = self.installed / "bin/bumper-bears.com"
        in_terminal = 'exec setsid --ctty "$@" <>"$0"'
        self.command = ["sh", "-c", in_terminal, os.ttyname(terminal), "wine", launcher]
        replay = self.folder / "a.replay"
        game = self.start("--game", "bears", "--level", self.level(bears=1), "--record", replay.name)
        game.click(300, 400)
        game.wait_for_event("pot")
        os.write(keyboard, CTRL_C)
        self.wait_for(lambda: game.process.poll() is not None, "the launcher to end")
        self.assertEqual(game.process.returncode, 0)
        self.assertTrue(replay.exists())

    def test_options_take_drives_and_backslashes(self) -> None:
        replay = rf"C:\users\{PLAYER}\雪.replay"
        play = ("--game", "bears", "--bot", "random", "--ticks", 90)
        for _ in ("made", "replaced"):
            recorded = self.headless(*play, "--record", replay, "--screenshot", r"home\é.png")
        self.assertEqual(self.headless("--replay", replay).output, recorded.output)
        self.assertEqual([path.name for path in self.home.glob("*.*")], ["é.png"])
        self.assertEqual((self.home / "é.png").read_bytes()[:8], b"\x89PNG\r\n\x1a\n")
        clash = self.headless("--replay", replay, "--record", replay.upper(), status=1)
        self.assert_one_error(clash, "cannot write to the file that --replay reads")
        missing = self.headless("--replay", r"C:\雪\none", status=1)
        self.assert_one_error(missing, r"C:\雪\none: No such file")

    def test_with_no_gpu_it_paints_without_direct3d(self) -> None:
        game = self.start()
        screens.TITLE_CARDS.wait(game)
        loaded = Path(f"/proc/{game.process.pid}/maps").read_text()
        self.assertIn("bumper-bears.exe", loaded)
        self.assertNotIn("d3d9", loaded)

    def test_a_star_is_there_after_a_restart_and_after_uninstalling(self) -> None:
        game = click_to_map(self.start())
        win_first_star_by_mouse(self, game)
        game.quit()
        game = click_to_map(self.start())
        screens.MAP_FIRST_STAR.wait(game)

        # While the game runs, an upgrade must stop and leave it whole.
        installed = files_in(self.installed)
        self.wine(package("-setup.exe"), "/S", status=2)
        self.assertTrue(files_in(self.installed) == installed)
        game.quit()
        self.check_uninstalling()

    def check_uninstalling(self) -> None:
        kept = files_in(self.saved)
        self.assertRegex(kept["progress.ini"], rb"stars = [123]")
        (shortcut,) = self.profile.glob("AppData/**/Start Menu/Programs/Bumper Bears.lnk")
        self.wine("reg", "query", LISTING)
        self.unheard("wine", self.installed / "uninstall.exe", "/S")
        self.wait_for(lambda: not self.installed.exists(), "the game's folder to go")
        self.wait_for(lambda: "Bumper" not in self.listed_programs(), "the listing to go")
        self.assertFalse(shortcut.exists())
        self.assertEqual(files_in(self.saved), kept)

    def listed_programs(self) -> str:
        return self.wine("reg", "query", r"HKCU\Software\Microsoft\Windows", "/s").output

    def test_two_copies_keep_their_own_games_and_a_kill_loses_neither(self) -> None:
        games = []
        for slot in (1, 2):
            game = self.start("--game", "bears", "--mode", "rush", "--seed", slot, in_corner=False)
            game.wait_until((self.saved / f"suspended/bears-rush-{slot}.game").exists, "a save")
            games.append(game)
        for game in games:
            game.stop_with(signal.SIGKILL)
        aside = shutil.move(self.saved / "suspended", self.folder / "aside")
        (self.saved / "suspended").mkdir()
        for slot in (1, 2):
            path = Path(shutil.copy(aside / f"bears-rush-{slot}.game", self.saved / "suspended"))
            (tick,) = re.findall(rb"(?m)^tick = (\d+)$", path.read_bytes())
            resumed = self.headless("--resume", "--ticks", 50).output
            self.assertIn(f"seed={slot} ticks={int(tick) + 50} ", resumed)
            path.unlink()

    def test_a_save_waits_for_the_lock_that_another_copy_holds(self) -> None:
        self.saved.mkdir()
        settings = self.saved / "settings.ini"
        with (self.saved / "lock").open("w") as lock:
            fcntl.lockf(lock, fcntl.LOCK_EX)  # Wine's locks are these underneath
            game = self.start("--game", "bears", "--level", self.level(bears=1))
            game.press("F11", "F11")
            game.wait_for_color(CREAM, Box(400, 70, 480, 160), at_least=12000)
            self.assertFalse(settings.exists())
        game.wait_until(settings.exists, "the settings to be saved")

    def test_the_examples_build_with_sdls_usual_flags_and_draw(self) -> None:
        # These are the flags that pkg-config gives on Windows, where SDL has its own main.
        sources, libraries = ROOT / "build/sources", BUILD / "cmake/libraries"
        folders = ("libsdl2/include", "libsdl2-image", "libsdl2-mixer/include")
        flags = [f"-I{sources / folder}" for folder in folders] + ["-DSDL_DISABLE_IMMINTRIN_H"]
        sdl_main = self.folder / "sdl_main.o"
        source = sources / "libsdl2/src/main/windows/SDL_windows_main.c"
        subprocess.run([COMPILER, *flags, "-c", source, "-o", sdl_main], check=True)
        flags += ["-Dmain=SDL_main", sdl_main, f"-L{libraries}", "-mwindows"]
        flags += "-lsdl_image -lsdl_mixer -lsdl -lwinmm -limm32 -lole32 -loleaut32".split()
        flags += "-lversion -luuid -lsetupapi".split()
        (self.folder / "assets").symlink_to(ROOT / "assets")
        for number in range(1, 6):
            program = self.folder / f"lecture{number}.exe"
            source = ROOT / f"examples/lecture{number}.c"
            command = [COMPILER, "-Wall", "-Wextra", "-Werror", source, "-o", program, *flags]
            subprocess.run(command, check=True)
            self.command, self.title = ["wine", program], f"Lecture {number}"
            game = self.start(in_corner=False)
            game.wait_until(lambda: is_middle_lit(game), "a frame")
            game.stop_with(signal.SIGKILL)
            self.wait_for(lambda: not is_middle_lit(game), "its window to go")

    def check_answer(self, name: str, answer: Path) -> str:
        done = subprocess.run(
            [ROOT / "exercises/windows/check", name, answer], capture_output=True, text=True,
            env=self.environment | {"CC": COMPILER, "LAUNCHER": "wine"}, check=False,
        )
        self.assertEqual(done.returncode, 0 if done.stdout == "right\n" else 1, done.stderr)
        return done.stdout

    def test_the_exercises_are_checked(self) -> None:
        solution = ROOT / "exercises/solutions/shield_is_hit.c"
        self.assertEqual(self.check_answer("shield_is_hit", solution), "right\n")
        for body, words in (
            ("return true;", "Came back: true"),
            ("return *(volatile int *)8;", "bad index or pointer"),
            ("return boxes_overlap(a, b) + 1;", "stack overflow"),
        ):
            source = f'#include "exercises.h"\nbool boxes_overlap(Box a, Box b) {{ {body} }}\n'
            self.assertIn(words, self.check_answer("boxes_overlap", self.write("a.c", source)))


if __name__ == "__main__":
    unittest.main()
