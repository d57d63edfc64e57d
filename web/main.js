// The page's program: downloads the game, starts it, and asks it for one frame after another.
import { argumentsFrom } from "./address.js";
import { openBelongings } from "./belongings.js";
import { Display } from "./display.js";
import { Downloads } from "./downloads.js";
import { shareKeys } from "./keys.js";
import * as notices from "./notices.js";
import { goOffline, isSuperseded } from "./offline.js";
import { NEEDED_FOR_TITLE, NEEDED_TO_START, SIZES } from "./release.js";
import { welcomeFingers } from "./touch.js";

/** @typedef {import("./game.js").Game} Game */

// FrameResult, in src/main_browser.c.
const FRAME_SHOWN = 0;
const FRAME_FAILED = 2;

const TRIES_SHOWN_FOR_SOUND = 3;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const commandLine = argumentsFrom(location.search);
const downloads = new Downloads(showDownloads);
const display = new Display(() => game._browser_fullscreen_changed());
/** @type {Set<string>} the assets that the game can open */
const installed = new Set();
/** @type {Game} */
export let game;
let complaint = ""; // the game's latest line on stderr
let shownFailure = "";
let hasStarted = false;
let hasShownFrame = false;
let hasStopped = false;

async function showDownloads() {
    notices.showProgress(downloads.progress());
    // The game plays on without a sound, so that is named for a few seconds and then left to its retries.
    const [first] = downloads
        .failures()
        .filter(({ name, tries }) => !name.endsWith(".ogg") || tries <= TRIES_SHOWN_FOR_SOUND);
    const failure = first ? `Could not download ${first.name} (${first.cause}).` : "";
    if (hasStopped || failure === shownFailure) {
        return;
    }
    shownFailure = failure;
    if (failure === "") {
        notices.hideNotice();
        return;
    }
    notices.showNotice(`${failure} Trying again…`, "Try now", () => downloads.retryNow());
    if ((await isSuperseded()) && failure === shownFailure) {
        notices.showNotice(`${failure} A new version is out.`, "Reload", () => location.reload());
    }
}

/** @param {string} name */
function hasAsset(name) {
    // The game opens what it can as it starts, and the first picture matters more than sound.
    const canWait = !hasStarted || (!hasShownFrame && name.endsWith(".ogg"));
    if (!installed.has(name) && !canWait) {
        void downloads.want(name);
        // A game's sprites share a folder, and the others will be needed in a moment.
        if (hasShownFrame && /^images\/(?!rooms)/.test(name)) {
            downloads.favour(name.slice(0, name.lastIndexOf("/") + 1));
        }
    }
    return installed.has(name);
}

/** @param {string} name */
async function install(name) {
    const bytes = await downloads.arrival(name);
    const path = `/assets/${name}`;
    game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    game.FS.writeFile(path, bytes, { canOwn: true });
    installed.add(name);
}

/** @param {unknown} cause */
function stop(cause) {
    hasStopped = true;
    void game?.SDL2?.audioContext?.suspend();
    notices.showFailure(`The game has stopped: ${cause}`, "Reload", () => location.reload());
}

function refuseLink() {
    hasStopped = true;
    const cause = complaint.replace(" (see --help)", "").replaceAll("--", "");
    notices.showFailure(`This link does not work: ${cause}.`, "Open the title screen", () =>
        location.assign(location.pathname),
    );
}

async function fetchTheRest() {
    await downloads.fetchAll();
    const worksOffline = await goOffline(await downloads.arrival("index.html"));
    document.body.dataset.offline = worksOffline ? "ready" : "refused";
}

function runFrame() {
    const start = performance.now();
    const result = game._browser_frame();
    if (result === FRAME_FAILED) {
        throw new Error(complaint);
    }
    display.judgeFrame(performance.now() - start);
    notices.showWaiting(hasShownFrame && result !== FRAME_SHOWN);
    if (result === FRAME_SHOWN && !hasShownFrame) {
        hasShownFrame = true;
        notices.endLoading();
        void fetchTheRest();
    }
    const screen = game.UTF8ToString(game._browser_screen());
    if (hasShownFrame && screen !== document.body.dataset.screen) {
        document.body.dataset.screen = screen;
    }
}

function tryFrame() {
    try {
        if (!hasStopped) {
            runFrame();
        }
    } catch (error) {
        console.error(error);
        stop(error instanceof Error ? error.message : error);
    }
}

function loop() {
    tryFrame();
    if (!hasStopped) {
        requestAnimationFrame(loop);
    }
}

// A hidden tab is asked for no frames, so the game is given one more in which to pause.
function followVisibility() {
    if (document.hidden) {
        dispatchEvent(new FocusEvent("blur"));
        tryFrame();
    }
    const sound = game.SDL2?.audioContext;
    void (document.hidden || hasStopped ? sound?.suspend() : sound?.resume());
}

/**
 * Emscripten's script is large, so it comes packed, like the game itself.
 * @returns {Promise<typeof import("./game.js")>}
 */
async function importGame() {
    const script = new Blob([await downloads.want("game.js")], { type: "text/javascript" });
    return import(URL.createObjectURL(script));
}

async function start() {
    void downloads.want("images/ui/logo.png").then(notices.showLogo);
    void downloads.want("fonts/round.ttf").then(notices.useFont);
    const needed = [...NEEDED_TO_START, ...(commandLine.length === 0 ? NEEDED_FOR_TITLE : [])];
    const arrivals = needed.map((name) => downloads.want(name));
    const { default: createGame } = await importGame();
    game = await createGame({
        canvas,
        wasmBinary: await downloads.want("game.wasm"),
        locateFile: (name) => name, // or it looks beside its script, which has no address
        page: { hasAsset, display, ...(await openBelongings()) },
        quit: () => {}, // or callMain would not return what `main` does
        printErr: (line) => {
            complaint = line.replace("bumper-bears: ", "");
            console.warn(line);
        },
    });
    const assets = Object.keys(SIZES).filter((name) => name.includes("/"));
    assets.forEach(install);
    await Promise.all(arrivals);
    shareKeys(canvas);
    if (game.callMain([...commandLine]) !== 0) {
        return commandLine.length > 0 ? refuseLink() : stop(complaint);
    }
    hasStarted = true;
    welcomeFingers(game);
    document.addEventListener("visibilitychange", followVisibility);
    addEventListener("online", () => downloads.retryNow());
    requestAnimationFrame(loop);
}

start().catch((error) => stop(error instanceof Error ? error.message : error));
