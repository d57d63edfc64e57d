"""Unsanitised builds of everything below platform, kept between runs and shared between tests."""

import fcntl
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path(os.environ.get("BUMPER_BUILDS", ROOT / "build/debug/tests/builds"))


class Build(NamedTuple):
    name: str
    compiler: str
    flags: str


# Unoptimised, so that every call and variable in the source is still in the object files.
PLAIN = Build("gcc-O0", "gcc", "-O0")
BUILDS = (
    PLAIN,
    Build("gcc-O3", "gcc", "-O3 -march=native"),
    Build("clang-O0", "clang", "-O0"),
    Build("clang-O3", "clang", "-O3 -march=native"),
)


def run(*command: object, text_in: str = "") -> str:
    """What the command prints. Fails the test if the command fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=text_in, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise AssertionError(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def make(build: Build) -> Path:
    """Brings the build up to date, with the project's own flags, and returns its folder."""
    folder = FOLDER / build.name
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        cache = folder / "CMakeCache.txt"
        if cache.exists() and f"INTERNAL={ROOT}\n" not in cache.read_text(encoding="utf-8"):
            cache.unlink()  # the checkout has moved
        run(
            "cmake", "-S", ROOT, "-B", folder, "-GNinja",
            "-DBUMPER_SDL=OFF", "-DBUMPER_TESTS=ON", "-DCMAKE_BUILD_TYPE=None",
            f"-DBUMPER_WERROR={os.environ.get('CI') == 'true'}",
            f"-DCMAKE_C_COMPILER={build.compiler}", f"-DCMAKE_C_FLAGS={build.flags}",
        )
        run("cmake", "--build", folder, "--target", "replayer")
    return folder
