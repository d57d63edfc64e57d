"""Runs a game in a window of its own, with the probe, and prints tables of what the probe saw."""

import math
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import years

START_LIMIT_SECONDS = 30.0


@dataclass(frozen=True)
class Mark:
    """A line of the probe's log."""

    seconds: float
    cpu_seconds: float
    what: str


@dataclass(frozen=True)
class Bench:
    build: Path
    display: str
    size: tuple[int, int]
    seconds: float


@dataclass
class Running:
    """A game in its window."""

    process: subprocess.Popen[bytes]
    home: Path
    environment: dict[str, str]
    started: float
    window: str = ""

    def xdotool(self, words: str) -> str:
        return subprocess.check_output(["xdotool", *words.split()], env=self.environment, text=True)

    def press(self, keys: str, pause_seconds: float = 0.15) -> None:
        for key in keys.split():
            self.xdotool(f"key {key} sleep {pause_seconds}")

    def marks(self) -> list[Mark]:
        if self.process.poll() is not None:
            said = (self.home / "output").read_text()
            raise SystemExit(f"{self.process.args!r} ended with {self.process.returncode}\n{said}")
        lines = (self.home / "probe").read_text().split("\n")[:-1]
        fields = (line.split(" ", 2) for line in lines)
        return [Mark(float(at), float(cpu), what) for at, cpu, what in fields]

    def shown(self) -> list[float]:
        return [mark.seconds for mark in self.marks() if mark.what == "shown"]

    def cpu_seconds(self) -> float:
        """Of every thread, to the nanosecond."""
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def cpu_percent(self, seconds: float) -> float:
        cpu, start = self.cpu_seconds(), time.monotonic()
        time.sleep(seconds)
        return 100 * (self.cpu_seconds() - cpu) / (time.monotonic() - start)

    def peak_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def frame_ends(self, since: float) -> list[Mark]:
        """Each frame ends where the next begins."""
        return [mark for mark in self.marks() if mark.seconds >= since and mark.what == "begun"]


@contextmanager
def own_display(size: tuple[int, int]) -> Iterator[str]:
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise SystemExit("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def launch(
    bench: Bench, program: Path, arguments: list[str], full_home: bool = False
) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as home:
        if full_home:
            years.fill(program, Path(home, ".local/share/bumper-bears"))
        Path(home, "probe").touch()
        plain = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": bench.display}
        probed = plain | {
            "SDL_AUDIODRIVER": "dummy",
            "LD_PRELOAD": str(bench.build / "play_probe.so"),
            "PROBE_LOG": f"{home}/probe",
        }
        started = time.monotonic()
        with open(f"{home}/output", "wb") as output:
            process = subprocess.Popen(
                [program, *arguments], env=probed, stdout=output, stderr=output
            )
        try:
            game = Running(process, Path(home), plain, started)
            while not game.shown():
                if time.monotonic() > started + START_LIMIT_SECONDS:
                    raise SystemExit(f"{program} showed nothing")
                time.sleep(0.05)
            game.window = game.xdotool(f"search --onlyvisible --pid {process.pid}").split()[-1]
            game.xdotool(f"windowfocus {game.window}")
            yield game
        finally:
            process.kill()
            process.wait()


@contextmanager
def launch_ours(bench: Bench, arguments: list[str], full_home: bool = False) -> Iterator[Running]:
    with launch(bench, bench.build / "bumper-bears", arguments, full_home) as game:
        if bench.size != (1280, 720):
            width, height = bench.size
            game.xdotool(f"windowmove {game.window} 0 0 windowsize {game.window} {width} {height}")
            time.sleep(1.0)
        yield game


def point_at(bench: Bench, x: int, y: int) -> str:
    return f"mousemove {x * bench.size[0] // 1280} {y * bench.size[1] // 720} sleep 0.2"


def click_at(bench: Bench, x: int, y: int) -> str:
    return f"{point_at(bench, x, y)} click 1 sleep 0.6"


def work_cells(ends: list[Mark]) -> list[str]:
    work_ms = sorted(1000 * (b.cpu_seconds - a.cpu_seconds) for a, b in zip(ends, ends[1:]))
    return [f"{work_ms[math.ceil(0.99 * len(work_ms)) - 1]:.1f} ms", f"{work_ms[-1]:.1f} ms"]


def longest_frame_ms(game: Running, since: float) -> float:
    """By the clock, so that waiting for the disk counts."""
    marks = [m for m in game.marks() if m.seconds >= since and m.what in ("begun", "sleep")]
    return max(1000 * (b.seconds - a.seconds) for a, b in zip(marks, marks[1:]) if a.what == "begun")


def rate_cell(ends: list[Mark]) -> str:
    return f"{(len(ends) - 1) / (ends[-1].seconds - ends[0].seconds):.0f}"


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|" + "---|" * len(cells))
