"""The sound effects of Toy Invaders, in A minor like its music."""

from collections.abc import Callable
from functools import partial

from effects.bears import TIN_POT, run
from synth import (
    Signal,
    bubble,
    contour,
    fade,
    felt_thump,
    glockenspiel,
    in_room,
    mix,
    music_box,
    pitch_hz,
    puff,
    ring,
    squeaker,
    strike,
    tone,
    wood_block,
)


def cork() -> Signal:
    """A cork leaves a hollow barrel."""
    return mix(
        (0, 0.4 * puff(900, 4000, 0.015, seed=41)),
        (0, bubble(300, 760, 0.06)),
        (0, 0.6 * felt_thump(440, 220, 0.07)),
        (0.02, 0.12 * puff(600, 2400, 0.1, seed=42)),
    )


def toy_hit() -> Signal:
    """Tin is dented, and a spring comes loose."""
    length_s = 0.2
    wobble = 1 + 0.1 * tone(contour(length_s, [34, 22]))
    spring = tone(contour(length_s, [440, 700, 880]) * wobble, (1, 0.3)) * strike(length_s)
    return mix(
        (0, 0.4 * puff(1200, 5000, 0.025, seed=43)),
        (0, ring("A4", 0.18, TIN_POT)),
        (0.03, 0.55 * spring),
        (0.12, 0.2 * ring("E6", 0.1, TIN_POT)),
    )


def brick() -> Signal:
    """A brick is knocked off, and clatters."""
    return mix(
        (0, 0.4 * puff(1200, 4500, 0.02, seed=44)),
        (0, wood_block("E5", 0.05)),
        (0.045, 0.45 * wood_block("A5", 0.04)),
        (0.08, 0.25 * wood_block("G5", 0.04)),
    )


def shot_clash() -> Signal:
    """Two shots glance off each other."""
    return mix((0, 0.6 * ring("E6", 0.1, TIN_POT)), (0.02, glockenspiel("A6", 0.25)))


def flyer() -> Signal:
    """A propeller purrs past, dropping in pitch as it goes."""
    length_s = 0.85
    blades = 0.6 + 0.4 * tone(contour(length_s, [30, 24]))
    motor = tone(contour(length_s, [247, 262, 247, 220]), (1, 0.6, 0.4, 0.2, 0.1))
    return fade(motor * blades * contour(length_s, [0.5, 1, 0.9, 0.4]), 0.1, 0.2)


def hurt() -> Signal:
    """The bear is bowled over, and sees stars."""
    return in_room(
        mix(
            (0, felt_thump(240, 82, 0.28)),
            (0, 0.4 * puff(250, 1400, 0.18, seed=45)),
            (0.04, 0.6 * squeaker(["E5", "A5", "E5", "A4"], 0.36)),
            (0.36, 0.2 * run(lambda note: glockenspiel(note, 0.3), "E6 C6 E6 C6", 0.09)),
        )
    )


def wave() -> Signal:
    """The keys are wound, and a bell sounds the advance."""
    ratchet = [(0.04 * index, 0.3 * wood_block("E5", 0.03)) for index in range(7)]
    call = run(lambda note: glockenspiel(note, 0.5), "E5 A5 C6 B5 E6", 0.1)
    return in_room(mix(*ratchet, (0.32, call), (0.72, 0.5 * music_box("A4"))))


def march(note: str, tick_note: str) -> Signal:
    """A tin foot and the tick of its escapement. The four steps rock to and fro."""
    foot_hz = pitch_hz(note)
    foot = tone(contour(0.13, [foot_hz]), (1, 0.7, 0.4, 0.2)) * strike(0.13, 0.004)
    return mix(
        (0, foot),
        (0, 0.2 * wood_block(tick_note, 0.03)),
        (0.035, 0.1 * wood_block(tick_note, 0.025)),
    )


# Each file's name, its recipe and its loudness in dBFS.
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    "cork": (cork, -24),
    "toy_hit": (toy_hit, -21),
    "brick": (brick, -27),
    "shot_clash": (shot_clash, -23),
    "flyer": (flyer, -26),
    "hurt": (hurt, -17),
    "wave": (wave, -18),
    "march_1": (partial(march, "A2", "A5"), -25),
    "march_2": (partial(march, "E3", "E5"), -27),
    "march_3": (partial(march, "D3", "A5"), -26),
    "march_4": (partial(march, "E3", "D5"), -27),
}
