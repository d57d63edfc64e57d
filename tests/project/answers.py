"""Answers to the exercises, right and wrong, for the tests of the checker and of marking."""

import re

from builds import ROOT

SOLUTIONS = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "exercises/solutions").glob("*.c"))
}
INCLUDES = "".join(
    f"#include <{name}.h>\n" for name in "assert float stdio stdlib string unistd".split()
)


def with_body(name, body):
    """The solution with another body, all on BODY_LINE. TYPE stands for what it returns."""
    signature = SOLUTIONS[name].split("\n{\n")[0].splitlines()[-1]
    body = " ".join(body.replace("TYPE", signature.split()[0]).split())
    return f'{INCLUDES}#include "exercises.h"\n{signature}\n{{\n{body}\n}}\n'


BODY_LINE = with_body("boxes_overlap", "BODY").splitlines().index("BODY") + 1

# Right, and written without copying the solution's way.
HONEST = {
    "advance_timer": [
        """int all = timer.elapsed_ms + passed_ms;
        return (Timer){timer.frame + all / frame_ms, all % frame_ms};""",
        """for (int i = 0; i < passed_ms; i++) {
        if (++timer.elapsed_ms == frame_ms) { timer.elapsed_ms = 0; timer.frame++; } } return timer;""",
        """int n = (int)floor((double)(timer.elapsed_ms + passed_ms) / frame_ms);
        timer.frame += n; timer.elapsed_ms += passed_ms - n * frame_ms; return timer;""",
    ],
    "bounce_off_walls": [
        """if (bear.x < 0) { bear.x *= -1; bear.velocity *= -1; }
        int over = bear.x + bear.width - window_width;
        if (over > 0) { bear.x -= 2 * over; bear.velocity *= -1; } return bear;""",
        """int most = window_width - bear.width;
        if (bear.x < 0) { return (Bear){abs(bear.x), bear.width, abs(bear.velocity)}; }
        return bear.x > most ? (Bear){2 * most - bear.x, bear.width, -abs(bear.velocity)} : bear;""",
        """int wall = bear.velocity < 0 ? 0 : window_width - bear.width;
        if ((bear.x - wall) * bear.velocity > 0) { bear.x = 2 * wall - bear.x; bear.velocity *= -1; }
        return bear;""",
    ],
    "boxes_overlap": [
        "return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;",
        """return fabs(a.x + a.w / 2.0 - b.x - b.w / 2.0) < (a.w + b.w) / 2.0 &&
        fabs(a.y + a.h / 2.0 - b.y - b.h / 2.0) < (a.h + b.h) / 2.0;""",
        """for (int x = a.x; x < a.x + a.w; x++) { for (int y = a.y; y < a.y + a.h; y++) {
        if (x >= b.x && x < b.x + b.w && y >= b.y && y < b.y + b.h) { return true; } } } return false;""",
    ],
    "chase_step": [
        """float x = target.x - chaser.x, y = target.y - chaser.y, angle = atan2f(y, x);
        if (hypotf(x, y) < speed) { return target; }
        return (Vec2){chaser.x + cosf(angle) * speed, chaser.y + sinf(angle) * speed};""",
        """double x = target.x - chaser.x, y = target.y - chaser.y, d = sqrt(x * x + y * y);
        if (x * x + y * y <= speed * speed) { return target; }
        chaser.x += x / d * speed; chaser.y += y / d * speed; return chaser;""",
        """float t = fminf(1, speed / hypotf(target.x - chaser.x, target.y - chaser.y));
        return (Vec2){chaser.x * (1 - t) + target.x * t, chaser.y * (1 - t) + target.y * t};""",
    ],
    "circles_touch": [
        "return hypotf(a.center.x - b.center.x, a.center.y - b.center.y) <= a.radius + b.radius;",
        """return sqrtf(powf(b.center.y - a.center.y, 2) + powf(b.center.x - a.center.x, 2))
        - a.radius - b.radius <= 0;""",
        """double x = a.center.x - b.center.x, y = a.center.y - b.center.y, r = a.radius, s = b.radius;
        return x * x + y * y < r * r + 2 * r * s + s * s + 1e-4;""",
    ],
    "first_solid_row": [
        """for (int i = from; i <= to; i++) { if (column[i] != ' ') { return i; } }
        for (int i = from; i >= to; i--) { if (column[i] != ' ') { return i; } } return -1;""",
        """if (column[from] != ' ') { return from; }
        return from == to ? -1 : first_solid_row(column, from + (to > from ? 1 : -1), to);""",
        """int best = -1; for (int i = 0; column[i]; i++) {
        if (column[i] != ' ' && (i - from) * (i - to) <= 0 &&
        (best < 0 || abs(i - from) < abs(best - from))) { best = i; } } return best;""",
    ],
    "frame_rectangle": [
        """Box box = {0, 0, size, size}; for (; frame >= columns; frame -= columns) { box.y += size; }
        box.x = frame * size; return box;""",
        "return (Box){frame * size % (columns * size), frame / columns * size, size, size};",
        "div_t at = div(frame, columns); return (Box){at.rem * size, at.quot * size, size, size};",
    ],
    "nearest_ball": [
        """int best = -1; float least = INFINITY; for (int i = 0; i < count; i++) {
        float d = hypotf(shot.x - balls[i].x, shot.y - balls[i].y);
        if (d < least) { least = d; best = i; } } return best;""",
        """int best = -1; double least = DBL_MAX; while (count--) {
        double d = sqrt(pow(shot.y - balls[count].y, 2) + pow(shot.x - balls[count].x, 2));
        if (d <= least) { least = d; best = count; } } return best;""",
        """int best = -1; float least = 1e5f; for (int i = 0; i < count; i++) {
        float x = shot.x - balls[i].x, y = shot.y - balls[i].y, d = sqrtf(y * y + x * x);
        if (d < least) { least = d; best = i; } } return best;""",
    ],
    "overlap_rectangle": [
        """int x = fmax(a.x, b.x), y = fmax(a.y, b.y);
        int w = fmin(a.x + a.w, b.x + b.w) - x, h = fmin(a.y + a.h, b.y + b.h) - y;
        return w > 0 && h > 0 ? (Box){x, y, w, h} : (Box){0};""",
        """if (a.x < b.x) { a.w -= b.x - a.x; a.x = b.x; } if (a.y < b.y) { a.h -= b.y - a.y; a.y = b.y; }
        if (a.x + a.w > b.x + b.w) { a.w = b.x + b.w - a.x; }
        if (a.y + a.h > b.y + b.h) { a.h = b.y + b.h - a.y; } return a.w < 1 || a.h < 1 ? (Box){0} : a;""",
        """Box c = {0}; for (int x = a.x; x < a.x + a.w; x++) {
        if (x >= b.x && x < b.x + b.w && c.w++ == 0) { c.x = x; } } for (int y = a.y; y < a.y + a.h; y++) {
        if (y >= b.y && y < b.y + b.h && c.h++ == 0) { c.y = y; } } return c.w && c.h ? c : (Box){0};""",
    ],
    "round_to_pixel": [
        "return position < 0 ? (int)(position - 0.5f) : (int)(position + 0.5f);",
        "return (int)copysign(floor(fabs(position) + 0.5), position);",
        "return (int)(2 * position) - (int)position;",
    ],
    "shield_is_hit": [
        """unsigned x = missile.x - shield->position.x, y = missile.y - shield->position.y;
        return x < (unsigned)shield->width && y < (unsigned)shield->height && shield->cells[y][x] != ' ';""",
        """for (int y = 0; y < shield->height; y++) { for (int x = 0; x < shield->width; x++) {
        if (shield->position.x + x == missile.x && shield->position.y + y == missile.y) {
        return shield->cells[y][x] != ' '; } } } return false;""",
        """Point p = shield->position; if (missile.x < p.x || missile.x > p.x + shield->width - 1 ||
        missile.y < p.y || missile.y > p.y + shield->height - 1) { return false; }
        return shield->cells[missile.y - p.y][missile.x - p.x] - ' ';""",
    ],
    "time_to_ceiling": [
        """float t = (ball.radius - ball.center.y) / motion_y; return motion_y < 0 && t <= 1 ? t : -1;""",
        """float top = ball.center.y - ball.radius; if (motion_y >= 0 || top + motion_y > 0) { return -1; }
        return 1 - (top + motion_y) / motion_y;""",
        """float top = ball.center.y - ball.radius, low = 0, high = 1;
        if (motion_y >= 0 || top + motion_y > 0) { return -1; } for (int i = 0; i < 12; i++) {
        float t = (low + high) / 2; if (top + motion_y * t > 0) { low = t; } else { high = t; } } return high;""",
    ],
}

