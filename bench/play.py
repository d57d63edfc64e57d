"""Measures the games in a window with no GPU, beside LBreakoutHD. Run by scripts/bench-play."""

import argparse
import math
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import years

PEER = Path("/usr/games/lbreakouthd")
PEER_NAME = "LBreakoutHD"
BOT = ["--bot", "skilled", "--seed", "1"]
GAMES: dict[str, list[str]] = {
    "bears": ["--game", "bears", "--level", "32", *BOT],
    "bubbles": ["--game", "bubbles", "--level", "20", *BOT],
    "invaders": ["--game", "invaders", *BOT],
    "bread": ["--game", "bread", *BOT],
    "title": [],
    "rush": ["--game", "bears", "--mode", "rush", *BOT],
    "lab": ["--lecture", "3"],
    "boss": ["--game", "invaders", "--mode", "campaign", "--level", "30", "--players", "2", *BOT],
    "feast": ["--game", "bread", "--mode", "layouts", "--level", "44", "--players", "2", *BOT],
}
# Presses of the zoom key, from the whole room.
ZOOMS = {"stampede-out": 0, "stampede-half": 3}
CHAPTERS = (6, 10, 5, 4)  # in the order of the title screen
ROWS = [*GAMES, "peer", *ZOOMS, "tour", "years"]
REST_SECONDS = 2.0
CHAIN_SECONDS = 18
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
            raise SystemExit(f"{self.process.args!r} stopped early")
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
def launch_ours(bench: Bench, arguments: list[str]) -> Iterator[Running]:
    with launch(bench, bench.build / "bumper-bears", arguments) as game:
        if bench.size != (1280, 720):
            width, height = bench.size
            game.xdotool(f"windowmove {game.window} 0 0 windowsize {game.window} {width} {height}")
            time.sleep(1.0)
        yield game


def point_at(bench: Bench, x: int, y: int) -> str:
    return f"mousemove {x * bench.size[0] // 1280} {y * bench.size[1] // 720} sleep 0.2"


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


def measure_play(bench: Bench, name: str, game: Running, first_frame: float) -> None:
    start = time.monotonic()
    playing = game.cpu_percent(bench.seconds)
    ends = game.frame_ends(start)
    paused = "-"
    if name != "title":
        game.press("p", 0.7)
        paused = f"{game.cpu_percent(REST_SECONDS):.1f}%"
        game.press("p")
    game.xdotool(f"windowunmap {game.window} sleep 0.3")
    minimised = game.cpu_percent(REST_SECONDS)
    print_row(
        name,
        f"{playing:.1f}%",
        paused,
        f"{minimised:.1f}%",
        f"{game.peak_mib():.0f} MiB",
        f"{1000 * (first_frame - game.started):.0f} ms",
        rate_cell(ends),
        *(["-", "-"] if name == PEER_NAME else work_cells(ends)),  # it draws on other threads
    )


def measure_peer(bench: Bench) -> None:
    # A plain copy runs, as Debian's is set-group-id for its high scores and so ignores the probe.
    copy = Path(shutil.copyfile(PEER, bench.build / PEER.name))
    copy.chmod(0o755)
    with launch(bench, copy, []) as game:
        time.sleep(3.0)
        # A loading notice is not a real frame, so the first after its last picture counts.
        loaded = max(mark.seconds for mark in game.marks() if "/" in mark.what)
        menu = min(at for at in game.shown() if at > loaded)
        for x, y in ((90, 350), (120, 311)):  # New Game, Start Original Levels
            game.xdotool(f"{point_at(bench, x, y)} click 1 sleep 0.5")
        game.xdotool("sleep 2 mousedown 1 sleep 0.2 mouseup 1")
        measure_play(bench, PEER_NAME, game, menu)


def measure_stampede(bench: Bench, name: str) -> None:
    with launch_ours(bench, ["--game", "stampede", "--bears", "10000", "--seed", "1"]) as game:
        game.press("minus " * 8)  # it starts close up
        game.xdotool(f"{point_at(bench, 630, 390)} {point_at(bench, 640, 396)} sleep 2.5")
        game.press("equal " * ZOOMS[name])
        game.xdotool("sleep 0.4 mousedown 1 sleep 0.5 mouseup 1")
        start = time.monotonic()
        cpu = game.cpu_percent(CHAIN_SECONDS)
        if not any("bears/fuse" in mark.what for mark in game.marks()):
            raise SystemExit("no bear came to the pot")
        ends = game.frame_ends(start)
        slowest = min(sum(int(m.seconds - start) == s for m in ends) for s in range(CHAIN_SECONDS))
        rates = (rate_cell(ends), str(slowest))
        print_row(name, f"{cpu:.1f}%", f"{game.peak_mib():.0f} MiB", *rates, *work_cells(ends))


