"""`cmake --install` gives a whole game that can be moved, with valid desktop files.

CPack's two packages hold the same game. stage_size.py weighs a release.
"""

import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from builds import FOLDER, ROOT, run

sys.path.append(str(ROOT / "tests/cli"))

from product import ProductTest

BUILD = FOLDER.parents[1]
GAMES = ("bears", "bubbles", "invaders", "bread", "stampede")
OPTION = re.compile(r"--[a-z]+(?:-[a-z]+)*")


def development_files(folder: Path) -> list[str]:
    return [path.name for path in folder.rglob("*") if re.search(r"collide|\.h$", path.name)]


class Install(ProductTest):
    prefix: Path
    game: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        run("cmake", "--install", BUILD, "--strip", "--prefix", folder / "first place")
        cls.prefix = (folder / "first place").rename(folder / "Zoë's games")
        cls.game = cls.prefix / "bin/bumper-bears"

    def test_every_game_draws_after_a_move_and_through_a_link(self) -> None:
        link = self.home / "play"
        link.symlink_to(self.game)
        for game in GAMES:
            with self.subTest(game):
                shot = self.folder / f"{game}.png"
                self.run_game(
                    "--game", game, "--headless", "--ticks", 2, "--screenshot", shot, executable=link
                )
                self.assertGreater(shot.stat().st_size, 10_000)

    def test_it_looks_for_its_assets_in_one_place_only(self) -> None:
        (self.folder / "bin").mkdir()
        alone = Path(shutil.copy(self.game, self.folder / "bin"))
        (self.folder / "assets").symlink_to(self.prefix / "share/bumper-bears")
        result = self.run_game("--headless", "--screenshot", "a.png", status=1, executable=alone)
        self.assert_one_error(result, f"{self.folder}/bin/../share/bumper-bears/", "No such file")

    def test_the_collision_library_comes_only_when_asked_for_and_then_alone(self) -> None:
        self.assertEqual(development_files(self.prefix), [])
        run("cmake", "--install", BUILD, "--component", "collide", "--prefix", self.folder)
        self.assertIn("libcollide.a", development_files(self.folder))
        self.assertEqual(list(self.folder.rglob("bumper-bears*")), [])

    def test_the_game_and_each_font_have_a_licence(self) -> None:
        documents = self.prefix / "share/doc/bumper-bears"
        for name, words in (
            ("copyright", "MIT License"),
            ("round-font-licence.txt", "Open Font License"),
            ("mono-font-licence.txt", "Bitstream"),
            ("fallback-font-licence.txt", "Bitstream"),
        ):
            self.assertIn(words, (documents / name).read_text(encoding="utf-8"))

    def test_the_desktop_entry_is_valid_and_names_what_is_installed(self) -> None:
        entry = self.prefix / "share/applications/bumper-bears.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        fields = dict(re.findall(r"(?m)^(\w+)=(.*)", entry.read_text(encoding="utf-8")))
        self.assertEqual(fields["Exec"], self.game.name)
        icon = self.prefix / f"share/icons/hicolor/256x256/apps/{fields['Icon']}.png"
        self.assertEqual(icon.read_bytes()[16:24], (256).to_bytes(4, "big") * 2)

    def test_the_appstream_metadata_is_valid(self) -> None:
        (metadata,) = (self.prefix / "share/metainfo").iterdir()
        run("appstreamcli", "validate", "--no-net", metadata)
        version = self.run_game("--version", executable=self.game).output.split()[1]
        self.assertIn(f'<release version="{version}"', metadata.read_text(encoding="utf-8"))

    def test_the_man_page_has_an_entry_for_each_option_in_help_and_no_other(self) -> None:
        page = (self.prefix / "share/man/man6/bumper-bears.6").read_text(encoding="utf-8")
        entries = " ".join(re.findall(r"(?m)^\.TP\n(.*)", page)).replace("\\-", "-")
        in_help = set(OPTION.findall(self.run_game("--help", executable=self.game).output))
        self.assertIn("--game", in_help)
        self.assertEqual(set(OPTION.findall(entries)), in_help)


class Packages(ProductTest):
    def pack(self, generator: str, pattern: str) -> Path:
        run(
            "cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", self.folder,
            "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip",  # quicker
        )
        (package,) = self.folder.glob(pattern)
        return package

    def assert_draws(self, game: Path) -> None:
        self.run_game("--headless", "--ticks", 2, "--screenshot", "shot.png", executable=game)
        self.assertGreater((self.folder / "shot.png").stat().st_size, 10_000)

    def test_the_archive_runs_where_it_is_unpacked(self) -> None:
        run("tar", "-C", self.home, "-xf", self.pack("TGZ", "*.tar.gz"))
        (top,) = self.home.iterdir()
        self.assert_draws(top / "bin/bumper-bears")
        self.assertEqual(development_files(top), [])

    @unittest.skipUnless(Path("/etc/debian_version").exists(), "needs Debian's packages")
    def test_the_deb_names_its_libraries_and_runs(self) -> None:
        package = self.pack("DEB", "*.deb")
        needs = run("dpkg-deb", "--field", package, "Depends")
        for library in ("utf8proc", "sdl2-2.0", "sdl2-image", "sdl2-mixer", "sdl2-ttf"):
            self.assertIn(f"lib{library}", needs)
        run("dpkg-deb", "--extract", package, self.home)
        self.assert_draws(self.home / "usr/games/bumper-bears")
        self.assertEqual(development_files(self.home), [])


class Warnings(unittest.TestCase):
    def test_in_ci_they_stop_the_tests_but_never_a_release(self) -> None:
        show = 'source "$0"; quietly() { echo "$@"; }; CI=true configure "$1"'
        for preset, are_errors in (("debug", True), ("release", False)):
            with self.subTest(preset):
                command = run("bash", "-c", show, ROOT / "scripts/common.sh", preset)
                self.assertEqual("-DBUMPER_WERROR=ON" in command, are_errors)


if __name__ == "__main__":
    unittest.main()
