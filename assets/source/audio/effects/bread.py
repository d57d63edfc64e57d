"""The sound effects of Bread and Cheese."""

from collections.abc import Callable

from effects.bears import run
from synth import (
    Overtone,
    Signal,
    bubble,
    contour,
    fade,
    felt_thump,
    glockenspiel,
    in_room,
    mix,
    music_box,
    noise,
    pitch_hz,
    puff,
    ring,
    squeaker,
    strike,
    tone,
    wood_block,
)

TEACUP = (
    Overtone(pitch=1, level=0.7, length=1),
    Overtone(pitch=1.012, level=0.3, length=0.8),
    Overtone(pitch=2.32, level=0.4, length=0.45),
    Overtone(pitch=4.1, level=0.15, length=0.2),
)


def bat() -> Signal:
    """A soft loaf with a crisp crust."""
    return mix((0, felt_thump(390, 196, 0.13)), (0, 0.3 * puff(900, 3800, 0.03, seed=61)))


def splat() -> Signal:
    """A wet burst round a clear C5, which the game raises along a run of tomatoes."""
    note = tone(contour(0.2, [pitch_hz("C5")]), (1, 0.25, 0.08)) * strike(0.2, 0.004)
    return mix(
        (0, 0.55 * puff(500, 3200, 0.08, seed=62)),
        (0, 0.4 * bubble(260, pitch_hz("C5"), 0.035)),
        (0.01, note),
        (0.06, 0.15 * puff(1400, 4200, 0.07, seed=63)),
    )


def tough() -> Signal:
    """An unripe tomato only bruises."""
    return mix(
        (0, wood_block("G4", 0.09)),
        (0, 0.25 * puff(400, 1600, 0.05, seed=64)),
        (0.02, 0.4 * bubble(240, 390, 0.06)),
    )


def china() -> Signal:
    """A cup is tapped, and rocks on its saucer."""
    return mix((0, ring("G6", 0.26, TEACUP)), (0.055, 0.25 * ring("A6", 0.12, TEACUP)))


def munch() -> Signal:
    """One bite, and two pleased notes."""
    return mix(
        (0, 0.5 * puff(900, 4200, 0.05, seed=81)),
        (0.03, glockenspiel("G5", 0.2)),
        (0.1, glockenspiel("C6", 0.3)),
    )


def yuck() -> Signal:
    """One bite, and a groan that sinks."""
    groan = fade(tone(contour(0.32, [311, 294, 220, 185]), (1, 0.5, 0.35, 0.2)), 0.02, 0.1)
    return mix((0, 0.6 * puff(500, 2400, 0.05, seed=82)), (0.04, 0.6 * groan))


def pea() -> Signal:
    """A puff down a straw."""
    return mix((0, 0.5 * puff(1200, 3600, 0.05, seed=83)), (0.01, bubble(520, 880, 0.05)))


def fizz() -> Signal:
    """A bottle top comes off."""
    return mix((0, felt_thump(330, 130, 0.1)), (0.02, 0.6 * puff(2600, 7000, 0.28, seed=84)))


def growl() -> Signal:
    """A small, cross throat. Its harmonics carry it on small speakers."""
    length_s = 0.55
    rasp = 0.6 + 0.4 * tone(contour(length_s, [24, 36, 28]))
    voice = tone(contour(length_s, [98, 131, 147, 110]), (0.6, 0.7, 0.8, 0.6, 0.35, 0.3, 0.15))
    breath = 0.4 * noise(length_s, 400, 1500, seed=65)
    return fade((voice + breath) * rasp * contour(length_s, [0.5, 0.9, 1, 0.5]), 0.04, 0.14)


def zest() -> Signal:
    """A spray of juice, and a yelp."""
    return mix(
        (0, 0.5 * puff(2200, 7000, 0.16, seed=66)),
        (0, bubble(390, 1050, 0.08)),
        (0.05, 0.5 * squeaker(["G5", "E6"], 0.1)),
        (0.12, 0.5 * glockenspiel("G6", 0.3)),
    )


