"""Every piece, as the game's own decoder reads it, is long enough and loops without a click."""

import math
import unittest
from collections.abc import Sequence

from harness import ASSETS
from test_audio import SECOND_SAMPLES, decode

PIECES = sorted(path.stem for path in (ASSETS / "music").glob("*.ogg"))
NEARBY_SAMPLES = 441  # a hundredth of a second
CODEC_ERROR = 100  # -50 dBFS: Vorbis codes the two ends apart


def clicks(loop: Sequence[int]) -> bool:
    """Whether the wave bends much more sharply at the seam than it does on either side."""
    wave = [*loop[-NEARBY_SAMPLES:], *loop[:NEARBY_SAMPLES]]
    bends = [abs(a - 2 * b + c) for a, b, c in zip(wave, wave[1:], wave[2:])]
    seam = slice(NEARBY_SAMPLES - 2, NEARBY_SAMPLES)
    at_seam = max(bends[seam])
    del bends[seam]
    return at_seam > 2 * max(bends) + CODEC_ERROR


class Music(unittest.TestCase):
    def test_a_wave_clicks_only_if_it_is_cut_mid_cycle(self) -> None:
        wave = [round(1000 * math.sin(index * math.tau / 100)) for index in range(2000)]
        self.assertFalse(clicks(wave))
        self.assertTrue(clicks(wave[:-25]))

    def test_every_piece_is_long_and_seamless(self) -> None:
        self.assertIn("title", PIECES)
        for name in PIECES:
            with self.subTest(name):
                samples = decode(name, folder="music")
                self.assertGreaterEqual(len(samples), 45 * SECOND_SAMPLES)
                self.assertFalse(clicks(samples[::2]))


if __name__ == "__main__":
    unittest.main()
