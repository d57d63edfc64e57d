// The canvas: whether a GPU draws it, how many pixels it has, and fullscreen.

// The widths that the game may be drawn at with no GPU. It starts at the first, steps down while
// frames take too long, and back up once they are quick. The browser stretches the result.
const SOFTWARE_WIDTHS = [2560, 1920, 1600, 1280, 960];
const GPU_WIDTH = 3840;
const SHAPE = 16 / 9;
const SLOW_FRAME_MS = 11; // of 16.7; the browser needs the rest to show the frame
const QUICK_FRAME_MS = 6; // so quick that the next width up would not be slow
const FRAMES_IN_A_ROUND = 45;
const QUICK_ROUNDS_TO_STEP_UP = 4;

function findGpu() {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl", { failIfMajorPerformanceCaveat: true });
    if (gl === null) {
        return false;
    }
    const names = gl.getExtension("WEBGL_debug_renderer_info");
    const name = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/** In CSS pixels, without the bars at its sides. */
function gameWidth() {
    return Math.max(1, Math.min(innerWidth, innerHeight * SHAPE));
}

export class Display {
    hasGpu = findGpu();
    #mostWidth = this.hasGpu ? GPU_WIDTH : SOFTWARE_WIDTHS[0];
    size = this.#bestSize();
    /** @type {number[]} */
    #roundMs = [];
    #quickRounds = 0;
    #quickRoundsNeeded = QUICK_ROUNDS_TO_STEP_UP;
    #onFullscreen;

    /** @param {() => void} onFullscreen called when it has begun, ended or been refused */
    constructor(onFullscreen) {
        this.#onFullscreen = onFullscreen;
        document.addEventListener("fullscreenchange", onFullscreen);
    }

    /** @param {number} workMs how long the game took over a frame */
    judgeFrame(workMs) {
        if (!this.hasGpu && this.#roundMs.push(workMs) === FRAMES_IN_A_ROUND) {
            this.#judgeRound(this.#roundMs.sort((a, b) => a - b)[FRAMES_IN_A_ROUND >> 1]);
            this.#roundMs = [];
        }
        this.size = this.#bestSize();
    }

    isFullscreen() {
        return Boolean(document.fullscreenElement);
    }

    /** @param {boolean} fullscreen */
    async setFullscreen(fullscreen) {
        await Promise.resolve(); // so that the game is not called back in the middle of a frame
        try {
            if (fullscreen && !this.isFullscreen()) {
                await document.documentElement.requestFullscreen();
            } else if (!fullscreen && this.isFullscreen()) {
                await document.exitFullscreen();
            }
        } catch {
            this.#onFullscreen();
        }
    }

    #bestSize() {
        const density = Math.min(devicePixelRatio, this.#mostWidth / gameWidth());
        const pixels = (/** @type {number} */ length) => Math.max(1, Math.round(length * density));
        return { width: pixels(innerWidth), height: pixels(innerHeight) };
    }

    /** @param {number} medianMs */
    #judgeRound(medianMs) {
        const screenWidth = Math.floor(gameWidth() * devicePixelRatio);
        const width = Math.min(this.#mostWidth, screenWidth);
        this.#quickRounds = medianMs < QUICK_FRAME_MS ? this.#quickRounds + 1 : 0;
        if (medianMs > SLOW_FRAME_MS) {
            this.#mostWidth = SOFTWARE_WIDTHS.find((step) => step < width) ?? this.#mostWidth;
        } else if (this.#quickRounds >= this.#quickRoundsNeeded && width < screenWidth) {
            this.#mostWidth = SOFTWARE_WIDTHS.filter((step) => step > width).pop() ?? width;
            this.#quickRounds = 0;
            this.#quickRoundsNeeded *= 2; // each change of size costs a frame or two
        }
    }
}
