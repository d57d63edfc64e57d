// A new player's first evening, with a mouse.
import { test } from "node:test";

import { Visit } from "./harness.js";
import { winAndFindStar } from "./screens.js";

const ROOM_MIDDLE = [640, 396];

test("the mouse wins a star that is there after a reload", { timeout: 400_000 }, async (t) => {
    const game = await (await Visit.begin(t)).open();
    const { mouse } = game.page;
    await winAndFindStar(game, {
        way: "click",
        async hold() {
            await mouse.move(...game.toPage(...ROOM_MIDDLE), { steps: 2 });
            await mouse.down();
        },
        letGo: () => mouse.up(),
    });
});
