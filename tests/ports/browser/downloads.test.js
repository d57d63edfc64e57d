// How the game reaches the browser: little at first, again after a failure, and then offline.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { SITE, until, Visit } from "./harness.js";

const TITLE_LIMIT_BYTES = 3_000_000;
const RELEASE = readdirSync(SITE).find((name) => name.startsWith("release-"));
const NEXT_RELEASE = "release-0123456789ab";

/** The same game as another release, with a folder of its own. The old one is gone. */
function makeNextRelease(t) {
    const site = mkdtempSync(join(tmpdir(), "bumper-bears-"));
    t.after(() => rmSync(site, { recursive: true }));
    cpSync(SITE, site, { recursive: true });
    renameSync(join(site, RELEASE), join(site, NEXT_RELEASE));
    const page = readFileSync(join(site, "index.html"), "utf8").replaceAll(RELEASE, NEXT_RELEASE);
    writeFileSync(join(site, "index.html"), page);
    writeFileSync(join(site, NEXT_RELEASE, "index.html"), page);
    return site;
}

async function releasesUsedBy(game) {
    const names = await game.page.evaluate(() => performance.getEntries().map((each) => each.name));
    return [...new Set(names.flatMap((name) => name.match(/release-\w+/) ?? []))];
}

function refuse(visit, pattern) {
    visit.server.intercept = async (path, response) =>
        pattern.test(path) && Boolean(response.writeHead(503).end());
}

function relent(visit) {
    visit.server.intercept = async () => false;
}

test("the title needs at most 3 MB", async (t) => {
    const visit = await Visit.begin(t);
    let game;
    let bytes = 0;
    // Whatever is asked for once the title is up is refused, and so not counted.
    visit.server.intercept = async (_path, response) =>
        Boolean((await game?.screen().catch(() => "")) && response.writeHead(503).end());
    game = await visit.open();
    await game.waitForScreen("title");
    visit.server.sent.forEach((file) => (bytes += file.size));
    t.diagnostic(`${bytes} bytes`);
    assert(bytes <= TITLE_LIMIT_BYTES, `it took ${bytes} bytes`);
});

test("a failed or damaged download is named and tried again", async (t) => {
    const visit = await Visit.begin(t);
    refuse(visit, /game\.wasm/);
    const game = await visit.open();
    await game.waitForNotice("Could not download game.wasm (error 503)");
    visit.server.intercept = async (path, response) =>
        /game\.wasm/.test(path) && Boolean(response.end("<p>Sign in to use this network"));
    await game.waitForNotice("Could not download game.wasm (it came damaged)");
    relent(visit);
    await game.waitForScreen("title");
    await game.page.locator("#notice").waitFor({ state: "hidden" });
});

test("play waits for its pictures, but not for its sound", async (t) => {
    const visit = await Visit.begin(t);
    refuse(visit, /\.ogg$|images\/rooms\/invaders/);
    const game = await visit.open("?game=invaders&bot=idle&seed=1");
    await game.waitForNotice(/Could not download images\/rooms\/invaders/);
    await game.frames(60);
    assert.equal(await game.ticks(), 0);

    refuse(visit, /\.ogg$/);
    await game.page.getByRole("button", { name: "Try now" }).click();
    await until(async () => (await game.ticks()) > 60, "play to start");
});

test("it plays offline, and a new release never mixes with the old", async (t) => {
    const visit = await Visit.begin(t, { viewport: { width: 320, height: 180 } }); // quick to draw
    const { server } = visit;
    const openOffline = async (rest, release) => {
        server.stop();
        const game = await visit.open(rest);
        await game.waitForScreen("play");
        await game.waitForAll();
        assert.deepEqual(await releasesUsedBy(game), [release]);
        await game.page.close();
        await server.start(server.port);
    };
    const first = await visit.open();
    await first.waitForAll();
    await first.page.close();
    await openOffline("?game=bread", RELEASE);

    // Half of a new release must not spoil the whole old one.
    server.site = makeNextRelease(t);
    refuse(visit, /music\/bubbles/);
    const halfway = await visit.open();
    await halfway.waitForScreen("title");
    assert.deepEqual(await releasesUsedBy(halfway), [NEXT_RELEASE]);
    await halfway.page.close();
    await openOffline("index.html?game=bubbles", RELEASE);

    relent(visit);
    const whole = await visit.open();
    await whole.waitForAll();
    const kept = await whole.page.evaluate(() => caches.keys());
    assert.deepEqual(kept, [`${server.address}${NEXT_RELEASE}/`]);
    await whole.page.close();
    await openOffline("?lecture=2", NEXT_RELEASE);
});

test("a tab whose release has left the server says so", async (t) => {
    const visit = await Visit.begin(t);
    const next = makeNextRelease(t);
    visit.server.intercept = async (path) => {
        visit.server.site = /images\/rooms/.test(path) ? next : visit.server.site;
        return false;
    };
    const game = await visit.open();
    await game.waitForNotice("A new version is out");
    await game.page.getByRole("button", { name: "Reload" }).click();
    await game.waitForScreen("title");
    assert.deepEqual(await releasesUsedBy(game), [NEXT_RELEASE]);
});
