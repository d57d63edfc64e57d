// The web folder on a private file server, played in Chromium.
//
//     test("a link opens a game", async (t) => {
//         const visit = await Visit.begin(t);
//         const game = await visit.open("?game=bubbles");
//         await game.waitForScreen("play");
//     });
//
// After `scripts/package web` and `npm ci --prefix web`, run a file of tests with `node FILE`.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "build/release/packages/web");

const { chromium } = createRequire(join(ROOT, "web/"))("playwright-core");
const CHROMIUM = "/usr/bin/chromium-headless-shell"; // the same engine, and far quicker to start
const FOLDER = "/some/course/bears/"; // the game must work from any path
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
const HONEY = [0xff, 0xc2, 0x3c];

export async function until(condition, what) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await condition())) {
        assert(Date.now() < deadline, `gave up waiting for ${what}`);
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}

/** Hands out `site`, with no header that a plain server would lack. */
export class Server {
    site = SITE;
    /** The path within the site and the size of each file sent. */
    sent = [];
    /** May answer a request itself, or delay it. It returns true if it has answered. */
    intercept = async (_path, _response) => false;
    #http = createServer((request, response) => this.#answer(request, response));

    async start(port = 0) {
        await new Promise((resolve) => this.#http.listen(port, "127.0.0.1", resolve));
        this.port = this.#http.address().port;
        this.address = `http://127.0.0.1:${this.port}${FOLDER}`;
    }

    stop() {
        this.#http.close();
        this.#http.closeAllConnections();
    }

    async #answer(request, response) {
        const whole = new URL(request.url, this.address).pathname;
        const path = whole.slice(FOLDER.length) || "index.html";
        if (await this.intercept(path, response)) {
            return;
        }
        const body = await readFile(join(this.site, path)).catch(() => null);
        if (body === null || !whole.startsWith(FOLDER)) {
            response.writeHead(404).end();
            return;
        }
        this.sent.push({ path, size: body.length });
        response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(body);
    }
}

/** One tab. Positions are on the game's 1280x720 canvas. `page` is Playwright's. */
export class Tab {
    constructor(page) {
        this.page = page;
    }

    /** By the `name` of its Screen. */
    async waitForScreen(name) {
        await this.page.waitForSelector(`body[data-screen="${name}"]`, { state: "attached" });
        await this.frames(2);
    }

    screen() {
        return this.page.evaluate(() => document.body.dataset.screen);
    }

    /** Of the game being played. */
    ticks() {
        return this.page.evaluate(async () => {
            const { game } = await import(document.querySelector("script[src]").src);
            return game._browser_tick();
        });
    }

    /** Until the game has run this many more ticks, or is no longer being played. */
    async playFor(ticks) {
        const end = (await this.ticks()) + ticks;
        const isDone = async () => (await this.screen()) !== "play" || (await this.ticks()) >= end;
        await until(isDone, `tick ${end}`);
    }

    frames(count) {
        return this.page.evaluate(async (left) => {
            while (left-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    /** Until every file has been downloaded. */
    async waitForAll() {
        await this.page.waitForSelector("body[data-offline]", { state: "attached" });
    }

    /** How much of a box is about this colour, from 0 to 1. The tab must be 16:9. */
    shareOf(color, box, tolerance) {
        const count = ([wanted, [x, y, width, height], most]) => {
            const copy = new OffscreenCanvas(1280, 720).getContext("2d");
            const canvas = document.querySelector("canvas");
            const scale = Math.max(1280 / canvas.width, 720 / canvas.height); // to leave out the bars
            copy.setTransform(scale, 0, 0, scale, 640, 360);
            copy.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
            const { data } = copy.getImageData(x, y, width, height);
            let matches = 0;
            for (let i = 0; i < data.length; i += 4) {
                matches += wanted.every((level, j) => Math.abs(data[i + j] - level) <= most);
            }
            return matches / (width * height);
        };
        return this.page.evaluate(count, [color, box, tolerance]);
    }

    /** Whether a Mark of screens.js is on screen. */
    async shows({ box, share = 0.5, tolerance = 16 }) {
        return (await this.shareOf(HONEY, box, tolerance)) >= share;
    }

    async waitFor(mark) {
        await until(() => this.shows(mark), mark.name);
    }

    async waitForNotice(pattern) {
        await this.page.locator("#notice p").filter({ hasText: pattern }).waitFor();
    }

    toPage(x, y) {
        const { width, height } = this.page.viewportSize();
        const scale = Math.min(width / 1280, height / 720);
        return [width / 2 + (x - 640) * scale, height / 2 + (y - 360) * scale];
    }

    async click(x, y) {
        await this.page.mouse.move(...this.toPage(x, y), { steps: 2 });
        await this.frames(2);
        await this.page.mouse.click(...this.toPage(x, y));
        await this.frames(2);
    }

    async tap(x, y) {
        await this.page.touchscreen.tap(...this.toPage(x, y));
        await this.frames(2);
    }

    async press(key) {
        await this.page.keyboard.press(key);
        await this.frames(2);
    }
}

/** A new browser profile and a server. The test fails on a script error or a stray request. */
export class Visit {
    server = new Server();
    faults = [];

    /** The options are Playwright's for a context, such as {hasTouch: true}. */
    static async begin(test, options = {}) {
        const visit = new Visit();
        await visit.server.start();
        const browser = await chromium.launch({ executablePath: CHROMIUM });
        test.after(async () => {
            await browser.close();
            visit.server.stop();
            assert.deepEqual(visit.faults, []);
        });
        visit.context = await browser.newContext({
            viewport: { width: 1280, height: 720 },
            ...options,
        });
        visit.context.setDefaultTimeout(PATIENCE_MS);
        visit.context.on("weberror", (fault) => visit.faults.push(fault.error().stack));
        visit.context.on("request", (request) => {
            if (
                !request.url().replace("blob:", "").startsWith(new URL(visit.server.address).origin)
            ) {
                visit.faults.push(`asked for ${request.url()}`);
            }
        });
        return visit;
    }

    /** A new tab, at the site's address with `rest` added. It does not wait for the game. */
    async open(rest = "") {
        const page = await this.context.newPage();
        if (process.env.SHOW_CONSOLE) {
            page.on("console", (message) => console.log(message.text()));
        }
        await page.goto(this.server.address + rest, { waitUntil: "commit" });
        return new Tab(page);
    }
}
