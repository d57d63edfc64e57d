"""Sets a signal's loudness and writes it as a mono Ogg Vorbis file, using oggenc."""

import subprocess
from pathlib import Path

import numpy as np

from synth import SAMPLE_RATE_HZ, Signal, fade, sample_count

# Vorbis can overshoot a peak, so this leaves room for the decoded file to stay under -3 dBFS.
PEAK_LIMIT_DB = -3.5
LOUDNESS_WINDOW_S = 0.1
VORBIS_QUALITY = 4


def loudness_db(signal: Signal) -> float:
    """The power of the loudest tenth of a second, which is roughly how a short sound is heard."""
    window = sample_count(LOUDNESS_WINDOW_S)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def master(signal: Signal, target_db: float) -> Signal:
    """Brings a signal to a loudness, with silent ends. Refuses one that would peak too high."""
    faded = fade(signal, 0.001, 0.01)
    scaled = faded * float(10 ** ((target_db - loudness_db(faded)) / 20))
    peak_db = float(20 * np.log10(np.max(np.abs(scaled))))
    if not peak_db <= PEAK_LIMIT_DB:
        raise ValueError(f"peaks at {peak_db:.1f} dBFS, over the limit of {PEAK_LIMIT_DB}")
    # Vorbis smears a sharp attack backwards in time; a moment of silence makes room for it.
    return np.pad(scaled, sample_count(0.003))


def write(path: Path, signal: Signal) -> None:
    samples = np.round(signal * np.iinfo(np.int16).max).astype("<i2")
    command = [
        "oggenc",
        "--quiet",
        "--raw",
        "--raw-chan=1",
        f"--raw-rate={SAMPLE_RATE_HZ}",
        f"--quality={VORBIS_QUALITY}",
        "--serial=1",  # Otherwise random, which would change the file on every run.
        f"--output={path}",
        "-",
    ]
    subprocess.run(command, input=samples.tobytes(), check=True)
