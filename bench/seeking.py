"""Measures X-ray, seeking and stepping back in replays. Run by scripts/bench-play --seeking."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import driver
import play

SIZE = (1920, 1080)
# How each replay is made. The bot plays until it wins or loses, or for this many ticks.
REPLAYS: dict[str, tuple[list[str], int]] = {
    "rush": (play.GAMES["rush"], 36000),
    "bubbles": (["--game", "bubbles", "--mode", "endless", *play.BOT], 36000),
    "boss": (play.GAMES["boss"], 36000),
    "bread": (play.GAMES["bread"], 36000),
    "feast": (play.GAMES["feast"], 36000),
    "stampede": (["--game", "stampede", "--bears", "10000", *play.BOT], 3600),
    "multitude": (["--game", "stampede", "--bears", "100000", *play.BOT], 1200),
}
BAR_Y = 664
SEEK_XS = (900, 200, 700, 100, 500)
FRAME_MS = 1000 / 60


def record(bench: driver.Bench, name: str, path: Path) -> None:
    arguments, ticks = REPLAYS[name]
    options = ["--headless", "--ticks", str(ticks), "--record", str(path)]
    command = [str(bench.build / "bumper-bears"), *arguments, *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def steps(bench: driver.Bench) -> dict[str, str]:
    """Each is xdotool's words."""
    clicks = (f"{driver.point_at(bench, x, BAR_Y)} click 1 sleep 0.8" for x in SEEK_XS)
    return {
        "X-ray": f"{driver.point_at(bench, 640, 300)} sleep 4",
        "seeking": " ".join(clicks),
        "winding": "keydown Left sleep 1 keyup Left keydown Right sleep 1 keyup Right",
        "stepping back": "keydown comma sleep 3 keyup comma",
    }


def measure(bench: driver.Bench, name: str, replay: Path) -> None:
    with driver.launch_ours(bench, ["--replay", str(replay), "--xray"]) as game:
        for step, words in steps(bench).items():
            start = time.monotonic()
            game.xdotool(words)
            ends = game.frame_ends(start)
            work_ms = [1000 * (b.cpu_seconds - a.cpu_seconds) for a, b in zip(ends, ends[1:])]
            mean = f"{sum(work_ms) / len(work_ms):.1f} ms"
            late = f"{sum(ms > FRAME_MS for ms in work_ms)} of {len(work_ms)}"
            longest = f"{driver.longest_frame_ms(game, start):.0f} ms"
            driver.print_row(f"{name}, {step}", mean, *driver.work_cells(ends), late, longest)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-play --seeking", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--only", nargs="+", choices=REPLAYS, default=REPLAYS, help="replays")
    options = parser.parse_args()
    driver.print_heading("", "Work, mean", "99th percentile", "Worst", "Late", "Longest frame")
    with driver.own_display(SIZE) as display, tempfile.TemporaryDirectory() as folder:
        bench = driver.Bench(options.build, display, SIZE, seconds=0)
        for name in options.only:
            replay = Path(folder, f"{name}.replay")
            record(bench, name, replay)
            measure(bench, name, replay)


if __name__ == "__main__":
    main()
