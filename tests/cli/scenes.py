"""Playing an exercise's scene on an answer that a test has made. Students' own files are not read."""

from pathlib import Path

from product import EXECUTABLE, ProductTest

ROOT = Path(__file__).resolve().parents[2]
PLAY = ROOT / "exercises/scenes/play"
BUILD = {"BUMPER_SCENES_BUILD": str(EXECUTABLE.parents[1])}
SOLUTIONS = ROOT / "exercises/solutions"


def make_answer(test: ProductTest, name: str, body: str) -> Path:
    """In the body, TYPE is what the function returns, and `solution` is a right one to call."""
    source = (SOLUTIONS / f"{name}.c").read_text(encoding="utf-8")
    head = next(line for line in source.splitlines() if f" {name}(" in line and line[0].isalpha())
    includes = "".join(f"#include <{header}.h>\n" for header in ("limits", "stdio", "stdlib"))
    solution = source.replace(f" {name}(", " solution(")
    function = f"{head}\n{{\n{body.replace('TYPE', head.split()[0])}\n}}\n"
    return test.write(f"{name}.c", includes + solution + function)
