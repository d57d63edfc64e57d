// A new player's first evening: from the title to a won level, a reload, and back to the star.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Visit } from "./harness.js";
import * as screens from "./screens.js";

test("the mouse wins a star that is there after a reload", { timeout: 400_000 }, async (t) => {
    const visit = await Visit.begin(t);
    const game = await visit.open();
    await screens.openMap(game);
    assert(!(await game.shows(screens.MAP_FIRST_STAR)));
    await screens.clickThrough(game, screens.MAP_LEVEL_1, "map");
    await screens.clickThrough(game, screens.TALE_SKIP, "tale");
    for (;;) {
        await screens.playRound(game);
        await game.waitForScreen("results");
        await game.frames(120); // the stars come one by one
        if (await game.shows(screens.RESULTS_FIRST_STAR)) {
            break;
        }
        await game.press("Enter");
    }

    await game.page.reload();
    await screens.openMap(game);
    await game.waitFor(screens.MAP_FIRST_STAR);
});
