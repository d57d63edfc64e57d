"""The sound effects of the menus and of Bumper Bears.

The tuned ones are in the key of C, so that they agree when they overlap. SOUNDS, at the end, sets
how loud each one is: the more often it is heard, the quieter.
"""

from collections.abc import Callable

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
    puff,
    ring,
    squeaker,
    strike,
    tone,
    wood_block,
)

TIN_POT = (
    Overtone(pitch=1, level=0.8, length=1),
    Overtone(pitch=1.47, level=0.6, length=0.7),
    Overtone(pitch=2.09, level=0.5, length=0.6),
    Overtone(pitch=2.56, level=0.35, length=0.4),
    Overtone(pitch=3.93, level=0.25, length=0.25),
    Overtone(pitch=5.2, level=0.12, length=0.15),
)


def run(instrument: Callable[[str], Signal], notes: str, step_s: float) -> Signal:
    """Plays evenly spaced notes, written like "C5 E5 G5"."""
    return mix(*((index * step_s, instrument(note)) for index, note in enumerate(notes.split())))


def bounce() -> Signal:
    """Plush against plush."""
    return mix((0, felt_thump(330, 196, 0.09)), (0, 0.15 * puff(400, 1400, 0.04, seed=2)))


def pot() -> Signal:
    """A pot is set down, rocks once, and its honey glugs."""
    return mix(
        (0, 0.7 * felt_thump(220, 130, 0.14)),
        (0, 0.6 * wood_block("G4", 0.11)),
        (0.055, 0.2 * wood_block("A4")),
        (0.11, 0.6 * bubble(190, 400, 0.1)),
        (0.21, 0.5 * bubble(240, 520, 0.09)),
        (0.3, 0.3 * bubble(330, 720, 0.07)),
    )


def fuse() -> Signal:
    """A match scrapes and flares, then the fuse spits for a second."""
    rasp = abs(noise(0.11, 60, 220, seed=3))
    scrape = noise(0.11, 1400, 5000, seed=4) * rasp * contour(0.11, [0.5, 1, 1.8, 0])
    flare = fade(puff(350, 2200, 0.4, seed=5), 0.03, 0.1)
    sputter = 0.22 + 0.3 * noise(1, 12, 70, seed=6) ** 2
    fizz = noise(1, 2800, 6500, seed=7) * sputter * contour(1, [0.4, 0.45, 0.55, 0.7])
    return mix((0, scrape), (0.08, flare), (0.1, fade(fizz, 0.08, 0.12)))


def burst() -> Signal:
    """A pillow pops: the seam, the body, then stuffing. The tail is slight, as many overlap."""
    return mix(
        (0, 0.3 * puff(900, 3800, 0.03, seed=8)),
        (0, 0.55 * felt_thump(760, 260, 0.08)),
        (0.004, felt_thump(270, 98, 0.34)),
        (0.008, 0.5 * puff(220, 1100, 0.26, seed=9)),
        (0.03, 0.07 * fade(puff(1200, 3800, 0.4, seed=10), 0.04, 0.1)),
    )


def chime() -> Signal:
    """One note, which the game repitches along a chain."""
    return music_box("C5")


def bonus() -> Signal:
    """A happy squeak and a sparkle."""
    return mix(
        (0, 0.5 * squeaker(["G5", "D6", "E6"], 0.1)),
        (0.06, run(lambda note: glockenspiel(note, 0.45), "E6 G6 C7", 0.055)),
    )


def quota() -> Signal:
    """Enough bears have burst: a short "ta-da" that carries over a chain."""
    call = mix(
        (0, 0.7 * glockenspiel("G5", 0.3)),
        (0, 0.4 * wood_block("G5")),
        (0.13, glockenspiel("C6", 1)),
        (0.145, 0.6 * glockenspiel("E6", 1)),
        (0.16, 0.4 * glockenspiel("G6", 1)),
        (0.13, 0.5 * music_box("C5")),
    )
    return in_room(call, tail_s=0.3)


def star() -> Signal:
    """A star is stamped on the results card, and twinkles."""
    return mix(
        (0, 0.6 * felt_thump(330, 196, 0.12)),
        (0, glockenspiel("G6", 0.7)),
        (0, 0.5 * music_box("G5", 0.7)),
        (0.07, 0.2 * run(lambda note: glockenspiel(note, 0.35), "D7 G7", 0.06)),
    )


def win() -> Signal:
    """A skipping tune that climbs over F and G to land on C."""
    step_s = 0.11
    tune = mix(
        (0, run(lambda note: glockenspiel(note, 0.45), "A5 F5 C6 B5 G5 D6", step_s)),
        (7 * step_s, 0.8 * glockenspiel("E6", 0.3)),
        (8 * step_s, glockenspiel("C6", 1.4)),
        (0, 0.55 * run(lambda note: music_box(note, 0.6), "F4 G4", 3 * step_s)),
        (8 * step_s, 0.45 * run(lambda note: music_box(note, 1.4), "C4 G4 E5", 0.02)),
        (8 * step_s, 0.5 * felt_thump(220, 131, 0.25)),
        (10 * step_s, 0.2 * run(glockenspiel, "G6 C7 E7", 0.07)),
    )
    return in_room(tune)


