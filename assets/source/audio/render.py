"""Renders the named sounds, or all of them, to assets/sounds. Run it with scripts/make-sounds."""

import argparse
import sys
from pathlib import Path

import effects
import ogg

# A new file of recipes joins in here.
SOUNDS = {**effects.SOUNDS}
SOUNDS_FOLDER = Path(__file__).resolve().parents[2] / "sounds"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="make-sounds", description="Render assets/sounds/NAME.ogg; all of them by default."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SOUNDS))
    names: list[str] = parser.parse_args().names or list(SOUNDS)
    for name in names:
        if name not in SOUNDS:
            parser.error(f"no sound is called '{name}'; choose from {', '.join(SOUNDS)}")

    SOUNDS_FOLDER.mkdir(exist_ok=True)
    for name in names:
        recipe, loudness_db = SOUNDS[name]
        try:
            signal = ogg.master(recipe(), loudness_db)
        except ValueError as error:
            sys.exit(f"make-sounds: {name}: {error}")
        ogg.write(SOUNDS_FOLDER / f"{name}.ogg", signal)
        print(f"assets/sounds/{name}.ogg")


if __name__ == "__main__":
    main()
