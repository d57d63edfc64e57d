"""What each layer may include, call and keep. Paths are from the project's root."""

import posixpath
import re
from collections import deque
from pathlib import Path

from builds import ROOT, run

# The layers that each stands on. It may include those, whatever they may, and itself.
STANDS_ON = {
    "core": [],
    "collide": ["core"],
    "draw": ["collide"],
    "sim": ["draw"],
    "formats": ["sim"],
    "edit": ["formats"],
    "games": ["edit"],  # of `games` itself, only a game's own folder
    "lessons": ["formats"],
    "host": ["sim"],
    "save": ["formats", "host"],
    "app": ["save", "edit"],
    "platform": ["host"],
    "cli": ["app", "platform"],
    "main": ["cli"],
    "examples": [],  # each is a whole program
}
CATALOG = "src/app/catalog.c"

# All that code below platform may take from outside the project. A function belongs here only
# if it touches nothing but its arguments and answers alike in every C library.
PURE_FUNCTIONS = re.compile(
    r"""mem(chr|cmp|cpy|move|set) | str(n?cat|r?chr|n?cmp|n?cpy|c?spn|len|pbrk|str)
    | strto(u?ll?|[fd]|[iu]max) | v?snprintf | sscanf | bsearch | l{0,2}abs
    | is(alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit)
    | to(lower|upper) | __ctype_\w+ | __errno_location
    | malloc | calloc | realloc | free | abort | __assert_fail
    | (sqrt|fabs|floor|ceil|trunc|l{0,2}round|l{0,2}rint|fmod|fmin|fmax|copysign|ldexp|nextafter)f?
    | utf8proc_(iterate|category|encode_char)
    | __stack_chk_\w+ | __popcount[sd]i2 | _GLOBAL_OFFSET_TABLE_
    | CONTENT_FILES | CONTENT_FILE_COUNT | traced_lesson\w+""",
    re.VERBOSE,
)
# These round differently from one library to the next: fine for effects, but not for rules.
INEXACT_MATHS = re.compile(r"(a?(sin|cos|tan)h?|atan2|sincos|exp2?|log(2|10)?|pow|hypot|cbrt)f?")
WRITABLE_SECTION = re.compile(r"\.t?bss.*|\.t?data(?!\.rel\.ro).*|\*COM\*")
# Calls that keep the program waiting. Only WAITER makes them, and only main calls WAITER.
WAITER = "src/platform/wait.c"
WAITING_FUNCTIONS = re.compile(
    r"""SDL_(Delay | Wait\w+ | (Sem|Cond)Wait\w* | Show\w*MessageBox)
    | \w*sleep | Sleep | pause | sigsuspend | p?poll | p?select | (\w+_)?(timed)?wait(p?id)?
    | (pthread|thrd)_join | flock | lockf(64)? | system | getchar""",
    re.VERBOSE,
)

Symbols = list[tuple[str, str, str]]
Needs = dict[str, dict[str, str]]  # for each file, the files that it needs, and why


def layer_of(path: str) -> str:
    parts = path.split("/")
    if parts[0] == "examples":
        return "examples"
    return "main" if len(parts) == 2 else parts[1]


def reach_of(layer: str) -> set[str]:
    return {layer}.union(*map(reach_of, STANDS_ON[layer]))


def find_header(path: str, name: str) -> str:
    """The project's header that `#include name` means in this file, or "" for a system one."""
    for folder in (posixpath.dirname(path), "include", "src"):
        header = posixpath.normpath(f"{folder}/{name}")
        if (ROOT / header).is_file():
            return header
    return ""


def may_include(path: str, header: str) -> bool:
    layer, other = layer_of(path), layer_of(header)
    if other in ("games", "lessons") and path == CATALOG:
        return True
    if layer == other == "games":
        return path.split("/")[2] == header.split("/")[2]
    return other in reach_of(layer)


def included_names(source: str) -> list[str]:
    return re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', source, re.MULTILINE)


def include_faults(path: str, source: str) -> list[str]:
    faults = []
    for name in included_names(source):
        header = find_header(path, name)
        is_stray_sdl = "SDL" in name and layer_of(path) not in ("platform", "examples")
        if is_stray_sdl or (header and not may_include(path, header)):
            faults.append(f"{path} includes {name}")
    return faults


