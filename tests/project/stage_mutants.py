"""The exercises' cases catch every one-token slip. .ci/run runs this, as it compiles hundreds."""

import os
import unittest
from concurrent.futures import ThreadPoolExecutor

from answers import EQUIVALENT, SOLUTIONS, mutants
from test_exercises import CheckerTest


class Mutants(CheckerTest):
    def test_every_mutant_fails_or_is_equivalent(self):
        every = [(name, *mutant) for name in SOLUTIONS for mutant in mutants(name)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            verdicts = list(pool.map(lambda each: self.check(each[0], each[2])[0], every))
        passed = [line for (_, line, _), verdict in zip(every, verdicts) if verdict == "right"]
        self.assertCountEqual(passed, EQUIVALENT)
        self.assertGreater(verdicts.count("wrong"), 0.8 * len(every))


if __name__ == "__main__":
    unittest.main()
