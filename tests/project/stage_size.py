"""A release takes under 20 MiB, however it is installed. .ci/run runs this, as it builds one."""

import tempfile
import unittest
from pathlib import Path

from builds import ROOT, run

SIZE_LIMIT_BYTES = 20 * 1024 * 1024


class Size(unittest.TestCase):
    packages: list[str]

    @classmethod
    def setUpClass(cls) -> None:
        quicker = "CPACK_DEBIAN_COMPRESSION_TYPE=gzip"
        cls.packages = run(ROOT / "scripts/package", "-D", quicker).splitlines()

    def assert_small(self, what: str, size: int) -> None:
        print(f"{what}: {size / 1024 / 1024:.1f} MiB")
        self.assertLess(size, SIZE_LIMIT_BYTES)

    def test_installed_from_source(self) -> None:
        prefix = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run("cmake", "--install", ROOT / "build/release", "--prefix", prefix)
        self.assertTrue((prefix / "bin/bumper-bears").is_file())
        self.assert_small("cmake --install", sum(path.stat().st_size for path in prefix.rglob("*")))

    def test_installed_from_the_deb(self) -> None:
        (package,) = (name for name in self.packages if name.endswith(".deb"))
        size_kib = int(run("dpkg-deb", "--field", package, "Installed-Size"))
        self.assert_small("The .deb", size_kib * 1024)


if __name__ == "__main__":
    unittest.main()
