// The game as a good guest of the browser: links, frames, keys, sound, tabs and screens.
import assert from "node:assert/strict";
import { test } from "node:test";

import { until, Visit } from "./harness.js";
import * as screens from "./screens.js";

async function openPlay(visit, rest) {
    const game = await visit.open(rest);
    await game.waitForScreen("play");
    return game;
}

test("a bad link says what is wrong, and leads to the title", async (t) => {
    const game = await (await Visit.begin(t)).open("?game=<b>chess&utm_source=mail");
    await game.waitForNotice(/game must be one of .*bubbles.*, not '<b>chess'/);
    await game.page.getByRole("button").click();
    await game.waitForScreen("title");
});

test("a course page embeds a lecture, which takes the keys after a click", async (t) => {
    const visit = await Visit.begin(t);
    const course = '<input autofocus><iframe src="./?lecture=1" width=800 height=450></iframe>';
    visit.server.intercept = async (path, response) =>
        path === "course.html" &&
        Boolean(response.writeHead(200, { "Content-Type": "text/html" }).end(course));
    const { page } = await visit.open("course.html");
    const frame = page.frameLocator("iframe");
    await frame.locator('body[data-screen="play"]').waitFor({ state: "attached" });
    assert(await page.evaluate(() => document.activeElement.tagName === "INPUT"));
    await frame.locator("canvas").click({ position: { x: 5, y: 5 } });
    await page.keyboard.press("Escape");
    await frame.locator('body:not([data-screen="play"])').waitFor({ state: "attached" });
    await page.keyboard.press("Shift+Tab");
    assert(await page.evaluate(() => document.activeElement.tagName === "INPUT"));
});

test("the browser keeps its own keys, and a hidden tab pauses", async (t) => {
    const game = await openPlay(await Visit.begin(t), "?game=bubbles");
    const isLeftToBrowser = (key) =>
        game.page.evaluate((init) => {
            const send = (type) =>
                document.body.dispatchEvent(
                    new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init }),
                );
            return [send("keydown"), send("keyup")][0];
        }, key);
    for (const key of ["F5", "F11", "F12"]) {
        assert(await isLeftToBrowser({ key, code: key }), key);
    }
    assert(await isLeftToBrowser({ key: "r", code: "KeyR", ctrlKey: true }));
    assert(await isLeftToBrowser({ key: "l", code: "KeyL", metaKey: true }));
    assert(await isLeftToBrowser({ key: "ArrowLeft", code: "ArrowLeft", altKey: true }));
    assert(!(await isLeftToBrowser({ key: "ArrowLeft", code: "ArrowLeft" })));
    assert(!(await isLeftToBrowser({ key: " ", code: "Space" })));
    await until(async () => (await game.ticks()) > 0, "play to start");

    // A driven browser never hides a tab, so the test says that it has.
    const screen = await game.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
        return document.body.dataset.screen;
    });
    assert.equal(screen, "pause");
});

test("music is heard after the first click", async (t) => {
    const visit = await Visit.begin(t);
    await visit.context.addInitScript(() => {
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (speakers) {
            window.ear = connect.call(this, this.context.createAnalyser());
            return connect.call(this, speakers);
        };
    });
    const game = await visit.open();
    await game.waitForScreen("title");
    await game.click(640, 20);
    await game.page.waitForFunction(() => {
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.02);
    });
});

test("a controller works the menus", async (t) => {
    const visit = await Visit.begin(t);
    await visit.context.addInitScript(() => {
        window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0 };
        pad.axes = [0, 0, 0, 0];
        pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        navigator.getGamepads = () => [window.isPlugged ? pad : null];
    });
    const game = await visit.open();
    await game.waitForScreen("title");
    await game.page.evaluate(() => {
        window.isPlugged = true;
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
    });
    await game.frames(5);
    await game.page.evaluate(() => {
        pad.buttons[0] = { pressed: true, value: 1 };
        pad.timestamp++;
    });
    await game.waitForScreen("game");
});

test("it is sharp on a dense screen, and follows fullscreen out as well as in", async (t) => {
    const screen = { viewport: { width: 480, height: 270 }, deviceScaleFactor: 2 };
    const game = await (await Visit.begin(t, screen)).open();
    await game.waitForScreen("title");
    assert.equal(await game.page.evaluate(() => document.querySelector("canvas").width), 960);
    await game.waitFor(screens.TITLE_FOCUS);
    for (let round = 0; round < 2; round++) {
        await game.press("Alt+Enter");
        await game.page.waitForFunction(() => document.fullscreenElement !== null);
        await game.page.evaluate(() => document.exitFullscreen()); // as Esc does
        await game.frames(5);
    }
    await game.page.setViewportSize({ width: 300, height: 600 });
    await screens.clickThrough(game, screens.TITLE_FIRST_CARD, "title");
    await game.waitForScreen("game");
});
