"""Renders the named sounds and pieces, or all of them. Run it with scripts/make-sounds.

Every table called SOUNDS in effects/*.py and every pieces/*.tune is found here.
"""

import argparse
import importlib
import sys
from collections.abc import Callable
from pathlib import Path

import notation
import ogg
import sequencer
from synth import Signal

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parents[1]

Effect = tuple[Callable[[], Signal], float]


def find_recipes() -> dict[str, Effect | Path]:
    found: list[tuple[str, Effect | Path]] = []
    for path in sorted(SOURCE.glob("effects/[!_]*.py")):
        found += importlib.import_module(f"effects.{path.stem}").SOUNDS.items()
    found += [(path.stem, path) for path in sorted(SOURCE.glob("pieces/*.tune"))]
    recipes: dict[str, Effect | Path] = {}
    for name, recipe in found:
        if name in recipes:
            sys.exit(f"make-sounds: two recipes are called '{name}'")
        recipes[name] = recipe
    return recipes


def render(name: str, recipe: Effect | Path) -> None:
    if isinstance(recipe, Path):
        signal = ogg.master_loop(sequencer.perform(notation.read(recipe.read_text())))
        file, quality = f"music/{name}.ogg", ogg.MUSIC_QUALITY
    else:
        synthesise, loudness_db = recipe
        signal = ogg.master(synthesise(), loudness_db)
        file, quality = f"sounds/{name}.ogg", ogg.SOUND_QUALITY
    (ASSETS / file).parent.mkdir(exist_ok=True)
    ogg.write(ASSETS / file, signal, quality)
    print(f"assets/{file}")


def main() -> None:
    recipes = find_recipes()
    parser = argparse.ArgumentParser(
        prog="make-sounds", description="Render sounds and music; all of them by default."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(recipes))
    names: list[str] = parser.parse_args().names or list(recipes)
    for name in names:
        if name not in recipes:
            parser.error(f"no sound is called '{name}'; choose from {', '.join(recipes)}")
    for name in names:
        try:
            render(name, recipes[name])
        except ValueError as error:
            sys.exit(f"make-sounds: {name}: {error}")


if __name__ == "__main__":
    main()
