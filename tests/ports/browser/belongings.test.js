// What a player keeps in a browser, and how it gets in and out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ROOT, Tab, until, Visit } from "./harness.js";
import { clickThrough } from "./screens.js";

const SAMPLE = join(ROOT, "tests/data/stored/backup-format-1.txt");
const WITH_CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const TITLE_OPTIONS = [542, 637];
const TITLE_OPTIONS_AFTER_CONTINUE = [790, 637];
const OPTIONS_BACKUP = [730, 607];
const BACKUP_EXPORT = [995, 218];
const BACKUP_CHOOSE = [995, 456];
const SHELF_PASTE = [164, 264];
const PACK_SHARE = [164, 429];
const PACK_FIRST_LEVEL = [430, 230];
const LEVEL_LINK = [445, 578];
const SHARE_LINK = [905, 302];
const SHARE_TEXT = [905, 402];
const SHARE_DOWNLOAD = [905, 502];

const packCalled = (title) =>
    `[pack]\ngame = bubbles\ntitle = ${title}\n[level]\n[board]\nrow = rrrrgggg\n`;
const linkTo = (contents) => `#pack=${gzipSync(contents).toString("base64url")}`;
const starOn = (level) =>
    "[backup]\nformat = 1\n[progress]\n|[record]\n|game = bears\n|mode = story\n" +
    `|level = ${level}\n|stars = 1\n|score = ${level}00\n[end]\n`;

/** The canvas cannot be read, so this notes each string that the page hands to the game. */
async function begin(t, options) {
    const visit = await Visit.begin(t, options);
    await visit.context.addInitScript(() => {
        const encode = TextEncoder.prototype.encode;
        window.told = [];
        TextEncoder.prototype.encode = function (words) {
            told.push(words);
            return encode.call(this, words);
        };
    });
    return visit;
}

function waitToBeTold(game, words) {
    return game.page.waitForFunction((part) => told.some((each) => each.includes(part)), words);
}

async function openTitle(visit) {
    const game = await visit.open();
    await game.waitForScreen("title");
    return game;
}

async function drop(game, text) {
    await game.page.evaluate((contents) => {
        told.length = 0;
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([contents], "dropped.txt"));
        const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector("canvas").dispatchEvent(event);
    }, text);
    await waitToBeTold(game, "dropped.txt");
}

/** The names and texts in the database, once every save before this has ended. */
function stored(game) {
    return game.page.evaluate(async () => {
        const answer = (request) =>
            new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await answer(indexedDB.open("bumper-bears"));
        const store = database.transaction("files").objectStore("files");
        const [keys, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
        database.close();
        return keys.map((key, i) => `${key}\n${new TextDecoder().decode(files[i])}`);
    });
}

async function downloadAt(game, place) {
    const [download] = await Promise.all([
        game.page.waitForEvent("download"),
        game.click(...place),
    ]);
    return {
        name: download.suggestedFilename(),
        text: readFileSync(await download.path(), "utf8"),
    };
}

async function openBackup(game, options = TITLE_OPTIONS) {
    await clickThrough(game, options, "title");
    await clickThrough(game, OPTIONS_BACKUP, "options");
    await game.waitForScreen("backup");
    await game.frames(20);
}

test("two tabs that save unaware of each other lose nothing, and a third exports it", async (t) => {
    const visit = await begin(t);
    await visit.context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    const [first, second] = [await openTitle(visit), await openTitle(visit)];
    await drop(second, starOn(7));
    await second.page.close();
    await openBackup(first);
    const [chooser] = await Promise.all([
        first.page.waitForEvent("filechooser"),
        first.click(...BACKUP_CHOOSE),
    ]);
    await chooser.setFiles(SAMPLE);
    await waitToBeTold(first, "backup-format-1.txt");
    await first.page.close();

    const third = await openTitle(visit);
    await openBackup(third, TITLE_OPTIONS_AFTER_CONTINUE);
    const { name, text } = await downloadAt(third, BACKUP_EXPORT);
    assert.match(name, /^bumper-bears-\d{4}-\d\d-\d\d\.txt$/);
    for (const part of ["|score = 700", "|level = 1", "hats-off", "\n[suspended]", "\n[replay]"]) {
        assert(text.includes(part), part);
    }
    assert.match(text, /\n\[own pack\]\n(\|.*\n)*\|title = "Two Snacks"/);
    await drop(third, starOn(8));
    const progress = (await stored(third)).filter((file) => file.includes("[progress]"));
    assert.equal(progress.length, 1, "the next save merges the two");
});

test("a second tab leaves a game alone, and closing suspends it where it stopped", async (t) => {
    const visit = await begin(t);
    const game = await visit.open("?game=bubbles&mode=endless");
    await game.waitForScreen("play");
    await game.click(640, 300);
    await until(async () => (await game.ticks()) > 100, "play");
    const second = await visit.open("?game=bubbles&mode=endless");
    await second.waitForScreen("play");
    await second.click(640, 300);
    await until(async () => /endless-2\.game/.test(await stored(second)), "a file of its own");
    const played = await game.ticks();
    await game.page.close({ runBeforeUnload: true });
    const tick = async () => String(await stored(second)).match(/-1\.game[^]*?tick = (\d+)/)?.[1];
    await until(async () => Number(await tick()) >= played, "the first game to be suspended");
});

test("with storage blocked, the player is told, plays on and can still export", async (t) => {
    const visit = await begin(t);
    await visit.context.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("denied", "SecurityError");
        };
    });
    const game = await openTitle(visit);
    await waitToBeTold(game, "not letting the game save");
    await drop(game, starOn(7));
    await openBackup(game);
    assert.match((await downloadAt(game, BACKUP_EXPORT)).text, /score = 700/);
});

