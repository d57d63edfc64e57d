"""The sound effects of the menus and of Bumper Bears.

The tuned ones are in the key of C, so that they agree when they overlap. SOUNDS, at the end, sets
how loud each one is: the more often it is heard, the quieter.
"""

from collections.abc import Callable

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
    noise,
    puff,
    squeaker,
    wood_block,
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
    "ui_move": (ui_move, -29),
    "ui_select": (ui_select, -22),
    "ui_back": (ui_back, -24),
    "ui_deny": (ui_deny, -22),
}
