// How many pixels are drawn with no GPU, given how long frames take.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Display } from "../../../web/display.js";

Object.assign(globalThis, {
    innerWidth: 1280,
    innerHeight: 720,
    devicePixelRatio: 2,
    document: { addEventListener() {}, createElement: () => ({ getContext: () => null }) },
});

/** The width after ten seconds on a machine that takes this long over 1280x720 pixels. */
function settle(display, msAt1280) {
    for (let frame = 0; frame < 600; frame++) {
        display.judgeFrame(msAt1280 * (display.size.width / 1280) ** 2);
    }
    return display.size.width;
}

test("it draws as many pixels as there is time for", () => {
    assert.equal(settle(new Display(), 2), 2560);
    assert.equal(settle(new Display(), 4), 1920);
    assert.equal(settle(new Display(), 9), 1280);
    assert.equal(settle(new Display(), 50), 960);
});

test("it is sharp again once a busy spell is over", () => {
    const display = new Display();
    assert.equal(settle(display, 50), 960);
    assert.equal(settle(display, 5), 1600);
});
