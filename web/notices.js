// What the page itself shows: the loading screen, and notices over the game.

/** @param {string} selector */
function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
    const percent = Math.floor(100 * share);
    find("#bar").style.setProperty("--done", `${percent}%`);
    find("#bar").setAttribute("aria-valuenow", `${percent}`);
}

/** @param {Uint8Array<ArrayBuffer>} png */
export function showLogo(png) {
    const address = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    find("#logo").style.backgroundImage = `url(${address})`;
    find("#logo").classList.add("pictured");
}

/** @param {Uint8Array<ArrayBuffer>} font */
export function useFont(font) {
    document.fonts.add(new FontFace("Round", font, { weight: "bold" }));
}

export function endLoading() {
    find("#loading").classList.add("done");
}

/** @param {boolean} isWaiting whether the game is held up by a download */
export function showWaiting(isWaiting) {
    find("#waiting").hidden = !isWaiting;
}

/**
 * @param {string} text
 * @param {string} label of the notice's one button
 * @param {() => void} act
 */
export function showNotice(text, label, act) {
    find("#notice p").textContent = text;
    find("#notice button").textContent = label;
    find("#notice button").onclick = act;
    find("#notice").hidden = false;
}

export function hideNotice() {
    find("#notice").hidden = true;
}

/**
 * A notice that the game cannot go on.
 * @param {string} text
 * @param {string} label
 * @param {() => void} act
 */
export function showFailure(text, label, act) {
    find("#bar").hidden = true;
    find("#caption").hidden = true;
    showWaiting(false);
    showNotice(text, label, act);
}