test("with storage full, the player is told, and it is all saved once there is room", async (t) => {
    const visit = await begin(t);
    const game = new Tab(await visit.context.newPage());
    await game.page.goto(`${visit.server.address}service_worker.js`); // any page but the game's
    const browser = await visit.context.newCDPSession(game.page);
    const origin = new URL(visit.server.address).origin;
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await game.page.goto(visit.server.address);
    await game.waitForScreen("title");
    await drop(game, starOn(7));
    await waitToBeTold(game, "no room left");
    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await drop(game, packCalled("Later"));
    await until(async () => /score = 700/.test(await stored(game)), "the star to be saved");
});

test("a pack comes and goes by link, clipboard and download", async (t) => {
    const visit = await begin(t, WITH_CLIPBOARD);
    const game = await visit.open(linkTo(packCalled("Zoë's")));
    const clipboard = () => game.page.evaluate(() => navigator.clipboard.readText());
    await clickThrough(game, PACK_SHARE, "pack");
    assert.equal(game.page.url(), visit.server.address);
    await clickThrough(game, SHARE_TEXT, "share");
    await until(async () => (await clipboard()) === packCalled("Zoë's"), "the copied text");
    assert.equal((await downloadAt(game, SHARE_DOWNLOAD)).text, packCalled("Zoë's"));
    await game.click(...SHARE_LINK);
    await waitToBeTold(game, "Copied a link");
    const link = await clipboard();

    await game.press("Escape");
    const ways = { Keys: () => game.press("Control+v"), Button: () => game.click(...SHELF_PASTE) };
    for (const [title, paste] of Object.entries(ways)) {
        await game.press("Escape");
        await game.waitForScreen("shelf");
        await game.frames(20);
        await game.page.evaluate((text) => navigator.clipboard.writeText(text), packCalled(title));
        await paste();
        await game.waitForScreen("pack");
        assert.match(String(await stored(game)), new RegExp(`title = ${title}`));
    }

    const shot = game.page.waitForEvent("download");
    await game.press("Shift+F12");
    assert.equal(readFileSync(await (await shot).path()).toString("latin1", 1, 4), "PNG");

    const refusals = {
        "the link": linkTo(starOn(7)),
        "cut short": linkTo(packCalled("Cut")).slice(0, -12),
        "more than a pack may": linkTo(Buffer.alloc(20_000_000, " ")),
    };
    for (const [words, fragment] of Object.entries(refusals)) {
        await game.page.evaluate((hash) => ((told.length = 0), (location.hash = hash)), fragment);
        await waitToBeTold(game, words);
    }
    assert.doesNotMatch(String(await stored(game)), /score = 700|Cut/);

    const friend = await (await begin(t, WITH_CLIPBOARD)).open(new URL(link).hash);
    await friend.waitForScreen("pack");
    const files = String(await stored(friend));
    assert(files.includes(packCalled("Zoë's")) && !files.includes("own-packs"));
    await clickThrough(friend, PACK_FIRST_LEVEL, "pack");
    await clickThrough(friend, LEVEL_LINK, "level");
    await waitToBeTold(friend, "Copied a link");
    await friend.page.goto(await friend.page.evaluate(() => navigator.clipboard.readText()));
    await friend.waitForScreen("pack");
    assert.equal((await stored(friend)).filter((file) => file.includes("packs/")).length, 2);
    await friend.press("Enter");
    await friend.waitForScreen("play");
});
