"""Measures the games in a window with no GPU, beside LBreakoutHD. Run by scripts/bench-play."""

import argparse
import shutil
import time
from pathlib import Path

import presses
import tour
from driver import (
    Bench,
    Running,
    click_at,
    launch,
    launch_ours,
    longest_frame_ms,
    own_display,
    point_at,
    print_heading,
    print_row,
    rate_cell,
    work_cells,
)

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
ROWS = [*GAMES, "peer", *ZOOMS, "tour", "presses", "years"]
REST_SECONDS = 2.0
CHAIN_SECONDS = 18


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


def measure_years(bench: Bench) -> None:
    """With ten years of records and a full shelf. Each step is xdotool's words, on the canvas."""

    def click(x: int, y: int) -> str:
        return f"{click_at(bench, x, y)} "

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
    with launch_ours(bench, [], full_home=True) as game:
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
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each stop on the tour")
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
            tour.measure(bench, options.pictures)
        if "presses" in options.only:
            presses.measure(bench)
        if "years" in options.only:
            measure_years(bench)


if __name__ == "__main__":
    main()
