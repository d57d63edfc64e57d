"""What the game sends to the speakers, captured by SDL's disk driver: 16-bit stereo, 44.1 kHz."""

import ctypes
import ctypes.util
import math
import operator
import os
import unittest
from array import array
from collections.abc import Sequence

from harness import ASSETS, Game, WindowTest

BLOCK_SAMPLES = 2 * 1024  # the mixer starts a sound only at the start of a block
SECOND_SAMPLES = 2 * 44100
FULL_SCALE = 32767
LIKE_THE_BURST = 0.25  # bumps alone reach about 0.1, and a chain about 0.5


class Chunk(ctypes.Structure):
    _fields_ = (("owned", ctypes.c_int), ("bytes", ctypes.c_void_p), ("size", ctypes.c_uint32))


def decode(name: str, folder: str = "sounds") -> Sequence[int]:
    """One of the game's sounds, in the capture's format. Python cannot read Ogg by itself."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    mixer = ctypes.CDLL(ctypes.util.find_library("SDL2_mixer-2.0"))
    mixer.SDL_RWFromFile.restype = ctypes.c_void_p
    mixer.Mix_LoadWAV_RW.restype = ctypes.POINTER(Chunk)
    signed_16_bit = 0x8010
    mixer.Mix_OpenAudioDevice(44100, signed_16_bit, 2, 1024, None, 0)
    file = mixer.SDL_RWFromFile(bytes(ASSETS / f"{folder}/{name}.ogg"), b"rb")
    chunk = mixer.Mix_LoadWAV_RW(ctypes.c_void_p(file), 1).contents
    samples = array("h", ctypes.string_at(chunk.bytes, chunk.size))
    mixer.Mix_CloseAudio()
    return samples


def slopes(samples: Sequence[int]) -> list[int]:
    """The left speaker's change from sample to sample, in which one thud is unlike another."""
    return list(map(operator.sub, samples[2::2], samples[::2]))


def likeness(capture: Sequence[int], sound: Sequence[int]) -> float:
    """The best correlation, up to 1, of the sound's opening with any block of the capture."""
    opening = slopes(sound[:BLOCK_SAMPLES])
    best = 0.0
    for start in range(0, len(capture) - BLOCK_SAMPLES, BLOCK_SAMPLES):
        block = slopes(capture[start : start + BLOCK_SAMPLES])
        scale = math.hypot(*block) * math.hypot(*opening)
        best = max(best, sum(map(operator.mul, block, opening)) / max(scale, 1.0))
    return best


class Audio(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.capture = self.write("capture.raw", "")
        self.environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.capture)}

    def heard(self) -> Sequence[int]:
        raw = self.capture.read_bytes()
        return array("h", raw[: len(raw) // 4 * 4])

    def start_crowd(self, *options: str) -> Game:
        return self.start("--game", "bears", "--level", self.level(bears=110), *options)

    def set_volumes(self, music: int, effects: int) -> None:
        folder = self.home / "data" / "bumper-bears"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.ini").write_text(
            f"[settings]\nformat = 1\nmusic volume = {music}\neffects volume = {effects}\n"
        )

    def hear_a_chain(self) -> Sequence[int]:
        game = self.start_crowd()
        game.click(640, 400)
        game.wait_for_event("explosion", nth=5)
        enough = len(self.heard()) + SECOND_SAMPLES // 2
        game.wait_until(lambda: len(self.heard()) >= enough, "the chain to ring out")
        game.quit()
        return self.heard()

    def test_music_plays_with_the_effects_off(self) -> None:
        self.set_volumes(music=100, effects=0)
        self.assertTrue(any(self.hear_a_chain()))

    def test_both_volumes_at_zero_are_silent(self) -> None:
        self.set_volumes(music=0, effects=0)
        self.assertFalse(any(self.hear_a_chain()))

    def test_a_big_chain_has_the_burst_in_it_and_never_clips(self) -> None:
        game = self.start_crowd()
        game.wait_until(lambda: any(self.heard()), "the music and the bears' bumping")
        before = self.heard()
        game.click(640, 400)
        game.wait_for_event("explosion", nth=40)
        enough = len(self.heard()) + SECOND_SAMPLES // 2
        game.wait_until(lambda: len(self.heard()) >= enough, "the chain to ring out")
        game.quit()

        heard, burst = self.heard(), decode("burst")
        self.assertLess(likeness(before, burst), LIKE_THE_BURST)
        self.assertGreater(likeness(heard, burst), LIKE_THE_BURST)
        peak = max(max(heard), -min(heard))
        self.assertGreater(peak, FULL_SCALE // 4)
        self.assertLess(peak, FULL_SCALE)

    def test_mute_is_silent(self) -> None:
        game = self.start_crowd("--mute")
        game.click(640, 400)
        game.wait_for_event("explosion", nth=5)
        game.quit()
        self.assertFalse(any(self.heard()))

    def test_the_game_plays_with_no_audio_device(self) -> None:
        self.environment["SDL_DISKAUDIOFILE"] = str(self.folder / "absent" / "device")
        game = self.start_crowd()
        game.click(640, 400)
        game.wait_for_event("explosion", nth=5)
        self.assertIsNone(game.process.poll())


if __name__ == "__main__":
    unittest.main()
