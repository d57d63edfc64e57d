// The game on a phone, with nothing but fingers.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Fingers, PHONE } from "./fingers.js";
import { Visit } from "./harness.js";
import { clickThrough, winAndFindStar } from "./screens.js";

const BELOW_THE_MIDDLE = [640, 486]; // the pot goes above the finger
const PAUSE_BUTTON = [1228, 40];
const RESUME_BUTTON = [640, 313];
const FIRE_RING = { name: "the Fire button", box: [1190, 529, 16, 3], tolerance: 60 };

test("a finger wins a star that is there after a reload", { timeout: 400_000 }, async (t) => {
    const game = await (await Visit.begin(t, PHONE)).open();
    const fingers = await Fingers.on(game);
    await winAndFindStar(game, {
        way: "tap",
        hold: () => fingers.put(0, ...BELOW_THE_MIDDLE),
        letGo: () => fingers.lift(0),
    });
});

test("a phone has its buttons at once, and upright it pauses and asks to be turned", async (t) => {
    const game = await (await Visit.begin(t, PHONE)).open("?game=invaders");
    await game.waitForScreen("play");
    await game.waitFor(FIRE_RING);
    await game.tap(...PAUSE_BUTTON);
    await clickThrough(game, RESUME_BUTTON, "pause", "tap");
    await game.waitForScreen("play");
    assert(await game.page.locator("#turn").isHidden());
    await game.page.setViewportSize({ width: 390, height: 844 });
    await game.page.locator("#turn").waitFor();
    await game.waitForScreen("pause");
});
