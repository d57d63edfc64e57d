"""A toy-box synthesiser: envelopes, oscillators and the instruments built from them.

A signal is an array of mono samples. Every function returns a new one and keeps no state, and
noise takes a seed, so the same recipe always gives the same samples.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

SAMPLE_RATE_HZ = 44_100
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch_hz(note: str) -> float:
    """The frequency of a note such as "C5", "F#4" or "Bb3"."""
    accidental = {"": 0, "#": 1, "b": -1}[note[1:-1]]
    semitones = SEMITONES_FROM_A[note[0]] + accidental + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (semitones / 12))


def sample_count(length_s: float) -> int:
    return round(length_s * SAMPLE_RATE_HZ)


def timeline(length_s: float) -> Signal:
    """The time of each sample, in seconds."""
    return np.arange(sample_count(length_s), dtype=np.float64) / SAMPLE_RATE_HZ


# Envelopes


def contour(length_s: float, levels: Sequence[float]) -> Signal:
    """Straight lines through evenly spaced levels, for loudness or for pitch."""
    return np.interp(timeline(length_s), np.linspace(0, length_s, len(levels)), levels)


def fade(signal: Signal, in_s: float, out_s: float) -> Signal:
    """Eases both ends to zero, since a sudden start or stop is heard as a click."""
    time_s = timeline(len(signal) / SAMPLE_RATE_HZ)
    openness = np.minimum(time_s / in_s, 1) * np.minimum(time_s[::-1] / out_s, 1)
    gain: Signal = np.sin(openness * np.pi / 2) ** 2
    return signal * gain


def strike(length_s: float, attack_s: float = 0.002) -> Signal:
    """The envelope of something hit: a quick rise, then a fall of about 43 dB, then silence."""
    return fade(np.exp(-5 * timeline(length_s) / length_s), attack_s, length_s / 4)


# Sources


def tone(frequency_hz: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    """Follows a frequency given for every sample, with each harmonic at the given level."""
    phase = 2 * np.pi * np.cumsum(frequency_hz) / SAMPLE_RATE_HZ
    result = np.zeros(len(phase))
    for number, level in enumerate(harmonics, start=1):
        result += level * np.sin(number * phase)
    return result


def noise(length_s: float, low_hz: float, high_hz: float, seed: int) -> Signal:
    """Hiss within a soft-edged band, about as strong as a tone whatever the band's width."""
    count = sample_count(length_s)
    # Unlike numpy's newer generators, RandomState promises the same numbers in every version.
    white = np.random.RandomState(seed).standard_normal(count)
    bins_hz = np.maximum(np.fft.rfftfreq(count, 1 / SAMPLE_RATE_HZ), 1)
    band = 1 / np.sqrt((1 + (low_hz / bins_hz) ** 6) * (1 + (bins_hz / high_hz) ** 6))
    hiss: Signal = np.fft.irfft(np.fft.rfft(white) * band, count)
    return hiss * (0.5 / float(np.std(hiss)))


class Overtone(NamedTuple):
    """One way in which a struck thing rings. Pitch and length are relative to the note's."""

    pitch: float
    level: float
    length: float


def ring(note: str, length_s: float, overtones: Sequence[Overtone]) -> Signal:
    """A struck object. Overtones too high to sample are left out, as they would fold back."""
    result = np.zeros(sample_count(length_s))
    for overtone in overtones:
        frequency_hz = pitch_hz(note) * overtone.pitch
        if frequency_hz < SAMPLE_RATE_HZ / 2:
            ring_s = length_s * overtone.length
            wave = tone(contour(ring_s, [frequency_hz])) * strike(ring_s)
            result[: len(wave)] += overtone.level * wave
    return result


# Arranging


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds signals together, each given with its start in seconds."""
    result = np.zeros(max(sample_count(start_s) + len(signal) for start_s, signal in parts))
    for start_s, signal in parts:
        start = sample_count(start_s)
        result[start : start + len(signal)] += signal
    return result


def in_room(signal: Signal, tail_s: float = 0.5, wetness: float = 0.2) -> Signal:
    """Adds the short, dull echo of a furnished room."""
    echo = noise(tail_s, 250, 4500, seed=1) * strike(tail_s, attack_s=0.02)
    echo *= wetness / float(np.linalg.norm(echo))
    count = len(signal) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(signal, count) * np.fft.rfft(echo, count), count)
    return mix((0, signal), (0, wet))


# Instruments

MUSIC_BOX_TINE = (
    Overtone(pitch=1, level=0.8, length=1),
    Overtone(pitch=1.003, level=0.15, length=1),  # A neighbouring tine, which adds a shimmer.
    Overtone(pitch=2, level=0.2, length=0.6),
    Overtone(pitch=3, level=0.06, length=0.35),
    Overtone(pitch=6.27, level=0.16, length=0.14),
)
METAL_BAR = (
    Overtone(pitch=1, level=0.9, length=1),
    Overtone(pitch=2.76, level=0.22, length=0.35),
    Overtone(pitch=5.4, level=0.08, length=0.12),
)
HOLLOW_WOOD = (
    Overtone(pitch=1, level=0.9, length=1),
    Overtone(pitch=1.58, level=0.25, length=0.5),
    Overtone(pitch=2.9, level=0.18, length=0.3),
    Overtone(pitch=4.3, level=0.07, length=0.2),
)


def music_box(note: str, length_s: float = 0.9) -> Signal:
    return ring(note, length_s, MUSIC_BOX_TINE)


def glockenspiel(note: str, length_s: float = 0.8) -> Signal:
    return ring(note, length_s, METAL_BAR)


def wood_block(note: str, length_s: float = 0.08) -> Signal:
    return ring(note, length_s, HOLLOW_WOOD)


def felt_thump(from_hz: float, to_hz: float, length_s: float) -> Signal:
    """A padded drum whose pitch sags. Its harmonics carry it on small speakers."""
    frequency_hz = to_hz + (from_hz - to_hz) * np.exp(-7 * timeline(length_s) / length_s)
    return tone(frequency_hz, (0.8, 0.28, 0.1)) * strike(length_s, attack_s=0.004)


def bubble(from_hz: float, to_hz: float, length_s: float) -> Signal:
    """A rising pitch is heard as a bubble in liquid."""
    wave = tone(contour(length_s, [from_hz, to_hz]), (0.9, 0.12))
    return fade(wave * contour(length_s, [1, 0.7, 0.2]), 0.008, length_s / 3)


def squeaker(notes: Sequence[str], length_s: float) -> Signal:
    """The reed in a rubber toy, sliding through the notes with a wobble."""
    wobble = 1 + 0.012 * tone(contour(length_s, [11]))
    frequency_hz = contour(length_s, [pitch_hz(note) for note in notes]) * wobble
    return fade(tone(frequency_hz, (0.6, 0.25, 0.2, 0.07, 0.04)), 0.015, length_s / 2)


def puff(low_hz: float, high_hz: float, length_s: float, seed: int) -> Signal:
    """Air knocked out of something soft."""
    return noise(length_s, low_hz, high_hz, seed) * strike(length_s, attack_s=0.004)
