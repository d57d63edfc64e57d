"""The instruments that a piece can name. Each takes a note and how long it is held."""

from collections.abc import Callable

import numpy as np

import synth
from synth import Overtone, Signal, contour, fade, noise, pitch_hz, ring, timeline, tone

Instrument = Callable[[str, float], Signal]

FELTED_STRING = (
    Overtone(pitch=1, level=0.7, length=1),
    Overtone(pitch=1.002, level=0.2, length=0.9),
    Overtone(pitch=2.001, level=0.3, length=0.7),
    Overtone(pitch=3.004, level=0.1, length=0.45),
    Overtone(pitch=4.01, level=0.04, length=0.3),
)
NYLON_STRING = tuple(
    Overtone(pitch=number, level=level, length=number**-0.7)
    for number, level in enumerate((0.7, 0.42, 0.24, 0.12, 0.04, 0.05, 0.03), start=1)
)
ROSEWOOD_BAR = (
    Overtone(pitch=1, level=0.95, length=1),
    Overtone(pitch=4, level=0.28, length=0.25),
    Overtone(pitch=9.9, level=0.05, length=0.08),
)


def damp(signal: Signal, held_s: float) -> Signal:
    """Stops a string soon after its note ends."""
    release_s = 0.09
    return fade(signal[: synth.sample_count(held_s + release_s)], 0.004, release_s)


def blow(note: str, held_s: float, harmonics: tuple[float, ...]) -> Signal:
    """A breathy pipe, whose vibrato grows as the note goes on."""
    length_s = held_s + 0.04
    time_s, center_hz = timeline(length_s), pitch_hz(note)
    vibrato = 1 + 0.004 * np.minimum(time_s / 0.5, 1) * np.sin(2 * np.pi * 5 * time_s)
    breath = 0.025 * noise(length_s, center_hz, 4 * center_hz, seed=11)
    wave = tone(center_hz * vibrato, harmonics) + breath
    return fade(wave * contour(length_s, [0.5, 0.55, 0.48, 0.36]), 0.04, 0.09)


def bass(note: str, held_s: float) -> Signal:
    return damp(ring(note, 2.4, FELTED_STRING), held_s)


def brush(_note: str, held_s: float) -> Signal:
    return fade(synth.puff(1200, 6000, min(held_s + 0.1, 0.4), seed=12), 0.012, 0.05)


def shaker(_note: str, _held_s: float) -> Signal:
    return fade(synth.puff(4500, 9000, 0.11, seed=13), 0.015, 0.03)


def snare(_note: str, _held_s: float) -> Signal:
    rattle = synth.puff(1200, 6500, 0.13, seed=14)
    return synth.mix((0, rattle), (0, 0.5 * synth.felt_thump(330, 210, 0.07)))


def bubble(note: str, _held_s: float) -> Signal:
    """Rises through its note, which is the pitch that the ear picks out."""
    return synth.bubble(0.75 * pitch_hz(note), 1.4 * pitch_hz(note), 0.1)


INSTRUMENTS: dict[str, Instrument] = {
    "music_box": lambda note, held_s: synth.music_box(note, 1.3 + held_s),
    "glockenspiel": lambda note, held_s: synth.glockenspiel(note, 0.9 + held_s),
    "marimba": lambda note, held_s: ring(note, 0.5 + held_s / 2, ROSEWOOD_BAR),
    "piano": lambda note, held_s: damp(ring(note, 2.8, FELTED_STRING), held_s),
    "ukulele": lambda note, held_s: damp(ring(note, 0.9, NYLON_STRING), held_s),
    "harp": lambda note, _: ring(note, 1.6, NYLON_STRING[:4]),
    "flute": lambda note, held_s: blow(note, held_s, (1, 0.22, 0.08, 0.02)),
    "clarinet": lambda note, held_s: blow(note, held_s, (0.9, 0.04, 0.4, 0.04, 0.15, 0, 0.04)),
    "trumpet": lambda note, held_s: blow(note, held_s, (0.7, 0.55, 0.4, 0.24, 0.12, 0.05)),
    "squeezebox": lambda note, held_s: blow(note, held_s, (0.8, 0.3, 0.4, 0.15, 0.2, 0.08, 0.07)),
    "pizzicato": lambda note, _: ring(note, 0.55, NYLON_STRING[:5]),
    "bubble": bubble,
    "snare": snare,
    "bass": bass,
    "drum": lambda _note, _held_s: synth.felt_thump(150, 65, 0.2),
    "wood_block": lambda note, _: synth.wood_block(note),
    "brush": brush,
    "shaker": shaker,
}
