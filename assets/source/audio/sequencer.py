"""Plays a piece's notes on the band, as one seamless loop."""

from functools import cache

import numpy as np

from band import INSTRUMENTS
from notation import Piece, name_of
from synth import Signal, in_room, sample_count

STRUM_S = 0.009  # between the notes of a chord
LEAD_IN_S = 0.03  # keeps the first attack clear of the file's edge, where Vorbis is least exact
UNEVENNESS = 0.1  # of each note's level, as from a player's hand
ROOM_TAIL_S = 1.3
ROOM_WETNESS = 0.3


@cache
def sound_of(instrument: str, pitch: int, held_s: float) -> Signal:
    return INSTRUMENTS[instrument](name_of(pitch), held_s)


def seconds_at(piece: Piece, beat: float) -> float:
    swung = beat // 1 + float(np.interp(beat % 1, [0, 0.5, 1], [0, piece.swing, 1]))
    return swung * 60 / piece.tempo


def add_round(loop: Signal, start: int, signal: Signal) -> None:
    """Whatever rings past the end is heard at the beginning."""
    head = signal[: len(loop) - start % len(loop)]
    loop[start % len(loop) :][: len(head)] += head
    loop[: len(signal) - len(head)] += signal[len(head) :]


def perform(piece: Piece) -> Signal:
    dry = np.zeros(sample_count(seconds_at(piece, piece.beats)))
    hand = np.random.RandomState(1)
    for note in piece.notes:
        start_s = seconds_at(piece, note.beat)
        held_s = round(seconds_at(piece, note.beat + note.beats) - start_s, 3)
        level = note.level * (1 + hand.uniform(-UNEVENNESS, UNEVENNESS))
        for index, pitch in enumerate(note.pitches):
            start = sample_count(LEAD_IN_S + start_s + index * STRUM_S)
            add_round(dry, start, level * sound_of(note.instrument, pitch, held_s))
    loop = np.zeros(len(dry))
    add_round(loop, 0, in_room(dry, ROOM_TAIL_S, ROOM_WETNESS))
    return loop
