"""Fills a player's folder as ten years of play would: python3 bench/years.py GAME FOLDER."""

import random
import subprocess
import sys
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LEVELS = ROOT / "assets/levels"
SUSPENDED = ROOT / "tests/data/stored/suspended-format-1.game"
PACKS = ("bears/story.ini", "bubbles/puzzle.ini", "invaders/campaign.ini", "bread/layouts.ini")
PACK_COUNT = 200
SLOTS = 9
DAYS = 3650
TABLE_ROWS = 8
MAP_LEVELS = 100
DICE = random.Random(1)


def record(game: str, mode: str, level: int, day: date) -> str:
    return (
        f"\n[record]\ngame = {game}\nmode = {mode}\nedition = {DICE.randint(0, 1)}\n"
        f"level = {level}\nstars = {DICE.randint(1, 3)}\nscore = {DICE.randint(1, 9)}\n"
        f'game speed = 100\ndate = {day}\nname = "Teddy"\nreplay = {DICE.getrandbits(64):016x}\n'
    )


def records(program: Path) -> Iterator[str]:
    """Every day of every Daily, a full table in every other mode, and a map's worth of levels."""
    today = date.today()
    for line in subprocess.check_output([program, "--list"], text=True).splitlines():
        facts = dict(word.split("=") for word in line.split() if "=" in word)
        game, mode = facts["game"], facts["mode"]
        is_daily = mode == "daily"
        for ago in range(DAYS if is_daily else TABLE_ROWS, 0, -1):
            yield record(game, mode, 0, today - timedelta(days=ago))
        for level in range(2, 0 if is_daily else MAP_LEVELS):
            yield record(game, mode, level, today)


def fill(program: Path, folder: Path) -> None:
    (folder / "packs").mkdir(parents=True)
    (folder / "progress.ini").write_text("[progress]\nformat = 3\n" + "".join(records(program)))
    (folder / "suspended").mkdir()
    for slot in range(1, SLOTS + 1):
        (folder / f"suspended/bears-rush-{slot}.game").write_bytes(SUSPENDED.read_bytes())
    for number in range(PACK_COUNT):
        text = (LEVELS / PACKS[number % len(PACKS)]).read_text()
        (folder / f"packs/{number}.ini").write_text(text.replace("title = ", f"title = {number}", 1))


if __name__ == "__main__":
    fill(Path(sys.argv[1]), Path(sys.argv[2]))
