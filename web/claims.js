// Which files other tabs are using, so that two do not take up one suspended game or one pack.
//
// A claim is a Web Lock, which the browser lets go when its tab closes. The game cannot wait for an
// answer, so it goes by the latest look. A claim that is missed loses nothing: see disk.js. That is
// also all there is on a plain http page, which has no locks.

const PREFIX = "bumper-bears ";
const LOOK_INTERVAL_MS = 500;

export class Claims {
    #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
    #releases = new Map(); // by name
    #ofOtherTabs = new Set();

    async open() {
        await this.#look();
        setInterval(() => this.#look(), LOOK_INTERVAL_MS);
    }

    /** @param {string} name */
    take(name) {
        if (this.#ofOtherTabs.has(name)) {
            return false;
        }
        if (!this.#releases.has(name)) {
            const released = new Promise((release) => this.#releases.set(name, release));
            navigator.locks
                ?.request(`${PREFIX}${this.#tab} ${name}`, () => released)
                .catch(() => {});
        }
        return true;
    }

    /** @param {string} name */
    release(name) {
        this.#releases.get(name)?.();
        this.#releases.delete(name);
    }

    // A browser that blocks storage refuses locks too, and disk.js tells of that.
    async #look() {
        const locks = await navigator.locks?.query().catch(() => {});
        const names = (locks?.held ?? []).map((lock) => lock.name ?? "");
        const others = names.filter((name) => {
            return name.startsWith(PREFIX) && !name.startsWith(PREFIX + this.#tab);
        });
        this.#ofOtherTabs = new Set(others.map((name) => name.split(" ")[2]));
    }
}
