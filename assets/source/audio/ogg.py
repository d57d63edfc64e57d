"""Sets a signal's loudness and writes it as a mono Ogg Vorbis file, using oggenc."""

import subprocess
from pathlib import Path

import numpy as np

from synth import SAMPLE_RATE_HZ, Signal, fade, sample_count

# Vorbis can overshoot a peak, so this leaves room for the decoded file to stay under -3 dBFS.
PEAK_LIMIT_DB = -3.5
LOUDNESS_WINDOW_S = 0.1
SOUND_QUALITY = 4
MUSIC_QUALITY = 0
# The average power of every piece, which leaves the effects on top.
MUSIC_LOUDNESS_DB = -25


def loudness_db(signal: Signal) -> float:
    """The power of the loudest tenth of a second, which is roughly how a short sound is heard."""
    window = sample_count(LOUDNESS_WINDOW_S)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def amplify(signal: Signal, gain_db: float) -> Signal:
    """Refuses a result that would peak too high."""
    scaled = signal * float(10 ** (gain_db / 20))
    peak_db = float(20 * np.log10(np.max(np.abs(scaled))))
    if not peak_db <= PEAK_LIMIT_DB:
        raise ValueError(f"peaks at {peak_db:.1f} dBFS, over the limit of {PEAK_LIMIT_DB}")
    return scaled


def master_loop(signal: Signal) -> Signal:
    """Brings a piece to the music's loudness. Its ends meet, so they are not faded."""
    return amplify(signal, MUSIC_LOUDNESS_DB - float(10 * np.log10(np.mean(signal**2))))


def master(signal: Signal, target_db: float) -> Signal:
    """Brings a signal to a loudness, with silent ends."""
    faded = fade(signal, 0.001, 0.01)
    scaled = amplify(faded, target_db - loudness_db(faded))
    # Vorbis smears a sharp attack backwards in time; a moment of silence makes room for it.
    return np.pad(scaled, sample_count(0.003))


def write(path: Path, signal: Signal, quality: int) -> None:
    samples = np.round(signal * np.iinfo(np.int16).max).astype("<i2")
    command = [
        "oggenc",
        "--quiet",
        "--raw",
        "--raw-chan=1",
        f"--raw-rate={SAMPLE_RATE_HZ}",
        f"--quality={quality}",
        "--serial=1",  # Otherwise random, which would change the file on every run.
        f"--output={path}",
        "-",
    ]
    subprocess.run(command, input=samples.tobytes(), check=True)
