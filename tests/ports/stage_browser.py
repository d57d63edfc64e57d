"""Makes the web folder, lints its JavaScript, and runs the tests in browser/ in Chromium.

.ci/run runs this, once it has installed Chromium and Node.
"""

import subprocess
import unittest

from replays import ROOT

WEB = ROOT / "web"
TESTS = ROOT / "tests/ports/browser"


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=WEB, check=True)


class Browser(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")

    def test_the_javascript_is_well_typed_and_formatted(self) -> None:
        run("npm", "run", "--silent", "lint")

    def test_the_game_in_chromium(self) -> None:
        run(ROOT / "scripts/package", "web")
        for path in sorted(TESTS.glob("*.test.js")):
            with self.subTest(path.name):
                run("node", path)


if __name__ == "__main__":
    unittest.main()
