"""Every stored replay plays to its hashes on ARM64, under qemu.

.ci/run runs this, once it has installed the tools and fetched the libraries' sources.
"""

import os
import subprocess
import unittest

from replays import ROOT, check_replayer

FOLDER = ROOT / "build/arm64"


def build_replayer() -> None:
    """At -O2, the least at which GCC would fuse multiplications and additions if it were let."""
    configure = [
        "cmake", "--fresh", "-S", ROOT, "-B", FOLDER, "-GNinja", "--log-level=WARNING",
        "-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
        "-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc", "-DCMAKE_EXE_LINKER_FLAGS=-static",
        "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_C_FLAGS=-O2", "-DBUMPER_SDL=OFF",
        f"-DBUMPER_LIBRARY_SOURCES={ROOT / 'build/sources'}",
        f"-DBUMPER_WERROR={os.environ.get('CI') == 'true'}",
    ]
    subprocess.run(configure, check=True)
    subprocess.run(["ninja", "--quiet", "-C", FOLDER, "replayer"], check=True)


class Arm64(unittest.TestCase):
    def test_every_stored_replay_plays_to_its_hashes(self) -> None:
        build_replayer()
        check_replayer(["qemu-aarch64", FOLDER / "tests/replayer"])


if __name__ == "__main__":
    unittest.main()
