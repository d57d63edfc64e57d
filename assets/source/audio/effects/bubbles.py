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


def ping() -> Signal:
    """A shot glances off a brass peg."""
    return mix((0, glockenspiel("G6", 0.22)), (0, 0.4 * wood_block("C6", 0.03)))


def crack() -> Signal:
    """Thin ice snaps, and its splinters tinkle."""
    notes = ("E7", "A6", "C7")
    tinkles = [(0.03 + 0.04 * i, 0.4 * glockenspiel(note, 0.12)) for i, note in enumerate(notes)]
    return mix((0, puff(2500, 9000, 0.05, seed=34)), *tinkles)


def blast() -> Signal:
    """A bang under water, and the bubbles that come up after it."""
    notes = ("C4", "G4", "E4", "C5")
    froth = [(0.1 + 0.05 * i, 0.25 * blip(note, 0.07)) for i, note in enumerate(notes)]
    boom = mix((0, felt_thump(210, 60, 0.35)), (0, 0.7 * puff(120, 1800, 0.3, seed=35)))
    return in_room(mix((0, boom), *froth))


def bang() -> Signal:
    """A balloon bursts, and what is left of it sighs."""
    snap = mix((0, puff(600, 6000, 0.06, seed=36)), (0, 0.7 * felt_thump(420, 150, 0.07)))
    return in_room(mix((0, snap), (0.05, 0.3 * bubble(900, 300, 0.2))))


def shimmer() -> Signal:
    """A run up the scale, a note for each stripe of the rainbow."""
    notes = ("C6", "D6", "E6", "G6", "C7")
    return mix(*[(0.035 * i, music_box(note, 0.25)) for i, note in enumerate(notes)])


# Each file's name, its recipe and its loudness in dBFS.
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    "shoot": (shoot, -23),
    "stick": (stick, -24),
    "pop": (pop, -21),
    "fall": (fall, -19),
    "swap": (swap, -25),
    "warning": (warning, -20),
    "thud": (thud, -17),
    "bubble_ping": (ping, -24),
    "bubble_crack": (crack, -23),
    "bubble_blast": (blast, -17),
    "bubble_bang": (bang, -20),
    "bubble_shimmer": (shimmer, -22),
}
