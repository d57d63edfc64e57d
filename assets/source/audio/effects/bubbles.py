"""The sound effects of Bubbles, in the key of C like the rest."""

from collections.abc import Callable

from synth import (
    Signal,
    bubble,
    felt_thump,
    glockenspiel,
    in_room,
    mix,
    music_box,
    pitch_hz,
    puff,
    wood_block,
)


def blip(note: str, length_s: float) -> Signal:
    """A bubble that rises through its note."""
    return bubble(0.8 * pitch_hz(note), 1.3 * pitch_hz(note), length_s)


def shoot() -> Signal:
    """A breath through a hollow pipe."""
    return mix((0, bubble(220, 620, 0.13)), (0, 0.4 * puff(700, 3200, 0.16, seed=31)))


def stick() -> Signal:
    """One wet skin meets another."""
    return mix((0, felt_thump(520, 262, 0.08)), (0.015, 0.35 * blip("G4", 0.05)))


def pop() -> Signal:
    """On C5, and short, because the game plays it higher for each bubble of a match."""
    return mix(
        (0, 0.35 * puff(1500, 6000, 0.02, seed=32)),
        (0, 0.6 * blip("C5", 0.045)),
        (0.01, 0.8 * music_box("C5", 0.22)),
    )


def fall() -> Signal:
    """A cluster tumbles down the scale."""
    notes = ("E6", "C6", "A5", "G5", "E5", "C5")
    drops = [(0.055 * index, blip(note, 0.08)) for index, note in enumerate(notes)]
    return in_room(mix(*drops, (0, 0.3 * glockenspiel("C6", 0.5))))


def swap() -> Signal:
    return mix((0, blip("G5", 0.05)), (0.055, blip("D5", 0.07)))


def warning() -> Signal:
    """The ceiling rattles, and a bell rings twice."""
    rattle = [(0.045 * index, 0.3 * wood_block("D4", 0.05)) for index in range(8)]
    return mix(*rattle, (0, glockenspiel("A5", 0.25)), (0.18, glockenspiel("A5", 0.35)))


def thud() -> Signal:
    """The ceiling lands on its next notch."""
    return in_room(
        mix(
            (0, felt_thump(170, 65, 0.32)),
            (0, 0.4 * wood_block("G3", 0.12)),
            (0, 0.3 * puff(150, 900, 0.2, seed=33)),
            (0.14, 0.3 * felt_thump(140, 65, 0.16)),
        )
    )


# Each file's name, its recipe and its loudness in dBFS.
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    "shoot": (shoot, -23),
    "stick": (stick, -24),
    "pop": (pop, -21),
    "fall": (fall, -19),
    "swap": (swap, -25),
    "warning": (warning, -20),
    "thud": (thud, -17),
}
