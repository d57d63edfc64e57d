"""A replay ends on the same hash whichever compiler and optimiser built the rules.

.ci/run runs this, as it builds the rules four times.
"""

import re
import unittest
from pathlib import Path

from builds import BUILDS, ROOT, make, run


class Determinism(unittest.TestCase):
    replayers: dict[str, Path]

    @classmethod
    def setUpClass(cls) -> None:
        cls.replayers = {build.name: make(build) / "tests/replayer" for build in BUILDS}

    def assert_ends_alike(self, replay: str) -> None:
        endings = {name: run(path, "play", text_in=replay) for name, path in self.replayers.items()}
        self.assertRegex(endings["gcc-O3"], r"^ticks=[1-9]\d* hash=[0-9a-f]{16}$")
        self.assertEqual(len(set(endings.values())), 1, endings)

    def test_every_mode_and_lesson_replays_alike_in_every_build(self) -> None:
        recorder = self.replayers["gcc-O3"]
        modes = [line.split() for line in run(recorder, "list").splitlines()]
        self.assertIn("bears", [game for game, _ in modes])
        for game, mode in modes:
            for bot in ("random", "skilled"):
                with self.subTest(game=game, mode=mode, bot=bot):
                    self.assert_ends_alike(run(recorder, "record", game, mode, bot))

    def test_the_replay_of_every_level_plays_to_its_hashes_in_every_build(self) -> None:
        """A mode's first seconds show none of what its later levels bring."""
        replays = sorted((ROOT / "tests/replays").glob("*.replay"))
        self.assertTrue(replays)
        for path in replays:
            with self.subTest(path.name):
                self.assert_ends_alike(path.read_text(encoding="utf-8"))

    def test_a_replay_that_diverges_fails_at_its_first_checkpoint(self) -> None:
        replayer = self.replayers["gcc-O3"]
        game, mode = run(replayer, "list").split()[:2]
        replay = run(replayer, "record", game, mode, "random")
        other_seed, changes = re.subn(r"(?m)^(seed\W+)7$", r"\g<1>8", replay)
        self.assertEqual(changes, 1)
        with self.assertRaisesRegex(AssertionError, r"differs on tick 60\n"):
            run(replayer, "play", text_in=other_seed)


if __name__ == "__main__":
    unittest.main()
