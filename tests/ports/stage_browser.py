"""Makes the web folder, lints its JavaScript, and runs the tests in browser/ in Chromium.

.ci/run runs this, once it has installed Chromium and Node.
"""

import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from replays import ROOT

WEB = ROOT / "web"
TESTS = ROOT / "tests/ports/browser"
FILES_AT_ONCE = 2  # much of a test is waiting for the game's own clock


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=WEB, check=True)


def run_tests_in(path: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["node", path], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


class Browser(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")

    def test_the_javascript_is_well_typed_and_formatted(self) -> None:
        run("npm", "run", "--silent", "lint")

    def test_the_game_in_chromium(self) -> None:
        run(ROOT / "scripts/package", "web")
        paths = sorted(TESTS.glob("*.test.js"))
        with ThreadPoolExecutor(FILES_AT_ONCE) as pool:
            for path, done in zip(paths, pool.map(run_tests_in, paths)):
                with self.subTest(path.name):
                    print(done.stdout, flush=True)
                    self.assertEqual(done.returncode, 0)


if __name__ == "__main__":
    unittest.main()