# What the lectures do, where that is wrong.
AS_TAUGHT = {
    "advance_timer": """timer.elapsed_ms += passed_ms;
        return timer.elapsed_ms > frame_ms ? (Timer){timer.frame + 1, 0} : timer;""",
    "bounce_off_walls": """if (bear.x < 0) { bear.x = 0; bear.velocity *= -1; }
        else if (bear.x + bear.width > window_width) {
        bear.x = window_width - bear.width; bear.velocity *= -1; } return bear;""",
    "boxes_overlap": "return !(a.x+a.w<b.x || a.x>b.x+b.w || a.y+a.h<b.y || a.y>b.y+b.h);",
    "chase_step": """return (Vec2){chaser.x + (target.x > chaser.x ? speed : -speed),
        chaser.y + (target.y > chaser.y ? speed : -speed)};""",
    "first_solid_row": "return column[to] != ' ' ? to : -1;",
    "nearest_ball": """for (int i = 0; i < count; i++) {
        if (hypotf(shot.x - balls[i].x, shot.y - balls[i].y) <= 40) { return i; } } return -1;""",
    "round_to_pixel": "return (int)(position + 0.5f);",
    "time_to_ceiling": "return ball.center.y + motion_y <= ball.radius ? 1 : -1;",
}

SWAPS = {
    "+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"], "%": ["/"], "+=": ["="], "-=": ["+="],
    "++": ["--"], "<": ["<=", ">"], "<=": ["<", "=="], ">": [">=", "<"], ">=": [">", "=="],
    "!=": ["=="], "&&": ["||"], "||": ["&&"], "!": [""], "' '": ["'#'"], "float": ["int"],
    "x": ["y"], "y": ["x"], "w": ["h"], "h": ["w"], "a": ["b"], "b": ["a"],
    "width": ["height"], "height": ["width"], "across": ["down"], "down": ["across"],
    "row": ["column"], "column": ["row"], "from": ["to"], "to": ["from"],
    "chaser": ["target"], "target": ["chaser"], "size": ["columns"], "columns": ["size"],
    "passed_ms": ["frame_ms"], "frame_ms": ["passed_ms"], "while": ["if"],
}
TOKEN = re.compile(r"' '|\d+\.\d+f|\w+|->|[-+<>!]=|\+\+|&&|\|\||\S")


