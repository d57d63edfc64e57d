// The game on a phone, with nothing but fingers.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Fingers, PHONE } from "./fingers.js";
import { until, Visit } from "./harness.js";
import * as screens from "./screens.js";

const BELOW_THE_MIDDLE = [640, 486]; // the pot goes above the finger
const LURE_TICKS = 120;
const CALM_TICKS = 300;
const PAUSE_BUTTON = [1228, 40];
const RESUME_BUTTON = [640, 313];
const FIRE_RING = { name: "the Fire button", box: [1190, 529, 16, 3], tolerance: 60 };

async function tapThrough(game, place, screen) {
    await game.waitForScreen(screen);
    await game.frames(30);
    await game.tap(...place);
}

async function openMap(game) {
    await tapThrough(game, screens.TITLE_FIRST_CARD, "title");
    await tapThrough(game, screens.GAME_STORY, "game");
    await game.waitForScreen("map");
    await game.waitFor(screens.MAP_CHAPTER);
}

async function playFor(game, ticks) {
    const end = (await game.ticks()) + ticks;
    const isDone = async () => (await game.screen()) !== "play" || (await game.ticks()) >= end;
    await until(isDone, `tick ${end}`);
}

async function playRound(game, fingers) {
    await game.waitForScreen("play");
    while ((await game.screen()) === "play") {
        await fingers.put(0, ...BELOW_THE_MIDDLE);
        await playFor(game, LURE_TICKS);
        await fingers.lift(0);
        await playFor(game, CALM_TICKS);
    }
}

test("a finger wins a star that is there after a reload", { timeout: 400_000 }, async (t) => {
    const game = await (await Visit.begin(t, PHONE)).open();
    const fingers = await Fingers.on(game);
    await openMap(game);
    assert(!(await game.shows(screens.MAP_FIRST_STAR)));
    await tapThrough(game, screens.MAP_LEVEL_1, "map");
    await tapThrough(game, screens.TALE_SKIP, "tale");
    for (;;) {
        await playRound(game, fingers);
        await game.waitForScreen("results");
        await game.frames(120); // the stars come one by one
        if (await game.shows(screens.RESULTS_FIRST_STAR)) {
            break;
        }
        await game.tap(...screens.RESULTS_FIRST_BUTTON);
    }

    await game.page.reload();
    await openMap(game);
    await game.waitFor(screens.MAP_FIRST_STAR);
});

test("a phone has its buttons at once, and upright it pauses and asks to be turned", async (t) => {
    const game = await (await Visit.begin(t, PHONE)).open("?game=invaders");
    await game.waitForScreen("play");
    await game.waitFor(FIRE_RING);
    await game.tap(...PAUSE_BUTTON);
    await tapThrough(game, RESUME_BUTTON, "pause");
    await game.waitForScreen("play");
    assert(await game.page.locator("#turn").isHidden());
    await game.page.setViewportSize({ width: 390, height: 844 });
    await game.page.locator("#turn").waitFor();
    await game.waitForScreen("pause");
});
