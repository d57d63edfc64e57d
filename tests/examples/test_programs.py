"""Every example is small and plain, and builds and runs just as its first lines say."""

import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from example import NO_DEVICES, PATIENCE_SECONDS, ROOT

EXAMPLES = sorted((ROOT / "examples").glob("lecture*.c"))
MAX_LINES = 250
HEADERS = r"<(SDL(_image|_mixer|_ttf)?|math|stdbool|stddef|stdint|stdio|stdlib|string|time)\.h>"
FORBIDDEN = {
    "a directive": rf"(?m)^\s*#(?!include {HEADERS}\s*$)",
    "a void pointer": r"\bvoid\s*(const\s*)?\*",
    "a function pointer": r"\(\s*\*[\w\s\[\]]*\)\s*\(|typedef[^;{]*\(",
}


def faults_in(source: str) -> list[str]:
    code = re.sub(r"(?s)/\*.*?\*/", "", source)
    faults = [name for name, pattern in FORBIDDEN.items() if re.search(pattern, code)]
    if len(source.splitlines()) > MAX_LINES:
        faults.append("too long")
    if re.findall(r"(?m)^\w+ ?\w* (load|main|update|draw)\(.*\)$", code) != [
        "load", "main", "update", "draw",
    ]:
        faults.append("out of order")
    if not source[source.rindex("/*") :].startswith("/* Things to try"):
        faults.append("nothing to try")
    return faults


class Limits(unittest.TestCase):
    def test_each_keeps_to_them(self) -> None:
        for example in EXAMPLES:
            with self.subTest(example.name):
                self.assertEqual(faults_in(example.read_text(encoding="utf-8")), [])

    def test_each_lecture_has_one_with_a_picture_and_a_test(self) -> None:
        self.assertEqual([each.stem for each in EXAMPLES], [f"lecture{n}" for n in range(1, 6)])
        links = re.findall(r"\]\((.+?)\)", (ROOT / "examples/README.md").read_text(encoding="utf-8"))
        self.assertEqual([link for link in links if not (ROOT / "examples" / link).exists()], [])
        for example in EXAMPLES:
            self.assertLessEqual({example.name, f"images/{example.stem}.png"}, set(links))
            self.assertTrue((ROOT / f"tests/examples/test_{example.stem}.py").exists())

    def test_a_planted_fault_is_caught(self) -> None:
        source = EXAMPLES[0].read_text(encoding="utf-8")
        for planted, fault in (
            ("#define SIZE 64\n", "a directive"),
            ("  #ifdef TEST\n", "a directive"),
            ('#include "collide/box.h"\n', "a directive"),
            ("#include <unistd.h>\n", "a directive"),
            ("void const *data;\n", "a void pointer"),
            ("int (*steps[2])(int);\n", "a function pointer"),
            ("typedef int Step(int);\n", "a function pointer"),
            ("static void draw(void)\n{}\n", "out of order"),
            ("\n" * (MAX_LINES + 1 - source.count("\n")), "too long"),
        ):
            with self.subTest(planted):
                self.assertEqual(faults_in(planted + source), [fault])
        self.assertEqual(faults_in(source + "/* The end. */"), ["nothing to try"])


class Running(unittest.TestCase):
    """In a folder that stands for the project's root, so that the real one stays clean."""

    root: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for name in ("assets", "examples"):
            (cls.root / name).symlink_to(ROOT / name)
        for example in EXAMPLES:
            (line,) = re.findall(r"(?m)^ \* +(cc .*)$", example.read_text(encoding="utf-8"))
            for command in (f"{line} -Wall -Wextra -fsyntax-only", line):
                done = subprocess.run(["sh", "-c", command], cwd=cls.root, capture_output=True,
                                      text=True, check=False)
                assert (done.returncode, done.stderr) == (0, ""), f"{command}\n{done.stderr}"

    def start(self, example: Path, folder: Path, **settings: str) -> subprocess.Popen[str]:
        environment = {"PATH": os.environ["PATH"], "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                       "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
        process = self.enterContext(subprocess.Popen(
            [self.root / example.stem], cwd=folder, env=environment | settings,
            stderr=subprocess.PIPE, text=True,
        ))
        self.addCleanup(process.kill)
        return process

    def assert_refuses(self, process: subprocess.Popen[str], words: str) -> None:
        self.assertRegex(process.communicate(timeout=PATIENCE_SECONDS)[1], words)
        self.assertEqual(process.returncode, 1)

    def test_it_draws_with_no_sound_device_and_quits_when_asked(self) -> None:
        for example in EXAMPLES:
            with self.subTest(example.name), tempfile.TemporaryDirectory() as name:
                folder = Path(name)
                (folder / "assets").symlink_to(ROOT / "assets")
                process = self.start(example, folder, SDL_VIDEODRIVER="dummy",
                                     SDL_AUDIODRIVER="none", SDL_VIDEO_DUMMY_SAVE_FRAMES="1")
                deadline = time.monotonic() + PATIENCE_SECONDS
                while len(frames := sorted(folder.glob("*.bmp"))) < 3:
                    self.assertTrue(process.poll() is None and time.monotonic() < deadline)
                    time.sleep(0.01)
                process.terminate()
                self.assertEqual(process.wait(PATIENCE_SECONDS), 0)
                self.assertGreater(len(set(frames[1].read_bytes())), 100, "no picture was drawn")

    def test_a_missing_display_is_named(self) -> None:
        for example in EXAMPLES:
            with self.subTest(example.name):
                self.assert_refuses(self.start(example, self.root), "no display")

    def test_each_missing_picture_is_named(self) -> None:
        for example in EXAMPLES:
            pictures = set(re.findall(r'"(assets/\S+\.png)"', example.read_text(encoding="utf-8")))
            self.assertTrue(pictures)
            for missing in pictures:
                with self.subTest(example.name, missing=missing), tempfile.TemporaryDirectory() as name:
                    for picture in pictures - {missing}:
                        Path(name, picture).parent.mkdir(parents=True, exist_ok=True)
                        Path(name, picture).symlink_to(ROOT / picture)
                    self.assert_refuses(self.start(example, Path(name), **NO_DEVICES), missing)


if __name__ == "__main__":
    unittest.main()