def mode_faults(path: str, source: str) -> list[str]:
    """A game learns what to do from its level. For a heading, it calls setup_heading."""
    asks = layer_of(path) == "games" and re.search(r"(->|\w\.)\s*mode\b", source)
    return [f"{path} asks which mode it is in"] if asks else []


def symbol_tables(objects: dict[str, Path]) -> dict[str, Symbols]:
    """The name, nm's letter and the section of each symbol in each file."""
    listings = run("nm", "--format=sysv", *objects.values()).split("Symbols from ")[1:]
    tables = {}
    for path, listing in zip(objects, listings, strict=True):
        rows = [[cell.strip() for cell in line.split("|")] for line in listing.splitlines()]
        tables[path] = [(row[0], row[2], row[6]) for row in rows if len(row) == 7]
    return tables


def needed_names(table: Symbols) -> list[str]:
    return [name for name, letter, _ in table if letter == "U"]


def homes_of(tables: dict[str, Symbols]) -> dict[str, str]:
    """The file that defines each public name."""
    return {
        name: path
        for path, table in tables.items()
        for name, letter, _ in table
        if letter.isupper() and letter != "U"
    }


def may_call(path: str, name: str) -> bool:
    name = re.sub(r"^__isoc\d\d_", "", name)
    if path == "src/core/memory.c" and name in ("stderr", "fputs", "fwrite", "exit"):
        return True  # its last words when memory runs out
    if path == "src/collide/grid_avx2.c" and name == "__cpu_model":
        return True  # what the processor can do, which changes only the speed
    if path == "src/sim/trial.c" and name == "qsort":
        return True  # libraries order ties differently, but equal ints cannot be told apart
    if INEXACT_MATHS.fullmatch(name):
        return layer_of(path) == "app"
    return PURE_FUNCTIONS.fullmatch(name) is not None


def object_faults(objects: dict[str, Path]) -> list[str]:
    """Takes the object file of each source below platform."""
    tables = symbol_tables(objects)
    homes = homes_of(tables)
    faults = []
    for path, table in tables.items():
        for name, _, section in table:
            if WRITABLE_SECTION.fullmatch(section):
                faults.append(f"{path} keeps writable {name.split('.')[0]}")
            elif section == "*UND*":
                if not (may_include(path, homes[name]) if name in homes else may_call(path, name)):
                    faults.append(f"{path} uses {name}")
    return faults


def waiting_faults(objects: dict[str, Path]) -> list[str]:
    tables = symbol_tables(objects)
    homes = homes_of(tables)
    return [
        f"{path} waits in {name}"
        for path, table in tables.items()
        if path not in ("src/main.c", WAITER)
        for name in needed_names(table)
        if homes.get(name) == WAITER or (name not in homes and WAITING_FUNCTIONS.fullmatch(name))
    ]


def shortest_circle(needs: Needs, start: str) -> list[str]:
    """The files on the shortest way from `start` back to itself, or none."""
    ways, seen = deque([[start]]), {start}
    while ways:
        way = ways.popleft()
        for file in sorted(needs.get(way[-1], {})):
            if file == start and len(way) > 1:
                return way
            if file not in seen:
                seen.add(file)
                ways.append([*way, file])
    return []


def circles(needs: Needs) -> list[str]:
    """Names a circle through every file that is on one, with the reason for each step."""
    found: dict[frozenset[str], str] = {}
    for start in sorted(needs):
        if way := shortest_circle(needs, start):
            steps = zip(way, [*way[1:], start], strict=True)
            found.setdefault(frozenset(way), ", ".join(needs[a][b] for a, b in steps))
    return list(found.values())


def module_of(path: str) -> str:
    """A source and its own header count as one file, even if the header is in `include`."""
    return posixpath.splitext(path)[0].split("/", 1)[1]


def include_circles(sources: dict[str, str]) -> list[str]:
    needs: Needs = {}
    for path, source in sources.items():
        for name in included_names(source):
            if header := find_header(path, name):
                needs.setdefault(module_of(path), {})[module_of(header)] = f"{path} includes {name}"
    return circles(needs)


def object_circles(objects: dict[str, Path]) -> list[str]:
    """Finds calls and data that go round, whichever header declares them."""
    tables = symbol_tables(objects)
    homes = homes_of(tables)
    return circles({
        path: {homes[name]: f"{path} uses {name}" for name in needed_names(table) if name in homes}
        for path, table in tables.items()
    })
