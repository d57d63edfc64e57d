"""Reads a .tune file into notes. A line that starts with # is a comment.

    tempo 120               beats a minute
    beats 4                 beats a bar
    swing 0.6               where in the beat its second quaver falls; 0.5 if left out
    form A A B              the order of the sections, which then loops
    voice bass -4 G2        an instrument from band.py, its level in dB, and its home note
    hook = C5 E5 | G5 -     a phrase, which any later line can use by name
    [A]                     starts a section; [B A] starts B as a copy of A
    chords C | F G7         sets the section's length; see CHORDS, and C/G has G in the bass
    bass 1 . 5, .           a voice's bars, repeated to fill the section

Bars are parted by |, and the steps in a bar share its time equally. A step is one of:

    F#5      that note              -   holds the step before       .   a rest
    1 3 5 8  that note of the chord, whose root is in the octave from the home note up
    *        the whole chord, kept within that octave so that its parts move smoothly
    x        the home note, for drums

After a step, ' raises it an octave, a comma lowers it, and ? plays it softly.
A written note that lasts a beat or more must not lie a semitone above a note of its chord.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from band import INSTRUMENTS

NOTE_NAMES = "C C# D Eb E F F# G Ab A Bb B".split()
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
    "sus": (0, 5, 7),
}
SOFT_LEVEL = 0.5


class Voice(NamedTuple):
    level: float
    home: int


class Chord(NamedTuple):
    root: int
    bass: int
    intervals: tuple[int, ...]


class Step(NamedTuple):
    text: str
    beat: float
    beats: float


class Note(NamedTuple):
    instrument: str
    pitches: tuple[int, ...]  # in semitones from C0
    beat: float
    beats: float
    level: float


@dataclass
class Piece:
    tempo: float = 120
    bar_beats: int = 4
    swing: float = 0.5
    beats: int = 0
    voices: dict[str, Voice] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)


def pitch_of(note: str) -> int:
    if not re.fullmatch(r"[A-G][#b]?\d", note):
        raise ValueError(f"'{note}' is not a note")
    accidental = {"": 0, "#": 1, "b": -1}[note[1:-1]]
    return NOTE_NAMES.index(note[0]) + accidental + 12 * int(note[-1])


def name_of(pitch: int) -> str:
    return f"{NOTE_NAMES[pitch % 12]}{pitch // 12}"


def chord_of(text: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", text)
    if not match or match[2] not in CHORDS:
        raise ValueError(f"'{text}' is not a chord")
    return Chord(pitch_of(f"{match[1]}0"), pitch_of(f"{match[3] or match[1]}0"), CHORDS[match[2]])


def steps_of(line: str, bar_count: int, bar_beats: int) -> list[Step]:
    bars = [bar.split() for bar in line.split("|")]
    if bar_count % len(bars) or not all(bars) or bars[0][0] == "-":
        raise ValueError(f"'{line}' does not fill {bar_count} bars")
    steps: list[Step] = []
    for number in range(bar_count):
        bar = bars[number % len(bars)]
        beats = bar_beats / len(bar)
        for index, text in enumerate(bar):
            if text == "-":
                steps[-1] = steps[-1]._replace(beats=steps[-1].beats + beats)
            else:
                steps.append(Step(text, number * bar_beats + index * bar_beats / len(bar), beats))
    return [step for step in steps if step.text != "."]


def pitches_of(step: Step, chord: Chord, home: int) -> list[int]:
    def near_home(pitch: int) -> int:
        return home + (pitch - home) % 12

    text = step.text.rstrip("',?")
    tones = [near_home(chord.root) + interval for interval in chord.intervals]
    lowest = near_home(chord.bass)
    symbols = {"1": [lowest], "3": [tones[1]], "5": [tones[2]], "8": [lowest + 12], "x": [home]}
    symbols["*"] = sorted(map(near_home, tones))
    if text in symbols:
        return symbols[text]
    pitch = pitch_of(text)
    distances = {(pitch - tone) % 12 for tone in tones}
    if step.beats >= 1 and 1 in distances and 0 not in distances:
        raise ValueError(f"{text}, {step.beat:g} beats in, clashes with its chord")
    return [pitch]


def append_section(piece: Piece, lines: dict[str, str]) -> None:
    if "chords" not in lines:
        raise ValueError("it has no chords")
    bar_count = lines["chords"].count("|") + 1
    chords = steps_of(lines["chords"], bar_count, piece.bar_beats)
    for instrument, voice in piece.voices.items():
        for step in steps_of(lines.get(instrument, "."), bar_count, piece.bar_beats):
            chord = chord_of([each.text for each in chords if each.beat <= step.beat][-1])
            shift = 12 * (step.text.count("'") - step.text.count(","))
            pitches = tuple(pitch + shift for pitch in pitches_of(step, chord, voice.home))
            level = voice.level * (SOFT_LEVEL if "?" in step.text else 1)
            piece.notes.append(
                Note(instrument, pitches, piece.beats + step.beat, step.beats, level)
            )
    piece.beats += bar_count * piece.bar_beats


def read(text: str) -> Piece:
    piece = Piece()
    form: list[str] = []
    phrases: dict[str, str] = {}
    sections: dict[str, dict[str, str]] = {}
    section: dict[str, str] = {}
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip() or line.startswith("#"):
            continue
        first, *rest = line.strip("[] ").split()
        expanded = " ".join(phrases.get(word, word) for word in rest)
        if line.startswith("[") and all(name in sections for name in rest):
            section = sections[first] = dict(sections[rest[0]]) if rest else {}
        elif first == "tempo":
            piece.tempo = float(expanded)
        elif first == "beats":
            piece.bar_beats = int(expanded)
        elif first == "swing":
            piece.swing = float(expanded)
        elif first == "form":
            form = rest
        elif first == "voice" and len(rest) == 3 and rest[0] in INSTRUMENTS:
            piece.voices[rest[0]] = Voice(10 ** (float(rest[1]) / 20), pitch_of(rest[2]))
        elif rest[:1] == ["="]:
            phrases[first] = expanded.removeprefix("=")
        elif sections and (first == "chords" or first in piece.voices):
            section[first] = expanded
        else:
            raise ValueError(f"line {number}: cannot read '{line}'")
    if not form:
        raise ValueError("there is no form")
    for name in form:
        try:
            append_section(piece, sections.get(name, {}))
        except ValueError as error:
            raise ValueError(f"section {name}: {error}") from error
    return piece