def measure_tour(bench: Bench) -> None:
    """Each card on the title screen, and the chapters of each game's map."""
    with launch_ours(bench, []) as game:
        for chapters in CHAPTERS:
            game.press("Return Return", 0.4)
            for _ in range(chapters - 1):
                game.xdotool(f"{point_at(bench, 1130, 612)} click 1 sleep 0.2")
            game.xdotool(point_at(bench, 5, 5))
            game.press("Escape Escape Right")
        game.press("Up Return Return Escape Escape Escape", 0.5)  # the Workshop
        game.press("Down Down Return Escape Up Return Return", 0.5)  # the trophies and the Lab
        rooms = {mark.what for mark in game.marks() if "/rooms/" in mark.what}
        print(f"\nPeak memory after a tour of {len(rooms)} rooms: {game.peak_mib():.0f} MiB")


def measure_years(bench: Bench) -> None:
    """With ten years of records and a full shelf. Each step is xdotool's words, on the canvas."""

    def click(x: int, y: int) -> str:
        return f"{point_at(bench, x, y)} click 1 sleep 0.6 "

    back = f"{point_at(bench, 5, 5)} key Escape sleep 0.3"
    # Steps with no name only lead up to the next.
    steps = (
        ("", click(140, 420)),
        ("the calendar", f"{click(820, 335)} {click(200, 144) * 2} {back}"),
        ("the scores", f"{click(1015, 588)} {click(826, 146)} {back}"),
        ("", f"{back} {click(690, 636)}"),
        ("a setting", "key Left sleep 0.5 key Left sleep 0.5"),
        ("", back),
        ("the shelf", f"{click(1090, 320)} sleep 4"),
        ("", f"{back} {click(450, 636)} key Return sleep 1"),  # Continue, in a burst
        ("a trophy", "sleep 5"),
        ("", "key p sleep 0.6 key Down sleep 0.3"),
        ("a score", "key Return sleep 1.5"),  # Start again
    )
    with launch(bench, bench.build / "bumper-bears", [], full_home=True) as game:
        first = next(mark for mark in game.marks() if mark.what == "shown")
        print_heading("After ten years", "Work, 99th percentile", "Worst", "Longest frame")
        waited = f"{1000 * (first.seconds - game.started):.0f} ms"
        print_row("the first frame", "-", f"{1000 * first.cpu_seconds:.0f} ms", waited)
        time.sleep(1.0)
        for name, words in steps:
            start = game.frame_ends(0)[-1].seconds
            game.xdotool(words)
            if name:
                longest = f"{longest_frame_ms(game, start):.0f} ms"
                print_row(name, *work_cells(game.frame_ends(start)), longest)
        if not list(game.home.glob("**/*.replay")):
            raise SystemExit("no score was saved")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-play", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS, help="rows to measure")
    parser.add_argument("--seconds", type=float, default=10.0, help="of play in each game")
    parser.add_argument("--height", type=int, default=720, help="of the 16:9 window")
    options = parser.parse_args()
    if not 1 <= options.seconds <= 3600 or not 720 <= options.height <= 4320:
        parser.error("--seconds is from 1 to 3600, and --height from 720 to 4320")
    size = (options.height * 16 // 9, options.height)
    with own_display(size) as display:
        bench = Bench(options.build, display, size, options.seconds)
        frames = ("Frames a second", "Work, 99th percentile", "Worst")
        if {*GAMES, "peer"} & set(options.only):
            print_heading("", "CPU", "Paused", "Minimised", "Peak memory", "First frame", *frames)
        for name in filter(options.only.__contains__, GAMES):
            with launch_ours(bench, GAMES[name]) as game:
                measure_play(bench, name, game, game.shown()[0])
        if "peer" in options.only and PEER.exists():
            measure_peer(bench)
        elif "peer" in options.only:
            print("\nFor the comparison, install Debian's lbreakouthd.")
        if set(ZOOMS) & set(options.only):
            print_heading("", "CPU", "Peak memory", frames[0], "Slowest second", *frames[1:])
        for name in filter(options.only.__contains__, ZOOMS):
            measure_stampede(bench, name)
        if "tour" in options.only:
            measure_tour(bench)
        if "years" in options.only:
            measure_years(bench)


if __name__ == "__main__":
    main()