def nip() -> Signal:
    """Two bites of crust, and the loaf winces."""
    bite = mix((0, wood_block("D4", 0.06)), (0, 0.6 * puff(900, 4200, 0.05, seed=67)))
    return mix((0, 0.8 * bite), (0.08, bite), (0.12, 0.6 * squeaker(["A4", "Eb4"], 0.2)))


def sizzle() -> Signal:
    """Fat spits in a pan, under a whistle like a kettle's."""
    length_s = 0.75
    spitting = 0.4 + abs(noise(length_s, 15, 70, seed=68))
    fat = noise(length_s, 2400, 7000, seed=69) * spitting
    whistle = tone(contour(length_s, [620, 990, 1175, 1245]), (1, 0.15))
    return fade(0.7 * fat + 0.4 * whistle, 0.05, 0.3)


def dropped() -> Signal:
    """A slide whistle falls, and the cheese lands in the grass."""
    slide = fade(tone(contour(0.42, [988, 740, 494, 262]), (1, 0.15, 0.05)), 0.02, 0.08)
    return in_room(
        mix(
            (0, 0.45 * slide),
            (0.42, felt_thump(220, 82, 0.26)),
            (0.42, 0.35 * puff(250, 1400, 0.16, seed=70)),
            (0.62, 0.35 * felt_thump(180, 82, 0.14)),
        )
    )


def extra_life() -> Signal:
    """Bells skip upwards to a held chord."""
    skip = run(lambda note: glockenspiel(note, 0.4), "G5 C6 A5 D6 E6 G6", 0.07)
    return in_room(mix((0, skip), (0.42, music_box("C7", 0.7)), (0.42, 0.6 * music_box("E5"))))


def cracker() -> Signal:
    """A dry tap on something that does not give."""
    return mix((0, wood_block("E5", 0.06)), (0, 0.3 * puff(1800, 5200, 0.03, seed=171)))


def jelly() -> Signal:
    """A note that wobbles and settles."""
    wobble = contour(0.3, [262, 440, 294, 415, 311, 370, 330])
    return tone(wobble, (1, 0.3, 0.1)) * strike(0.3, 0.006)


def crunch() -> Signal:
    """Three quick snaps, each lower than the last."""
    snaps = [(0.035 * n, puff(1500 - 400 * n, 6000 - 1200 * n, 0.06, seed=172 + n)) for n in range(3)]
    return mix((0, 0.6 * wood_block("C5", 0.07)), *snaps)


def popcorn() -> Signal:
    """One big kernel goes, and two small ones after it."""
    return mix(
        (0, felt_thump(330, 110, 0.14)),
        (0, 0.7 * puff(700, 4800, 0.06, seed=175)),
        (0.05, 0.5 * bubble(500, 1100, 0.03)),
        (0.09, 0.4 * bubble(640, 1400, 0.03)),
    )


def sprout() -> Signal:
    """A leaf squeaks open."""
    return mix((0, 0.6 * bubble(390, 660, 0.07)), (0.06, 0.5 * music_box("E6", 0.25)))


def dough() -> Signal:
    """Slow bubbles swell, each higher than the last."""
    return mix(*((0.07 * n, bubble(180 + 60 * n, 330 + 90 * n, 0.1)) for n in range(3)))


# Each file's name, its recipe and its loudness in dBFS.
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    "bat": (bat, -23),
    "splat": (splat, -22),
    "tough": (tough, -25),
    "china": (china, -27),
    "munch": (munch, -21),
    "yuck": (yuck, -20),
    "pea": (pea, -27),
    "fizz": (fizz, -23),
    "cracker": (cracker, -26),
    "jelly": (jelly, -24),
    "crunch": (crunch, -22),
    "popcorn": (popcorn, -21),
    "sprout": (sprout, -29),
    "dough": (dough, -23),
    "growl": (growl, -21),
    "zest": (zest, -20),
    "nip": (nip, -20),
    "sizzle": (sizzle, -23),
    "dropped": (dropped, -17),
    "extra_life": (extra_life, -17),
}
