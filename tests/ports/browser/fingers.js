// Fingers that can hold, drag and be several at once, which Playwright's cannot.

export const PHONE = {
    viewport: { width: 844, height: 390 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
};

/** Positions are on the game's canvas, and may be beside it. */
export class Fingers {
    #down = new Map();

    static async on(game) {
        const fingers = new Fingers();
        fingers.game = game;
        fingers.session = await game.page.context().newCDPSession(game.page);
        return fingers;
    }

    /** Lands a finger there, or slides it if it is down already. */
    async put(id, ...place) {
        const type = this.#down.has(id) ? "touchMove" : "touchStart";
        const [x, y] = this.game.toPage(...place);
        this.#down.set(id, { id, x, y });
        await this.#send(type, [...this.#down.values()]);
    }

    async lift(id) {
        const finger = this.#down.get(id);
        this.#down.delete(id);
        await this.#send("touchEnd", [finger]);
    }

    async #send(type, touchPoints) {
        await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await this.game.frames(2);
    }
}
