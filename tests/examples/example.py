"""Builds an example, perhaps edited, with spy.c, and compares it with its lesson. See trace.h."""

import functools
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LABS = Path(os.environ.get("BUMPER_LABS", ROOT / "build/debug/tests/examples"))
PATIENCE_SECONDS = 60.0  # only a failing test waits this long
NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

Edits = dict[str, str]  # each piece of the source, and what a student changes it to
Trace = list[list[str]]  # the lines of each tick

_scratch = tempfile.TemporaryDirectory()


def run(*command: object, text_in: str = "", **environment: str) -> str:
    done = subprocess.run(
        [str(word) for word in command], cwd=ROOT, env=os.environ | NO_DEVICES | environment,
        input=text_in, capture_output=True, text=True, timeout=PATIENCE_SECONDS, check=False,
    )
    assert done.returncode == 0, f"{command[0]} ended with {done.returncode}:\n{done.stderr}"
    return done.stdout


@functools.cache
def _compiler() -> list[str]:
    """SDL's header reads in a fraction of the time without the processor's intrinsics."""
    flags = shlex.split(run("pkg-config", "--cflags", "sdl2"))
    return ["cc", "-std=c11", "-DSDL_DISABLE_IMMINTRIN_H", *flags]


@functools.cache
def _spy() -> list[object]:
    objects = [Path(_scratch.name, f"{name}.o") for name in ("spy", "trace")]
    for each in objects:
        run(*_compiler(), "-c", f"tests/examples/{each.stem}.c", "-o", each)
    return [*objects, *shlex.split(run("pkg-config", "--libs", "SDL2_image", "SDL2_mixer")), "-lm"]


@functools.cache
def _spied(source: str) -> Path:
    program = Path(tempfile.mkdtemp(dir=_scratch.name), "example")
    run(*_compiler(), "-include", "tests/examples/mixer_calls.h", "-xc", "-", "-xnone", *_spy(),
        "-o", program, text_in=source)
    return program


def _split(text: str) -> Trace:
    return [f"tick {tick}".splitlines() for tick in f"\n{text}".split("\ntick ")[1:]]


@functools.cache
def _lab_text(lecture: int, arguments: tuple[int, ...]) -> str:
    return run(LABS / f"lab{lecture}", *arguments)


def tick_line(tick: int, across: int = 0, down: int = 0, x: int = 0, click: bool = False) -> str:
    return f"tick {tick}: arrows {across},{down} pointer {x},0 space 0 click {click:d}"


def idle(ticks: int) -> Trace:
    return [[tick_line(tick)] for tick in range(ticks + 1)]


def lines_with(words: str, tick: list[str]) -> list[str]:
    return [line for line in tick if words in line]


def ticks_with(words: str, trace: Trace) -> list[int]:
    return [number for number, tick in enumerate(trace) if lines_with(words, tick)]


class ExampleTest(unittest.TestCase):
    lecture: int

    def lab(self, *arguments: int) -> Trace:
        return _split(_lab_text(self.lecture, arguments))

    def play(self, inputs: Trace, edits: Edits | None = None, frame_ms: int = 0) -> Trace:
        """What the example does, given the input of this trace."""
        source = (ROOT / f"examples/lecture{self.lecture}.c").read_text(encoding="utf-8")
        for old, new in (edits or {}).items():
            self.assertIn(old, source)
            source = source.replace(old, new, 1)
        text_in = "".join(f"{tick[0]}\n" for tick in inputs)
        return _split(run(_spied(source), text_in=text_in, SPY_FRAME_MS=str(frame_ms)))

    def assert_follows(self, lab: Trace, edits: Edits | None = None) -> None:
        for played, taught in zip(self.play(lab, edits), lab, strict=True):
            self.assertEqual(played, taught, f"the example leaves the Lab on {taught[0]}")

    def assert_noticed(self, lab: Trace, slips: Edits, edits: Edits | None = None) -> None:
        """Each slip by itself makes the example differ from a trace that it otherwise follows."""
        self.assert_follows(lab, edits)
        for old, new in slips.items():
            with self.subTest(new):
                self.assertTrue(self.play(lab, (edits or {}) | {old: new}) != lab, "not noticed")

    def assert_keeps_time_on_a_slow_computer(self, lab: Trace) -> None:
        """At 20 frames a second, every third tick is drawn, just as the Lab has it."""
        slow = self.play(lab, frame_ms=50)
        drawn = ticks_with("clear", slow)
        self.assertEqual(drawn, list(range(0, len(lab), 3)))
        for tick in drawn:
            self.assertEqual(lines_with("picture", slow[tick]), lines_with("picture", lab[tick]))
