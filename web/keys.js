// SDL claims every key. This holds back from it the ones that the browser needs.

const GAME_SHORTCUTS = ["KeyV", "KeyY", "KeyZ", "v", "y", "z"]; // with Ctrl or Cmd
const MODIFIERS = ["Control", "Meta", "Alt", "Shift"];

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
    if (MODIFIERS.includes(event.key) || event.getModifierState("AltGraph")) {
        return false;
    }
    if (event.ctrlKey || event.metaKey) {
        return !GAME_SHORTCUTS.includes(event.code) && !GAME_SHORTCUTS.includes(event.key);
    }
    if (event.altKey) {
        return event.key !== "Enter"; // Alt+Enter is fullscreen
    }
    if (event.key === "F12") {
        return !event.shiftKey; // Shift+F12 is the screenshot
    }
    if (event.key === "Tab") {
        return event.shiftKey; // the way out of an embedded game
    }
    return /^(F\d+|Browser\w+|Audio\w+|Media\w+)$/.test(event.key) && event.key !== "F3";
}

/**
 * Call it before SDL starts listening.
 * @param {HTMLCanvasElement} canvas
 */
export function shareKeys(canvas) {
    /** @param {KeyboardEvent} event */
    const holdBack = (event) => {
        const isForPage = event.target !== canvas && event.target !== document.body;
        if (isForPage || (event.type === "keydown" && isForBrowser(event))) {
            event.stopImmediatePropagation();
        }
    };
    addEventListener("keydown", holdBack, { capture: true });
    addEventListener("keypress", holdBack, { capture: true });
    // A button of the page's is pressed when Space comes up, unless SDL has cancelled that.
    document.addEventListener("keyup", (event) => {
        if (event.target instanceof HTMLButtonElement) {
            event.stopPropagation();
        }
    });
    // SDL cancels clicks too, so an embedded game would never get the keyboard.
    canvas.addEventListener("pointerdown", () => canvas.focus());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Ctrl and the wheel zoom the page.
    document.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), {
        capture: true,
    });
}
