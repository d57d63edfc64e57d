// What a phone or a tablet needs of the page. The fingers themselves go straight to SDL.

/** @param {import("./game.js").Game} game once it has started */
export function welcomeFingers(game) {
    // So that the very first hint speaks of fingers.
    if (matchMedia("(pointer: coarse)").matches) {
        game._browser_expect_fingers();
    }

    // Sound may begin only as a finger lifts. SDL asks just once, as the first one lands.
    addEventListener("touchend", () => void game.SDL2?.audioContext?.resume());

    // style.css covers the game while a phone is upright, so it must pause.
    const plea = /** @type {HTMLElement} */ (document.getElementById("turn"));
    const pauseIfCovered = () => {
        if (getComputedStyle(plea).display !== "none") {
            dispatchEvent(new FocusEvent("blur"));
            dispatchEvent(new FocusEvent("focus"));
        }
    };
    addEventListener("resize", pauseIfCovered);
    pauseIfCovered();
}
