"""However the game is stopped, its stars are kept and it can be gone on with."""

import re
import signal
import subprocess
import unittest

from harness import EXECUTABLE, PATIENCE_SECONDS, Game, WindowTest


class Stopped(WindowTest):
    def stored(self, name: str) -> bytes:
        path = self.home / "data/bumper-bears" / name
        return path.read_bytes() if path.exists() else b""

    def headless(self, *arguments: str) -> str:
        command = [str(EXECUTABLE), "--headless", *arguments]
        return subprocess.check_output(command, env=self.environment, text=True)

    def start_and_wait_for_a_save(self) -> Game:
        game = self.start("--game", "bears", "--mode", "rush", "--seed", 5)
        game.wait_until(lambda: self.stored("suspended/bears-rush-1.game"), "the first save")
        return game

    def check_resumes(self) -> None:
        """Nobody touches a key, but the pointer may be anywhere, so the replay is the reference."""
        saved = self.stored("suspended/bears-rush-1.game")
        tick = int(re.findall(rb"^tick = (\d+)$", saved, re.MULTILINE)[0])
        replay = self.folder / "resumed.replay"
        summary = self.headless("--resume", "--ticks", "50", "--record", str(replay))
        self.assertIn(f"seed=5 ticks={tick + 50} ", summary)
        self.assertEqual(summary, self.headless("--replay", str(replay)))
        self.assertEqual(saved, self.stored("suspended/bears-rush-1.game"))

    def check_signal(self, number: int, status: int) -> None:
        game = self.start_and_wait_for_a_save()
        self.assertEqual(game.stop_with(number), status)
        self.check_resumes()

    def test_sigterm(self) -> None:
        self.check_signal(signal.SIGTERM, 0)

    def test_sighup(self) -> None:
        self.check_signal(signal.SIGHUP, 0)

    def test_sigkill(self) -> None:
        self.check_signal(signal.SIGKILL, -signal.SIGKILL)

    def test_the_display_is_lost(self) -> None:
        game = self.start_and_wait_for_a_save()
        self.server.terminate()
        game.expected_status = game.process.wait(PATIENCE_SECONDS)
        self.check_resumes()

    def test_a_star_is_kept_by_a_game_that_is_killed(self) -> None:
        level = "[level]\nname = Test\npots = 3\nstars = 1 60 60\n[bears]\ncount = 60\n"
        pack = self.write("pack.ini", f"[pack]\nformat = 1\ngame = bears\ntitle = Test\n{level}")
        game = self.start("--pack", pack)
        game.mouse_down(640, 380)
        game.wait_for_event("quota")
        game.stop_with(signal.SIGKILL)
        self.assertRegex(self.stored("progress.ini"), rb"stars = 1")


if __name__ == "__main__":
    unittest.main()
