"""The sounds of the toys that do more than march. Each warning has one of its own."""

from collections.abc import Callable

from effects.bears import TIN_POT
from synth import (
    Signal,
    contour,
    fade,
    felt_thump,
    glockenspiel,
    mix,
    puff,
    ring,
    strike,
    tone,
    wood_block,
)


def flutter() -> Signal:
    """Paper wings shiver, faster and faster."""
    starts_s = [0, 0.11, 0.2, 0.28, 0.34, 0.39, 0.43]
    return mix(*[(start_s, puff(900, 3800, 0.05, seed=70 + index)) for index, start_s in enumerate(starts_s)])


def dive() -> Signal:
    """A slide whistle falls."""
    return fade(tone(contour(0.7, [1319, 1100, 800, 440]), (1, 0.15)), 0.05, 0.2)


def crack() -> Signal:
    """A wooden shell comes apart, and two small ones rattle."""
    return mix((0, wood_block("A4", 0.1)), (0.07, 0.6 * wood_block("E5")), (0.12, 0.6 * wood_block("A5")))


def knock() -> Signal:
    """A cork meets a shut box."""
    return mix((0, wood_block("A3", 0.1)), (0, 0.5 * felt_thump(260, 150, 0.08)))


def croak() -> Signal:
    """Two rasps, the second higher."""

    def rasp(from_hz: float, to_hz: float, length_s: float) -> Signal:
        throat = 0.5 + 0.5 * tone(contour(length_s, [55]))
        voice = tone(contour(length_s, [from_hz, to_hz]), (0.5, 1, 0.7, 0.4))
        return fade(voice * throat, 0.01, 0.03)

    return mix((0, rasp(196, 220, 0.08)), (0.1, rasp(262, 349, 0.12)))


def hammer() -> Signal:
    """A spanner taps on tin."""
    notes = ["C6", "C6", "E6", "C6", "E6"]
    return mix(*[(0.13 * index, ring(note, 0.09, TIN_POT)) for index, note in enumerate(notes)])


def drum_roll() -> Signal:
    """A toy drum swells for as long as a soldier aims."""
    beats = 15
    return mix(
        *[
            (0.05 * beat, (0.3 + 0.7 * beat / beats) * puff(500, 4500, 0.05, seed=80 + beat))
            for beat in range(beats)
        ]
    )


def cap_gun() -> Signal:
    """A paper cap goes off."""
    return mix(
        (0, puff(700, 5000, 0.07, seed=78)),
        (0, felt_thump(520, 160, 0.1)),
        (0.01, 0.2 * glockenspiel("E6", 0.15)),
    )


def whirr() -> Signal:
    """A humming top gathers speed."""
    length_s = 0.6
    turning = 0.7 + 0.3 * tone(contour(length_s, [8, 28]))
    hum = tone(contour(length_s, [220, 370, 440]), (1, 0.4, 0.3))
    return hum * turning * strike(length_s, attack_s=0.3)


# Each file's name, its recipe and its loudness in dBFS.
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    "toy_flutter": (flutter, -23),
    "toy_dive": (dive, -25),
    "toy_crack": (crack, -22),
    "toy_knock": (knock, -23),
    "toy_croak": (croak, -22),
    "toy_hammer": (hammer, -25),
    "toy_drum_roll": (drum_roll, -23),
    "toy_cap_gun": (cap_gun, -22),
    "toy_whirr": (whirr, -29),
}
