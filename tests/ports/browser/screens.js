// Where things are on the game's screens, and the way through them. A Mark is a place that turns
// honey-coloured, as in tests/window/screens.py.
import assert from "node:assert/strict";

const SHADED = 70; // a star is not one flat colour
const SLIDE_FRAMES = 30;
const LURE_TICKS = 120;
const CALM_TICKS = 300;

export const TITLE_FIRST_CARD = [100, 420];
const GAME_STORY = [950, 200];
const MAP_LEVEL_1 = [136, 480];
const TALE_SKIP = [1076, 646];
const RESULTS_FIRST_BUTTON = [500, 562];
export const TITLE_FOCUS = { name: "the first card", box: [100, 510, 110, 6] };
const MAP_CHAPTER = { name: "the chapter", box: [400, 598, 300, 28], share: 0.08 };
const MAP_FIRST_STAR = { name: "the star", box: [104, 521, 10, 10], tolerance: SHADED };
const RESULTS_FIRST_STAR = { name: "a star", box: [520, 324, 32, 32], tolerance: SHADED };

/** Lets the screen slide in first. `way` is "click" or "tap". */
export async function clickThrough(game, place, screen, way = "click") {
    await game.waitForScreen(screen);
    await game.frames(SLIDE_FRAMES);
    await game[way](...place);
}

async function openMap(game, way) {
    await clickThrough(game, TITLE_FIRST_CARD, "title", way);
    await clickThrough(game, GAME_STORY, "game", way);
    await game.waitForScreen("map");
    await game.waitFor(MAP_CHAPTER);
}

/** Sets down pot after pot until the round ends. True if it was won. */
async function playRound(game, hand) {
    await game.waitForScreen("play");
    while ((await game.screen()) === "play") {
        await hand.hold();
        await game.playFor(LURE_TICKS);
        await hand.letGo();
        await game.playFor(CALM_TICKS);
    }
    await game.waitForScreen("results");
    await game.frames(120); // the stars come one by one
    return game.shows(RESULTS_FIRST_STAR);
}

/**
 * From the title to a won level, a reload, and back to the star. The hand has a `way` to choose,
 * and can `hold` a pot in the middle of the room and `letGo` of it.
 */
export async function winAndFindStar(game, hand) {
    await openMap(game, hand.way);
    assert(!(await game.shows(MAP_FIRST_STAR)));
    await clickThrough(game, MAP_LEVEL_1, "map", hand.way);
    await clickThrough(game, TALE_SKIP, "tale", hand.way);
    while (!(await playRound(game, hand))) {
        await game[hand.way](...RESULTS_FIRST_BUTTON);
    }

    await game.page.reload();
    await openMap(game, hand.way);
    await game.waitFor(MAP_FIRST_STAR);
}
