"""Running out of memory gives one line, and status 1."""

import unittest
from pathlib import Path

from product import EXECUTABLE, Argument, ProductTest


class Memory(ProductTest):
    def run_out(self, *arguments: Argument) -> None:
        if b"__asan_init" in EXECUTABLE.read_bytes():  # which cannot start under a ulimit
            self.environment["ASAN_OPTIONS"] += (
                ":allocator_may_return_null=1:max_allocation_size_mb=4:detect_leaks=0:log_path=asan"
            )
            result = self.run_game(*arguments, status=1)
        else:
            limited = ("-c", 'ulimit -d 8000; exec "$0" "$@"', EXECUTABLE, *arguments)
            result = self.run_game(*limited, status=1, executable=Path("/bin/bash"))
        self.assert_one_error(result, "out of memory")

    def test_in_a_game(self) -> None:
        self.run_out("--headless", "--mode", "stampede", "--bears", 200000, "--ticks", 1)

    def test_in_sdl(self) -> None:
        self.run_out("--headless", "--game", "bears", "--ticks", 1, "--screenshot", "shot.png")
        self.assertFalse((self.folder / "shot.png").exists())


if __name__ == "__main__":
    unittest.main()