def lose() -> Signal:
    """The music box winds down and a bear sighs: sleepy, never scolding."""
    tune = mix(
        (0, music_box("G5", 0.6)),
        (0.19, 0.9 * music_box("Eb5", 0.6)),
        (0.42, 0.8 * music_box("D5", 0.7)),
        (0.74, 0.7 * music_box("B4", 1)),
        (0.74, 0.45 * music_box("G3", 1)),
        (0.8, 0.2 * squeaker(["G4", "G4", "F4", "D4"], 0.55)),
    )
    return in_room(tune)


def boing() -> Signal:
    """A rubber bumper: the pitch springs up and wobbles to rest."""
    length_s = 0.22
    wobble = 1 + tone(contour(length_s, [24])) * contour(length_s, [0.16, 0.03])
    frequency_hz = contour(length_s, [220, 370, 392, 392]) * wobble
    return tone(frequency_hz, (0.9, 0.25, 0.08)) * strike(length_s, 0.006) ** 0.6


def rip() -> Signal:
    """A box is knocked, and its fibres give way one after another."""
    length_s = 0.22
    fibres = 0.2 + abs(tone(contour(length_s, [28, 65]))) ** 4
    tear = noise(length_s, 600, 3600, seed=15) * fibres * contour(length_s, [1, 0.7, 0.9, 0.2])
    return mix((0, 0.5 * felt_thump(260, 150, 0.07)), (0.01, fade(tear, 0.005, 0.04)))


def clank() -> Signal:
    """A tin helmet is struck, and rattles as it comes off."""
    return mix(
        (0, 0.4 * puff(1500, 5000, 0.02, seed=16)),
        (0, ring("E5", 0.3, TIN_POT)),
        (0.09, 0.3 * ring("G5", 0.2, TIN_POT)),
    )


def squeak() -> Signal:
    """A startled "eh-eep?"."""
    return mix((0, 0.6 * squeaker(["E5", "A5"], 0.06)), (0.07, squeaker(["G5", "C6", "E6"], 0.12)))


def whoosh() -> Signal:
    """A toy rocket: a rush of air that brightens, round a rising whistle."""
    whistle = tone(contour(0.45, [392, 700, 1568]), (1, 0.1))
    return mix(
        (0, fade(noise(0.25, 250, 900, seed=17), 0.03, 0.2)),
        (0.04, 0.8 * fade(noise(0.32, 700, 2200, seed=18), 0.1, 0.2)),
        (0.14, 0.35 * fade(noise(0.36, 1800, 4500, seed=19), 0.1, 0.26)),
        (0.02, 0.25 * fade(whistle, 0.1, 0.25)),
    )


def oops() -> Signal:
    """A Cub whimpers: two catches of breath, then a long droop."""
    whimper = mix(
        (0, 0.8 * squeaker(["G5", "A5", "G5"], 0.13)),
        (0.15, 0.7 * squeaker(["F5", "G5", "E5"], 0.13)),
        (0.32, squeaker(["E5", "F5", "D5", "B4", "A4"], 0.45)),
    )
    return in_room(whimper, tail_s=0.25)


def gulp() -> Signal:
    """A chomp, a swallow going down, and a glug as it lands."""
    return mix(
        (0, 0.5 * wood_block("C4", 0.06)),
        (0, 0.25 * puff(500, 2000, 0.05, seed=20)),
        (0.06, 0.8 * felt_thump(520, 130, 0.18)),
        (0.19, bubble(150, 440, 0.14)),
        (0.36, 0.3 * bubble(300, 620, 0.07)),
    )


def tick() -> Signal:
    """A clock's escapement, higher and sharper than a menu's tap."""
    return mix(
        (0, wood_block("C6", 0.09)),
        (0, 0.3 * puff(2000, 6000, 0.015, seed=21)),
        (0.025, 0.25 * wood_block("G6", 0.04)),
    )


def ui_move() -> Signal:
    return wood_block("G5", 0.06)


def ui_select() -> Signal:
    return mix(
        (0, 0.7 * wood_block("G5")),
        (0.055, 0.4 * wood_block("C6")),
        (0.055, 0.7 * music_box("C6", 0.3)),
    )


def ui_back() -> Signal:
    return mix((0, wood_block("E5")), (0.07, 0.8 * wood_block("C5", 0.13)))


def ui_deny() -> Signal:
    """A muffled "uh-uh"."""
    return mix(
        (0, squeaker(["E4", "Eb4"], 0.09)),
        (0, 0.5 * felt_thump(220, 150, 0.08)),
        (0.12, squeaker(["C4", "B3"], 0.14)),
        (0.12, 0.5 * felt_thump(200, 130, 0.1)),
    )


# Each file's name, its recipe and its loudness in dBFS.
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    "bounce": (bounce, -30),
    "pot": (pot, -19),
    "fuse": (fuse, -26),
    "burst": (burst, -18),
    "chime": (chime, -20),
    "bonus": (bonus, -19),
    "quota": (quota, -16),
    "star": (star, -18),
    "win": (win, -15),
    "lose": (lose, -18),
    "boing": (boing, -27),
    "rip": (rip, -25),
    "clank": (clank, -22),
    "squeak": (squeak, -24),
    "whoosh": (whoosh, -23),
    "oops": (oops, -17),
    "gulp": (gulp, -17),
    "tick": (tick, -24),
    "ui_move": (ui_move, -29),
    "ui_select": (ui_select, -22),
    "ui_back": (ui_back, -24),
    "ui_deny": (ui_deny, -22),
}
