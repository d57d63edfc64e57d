"""The manual names only files and functions that exist, and its example game works."""

import re
import tempfile
import unittest
from pathlib import Path

from builds import PLAIN, ROOT, make, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PATH = re.compile(r"`((?:src|include|tests|scripts|assets|bench|exercises|cmake)/[\w./-]+)`")
FUNCTION = re.compile(r"`([a-z][a-z0-9]*(?:_[a-z0-9]+)+)`")


def faults_in(text: str, folder: Path) -> list[str]:
    """A function in a table must be in one of the C files named on its row."""
    faults = [path for path in PATH.findall(text) if not (ROOT / path).exists()]
    for target in re.findall(r"\]\((?!http)([^)#]+)", text):
        if not (folder / target).exists():
            faults.append(target)
    for row in re.findall(r"(?m)^\|.*", text):
        files = [ROOT / path for path in PATH.findall(row) if path.endswith((".c", ".h"))]
        source = "".join(file.read_text(encoding="utf-8") for file in files if file.exists())
        if source:
            faults += [name for name in FUNCTION.findall(row) if not re.search(rf"\b{name}\b", source)]
    return faults


class Docs(unittest.TestCase):
    def test_every_named_file_and_function_exists(self) -> None:
        self.assertIn(ROOT / "docs/lectures.md", PAGES)
        for page in PAGES:
            with self.subTest(page=page.name):
                self.assertEqual(faults_in(page.read_text(encoding="utf-8"), page.parent), [])

    def test_one_that_has_gone_is_noticed(self) -> None:
        text = "| `box_overlaps`, `box_overlap` | `src/collide/box.c` |\n`src/gone.c` [a](gone.md)"
        self.assertEqual(faults_in(text, ROOT), ["src/gone.c", "gone.md", "box_overlap"])

    def test_following_the_steps_adds_a_game(self) -> None:
        page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
        header, source = re.findall(r"(?s)```c\n(.*?)```", page)
        catalog = (ROOT / "src/app/catalog.c").read_text(encoding="utf-8")
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "games/tag").mkdir(parents=True)
            (folder / "games/tag/tag.h").write_text(header)
            (folder / "games/tag/tag.c").write_text(source)
            (folder / "catalog.c").write_text(
                '#include "games/tag/tag.h"\n' + catalog.replace("GAMES[] = {", "GAMES[] = {&TAG_GAME,")
            )
            run(
                "gcc", "-std=c11", "-Wall", "-Werror", "-o", folder / "replayer",
                f"-I{folder}", f"-I{ROOT}/include", f"-I{ROOT}/src",
                folder / "games/tag/tag.c", folder / "catalog.c", ROOT / "tests/project/replayer.c",
                make(PLAIN) / "libpure.a", "-lutf8proc", "-lm",
            )
            replay = run(folder / "replayer", "record", "tag", "classic", "random")
            self.assertRegex(run(folder / "replayer", "play", text_in=replay), "^ticks=1200 ")
            clicked = replay.replace("[inputs]", "[inputs]\n1 = 1 640 396 0 0 1 1")
            with self.assertRaisesRegex(AssertionError, "differs on tick 60"):
                run(folder / "replayer", "play", text_in=clicked)


if __name__ == "__main__":
    unittest.main()
