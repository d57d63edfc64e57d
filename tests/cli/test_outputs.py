"""--record and --screenshot destroy nothing, and no pipe keeps the game waiting for ever."""

import os
import resource
import subprocess
import unittest
from pathlib import Path

from product import EXECUTABLE, PATIENCE_SECONDS, Argument, ProductTest

PLAY = ("--game", "bears", "--headless", "--ticks", "5")
SIGNATURES = {"--record": b"[replay]", "--screenshot": b"\x89PNG"}


class Outputs(ProductTest):
    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refuse(self, cause: str, *arguments: Argument) -> None:
        """No summary is printed, so the refusal came before the game."""
        before = self.files()
        result = self.run_game(*arguments, status=1)
        self.assert_one_error(result, cause)
        self.assertEqual(result.output, "")
        self.assertEqual(self.files(), before)

    def shell(self, script: str) -> str:
        """Runs a script in which `play` plays five ticks."""
        return subprocess.run(
            ["bash", "-ec", f'play() {{ "$0" {" ".join(PLAY)} "$@"; }}; {script}', EXECUTABLE],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=True,
        ).stdout

    def test_a_bad_path_is_refused_before_the_game(self) -> None:
        self.write("locked", "").chmod(0o444)
        (self.folder / "loop").symlink_to("loop")
        causes = {
            "absent/file": "No such file",
            "absent/": "No such file",
            "home": "Is a directory",
            "locked": "read-only",
            "locked/file": "Not a directory",
            "loop": "symbolic links",
            "x" * 300: "too long",
        }
        for option in SIGNATURES:
            for path, cause in causes.items():
                with self.subTest(option=option, path=path):
                    self.refuse(cause, *PLAY, option, path)

    def test_a_file_of_another_kind_is_never_replaced(self) -> None:
        self.run_game(*PLAY, "--record", "game", "--screenshot", "shot")
        self.write("progress.ini", "[progress]\nformat = 1\n")
        self.write("notes", "A replay starts like this:\n[replay]\nformat = 2\n")
        for path in (self.level(bears=3), "progress.ini", "notes", "shot"):
            self.refuse("not a replay", *PLAY, "--record", path)
        for path in ("notes", "game"):
            self.refuse("not a PNG", *PLAY, "--screenshot", path)

    def test_one_file_has_one_use_under_any_name(self) -> None:
        self.run_game(*PLAY, "--record", "game")
        (self.folder / "soft").symlink_to("game")
        (self.folder / "hard").hardlink_to(self.folder / "game")
        (self.folder / "ahead").symlink_to("new")
        for path in ("game", "home/../game", "soft", "hard"):
            self.refuse("--replay reads", "--headless", "--replay", "game", "--record", path)
        for path in ("new", "home/../new", "ahead"):
            self.refuse("--record writes", *PLAY, "--record", "new", "--screenshot", path)
        self.refuse("level is read", *PLAY, "--level", self.level(bears=3), "--record", "level.ini")

    def test_its_own_kind_is_replaced_through_a_link_and_keeps_its_permissions(self) -> None:
        for option, signature in SIGNATURES.items():
            with self.subTest(option):
                link = self.home / option
                link.symlink_to(f"../real{option}")
                self.run_game(*PLAY, option, link)
                first = link.read_bytes()
                link.chmod(0o600)
                self.run_game(*PLAY, "--seed", 2, option, link)
                self.assertTrue(link.is_symlink())
                self.assertTrue(link.read_bytes().startswith(signature))
                self.assertNotEqual(link.read_bytes(), first)
                self.assertEqual(link.stat().st_mode & 0o777, 0o600)

    def test_a_replay_saved_by_an_editor_is_still_a_replay(self) -> None:
        path = self.write("game", "\ufeff; my best\r\n\r\n  [Replay]\r\nformat = 1\r\n")
        self.run_game(*PLAY, "--record", path)
        self.assertIn("[inputs]", path.read_text(encoding="utf-8"))

    def test_a_write_that_runs_out_of_room_leaves_the_old_file(self) -> None:
        self.run_game(*PLAY, "--record", "record.out", "--screenshot", "screenshot.out")
        before = self.files()
        for option in SIGNATURES:
            done = subprocess.run(
                [EXECUTABLE, *PLAY, "--seed", "2", option, f"{option[2:]}.out"],
                cwd=self.folder,
                env=self.environment,
                capture_output=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
                timeout=PATIENCE_SECONDS,
                check=False,
            )
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"File too large", done.stderr)
            self.assertEqual(self.files(), before)

    def test_devices_and_pipes_are_written_to(self) -> None:
        self.run_game(*PLAY, "--record", "/dev/null", "--screenshot", "/dev/null")
        self.assertIn("[inputs]", self.run_game(*PLAY, "--record", "/dev/stdout").output)
        self.assertIn("[inputs]", self.shell("mkfifo pipe; cat pipe & play --record pipe; wait"))
        log = self.shell("echo kept > log; play --record /dev/stdout >> log; cat log")
        self.assertRegex(log, r"\Akept\ngame=bears .*\n\[replay\]")

    def test_a_pipe_with_nobody_at_the_other_end_is_refused(self) -> None:
        os.mkfifo(self.folder / "pipe")
        self.refuse("nothing is writing", *PLAY, "--level", "pipe")
        self.refuse("nothing is reading", *PLAY, "--record", "pipe")

    def test_a_pipe_with_a_slow_writer_is_read(self) -> None:
        self.level(bears=3)
        expected = self.shell("play --level level.ini")
        self.assertEqual(self.shell("cat level.ini | play --level /dev/stdin"), expected)
        self.assertEqual(self.shell("play --level <(sleep 2.5; cat level.ini)"), expected)


if __name__ == "__main__":
    unittest.main()
