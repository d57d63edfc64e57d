"""The replays that every port must play to the hashes that they were recorded with."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = (ROOT / "tests/replays", ROOT / "tests/data/stored")
PROCESSES = 2


class Replay(NamedTuple):
    path: Path
    ticks: int
    hash: str  # of the game after its last tick


def read_replay(path: Path) -> Replay:
    ticks, last = re.findall(r"(?m)^(\d+) = ([0-9a-f]{16})$", path.read_text(encoding="utf-8"))[-1]
    return Replay(path, int(ticks), last)


REPLAYS = [read_replay(path) for folder in FOLDERS for path in sorted(folder.rglob("*.replay"))]


def check_replayer(
    command: Sequence[object],
    env: Mapping[str, str] | None = None,
    replays: Sequence[Replay] = REPLAYS,
) -> None:
    """Fails unless every replay ends as it did when it was recorded.

    The command starts a build of tests/project/replayer.c, as ["wine", "replayer.exe"] does. Each
    process gets many replays, as an emulator is slow to start.
    """

    def check(share: Sequence[Replay]) -> None:
        done = subprocess.run(
            [*map(str, command), "play"],
            input="\f\n".join(replay.path.read_text(encoding="utf-8") for replay in share),
            env=env, capture_output=True, encoding="utf-8", timeout=600, check=False,
        )
        endings = iter(done.stdout.splitlines())
        for replay in share:
            ending, expected = next(endings, "nothing"), f"ticks={replay.ticks} hash={replay.hash}"
            assert ending == expected, f"{replay.path}: {ending}, not {expected}\n{done.stderr}"
        assert done.returncode == 0, done.stderr

    assert replays
    shares = [replays[first::PROCESSES] for first in range(min(PROCESSES, len(replays)))]
    with ThreadPoolExecutor(PROCESSES) as pool:
        list(pool.map(check, shares))