def replacements(token):
    if token.isdigit():
        return [str(int(token) + 1), str(int(token) - 1)]
    if token[0].isdigit():
        return [f"({token} + 0.3f)", f"({token} - 0.3f)"]
    return SWAPS.get(token, [])


def mutants(name):
    """Each one-token change to a solution: the changed line, and the whole file."""
    source = SOLUTIONS[name]
    for match in TOKEN.finditer(source, source.index("\n{\n")):
        for other in replacements(match[0]):
            mutant = source[: match.start()] + other + source[match.end() :]
            yield mutant.splitlines()[source.count("\n", 0, match.start())].strip(), mutant


# The mutants that pass, and why no input that the exercise allows can tell them from the solution.
EQUIVALENT = {
    "if (distance < speed) {": "a whole step lands on the target too",
    "const int step = to <= from ? -1 : 1;": "one row is looked at, whichever way",
    "float least = (0.0f + 0.3f);": "it is set before it is read",
    "float least = (0.0f - 0.3f);": "it is set before it is read",
    "const int left = a.x >= b.x ? a.x : b.x;": "either of two equal numbers will do",
    "const int top = a.y >= b.y ? a.y : b.y;": "likewise",
    "const int right = a.x + a.w <= b.x + b.w ? a.x + a.w : b.x + b.w;": "likewise",
    "const int bottom = a.y + a.h <= b.y + b.h ? a.y + a.h : b.y + b.h;": "likewise",
    "const float rest = position - (int)whole;": "C converts it to float anyway",
    "if (rise == 0.0f || rise < gap) {": "a negative rise is less than any gap",
}
