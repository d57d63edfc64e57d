// The player's folder. The game reads and writes a copy in memory, and IndexedDB follows.
//
// Nothing stored is ever changed. A save adds a record under a key of its own, and deletes only the
// record that this tab read. So if two tabs save one file at once, both records stay, and the
// second shows as "progress-2.ini" or the like, which the game merges as it does any spare.

/** @typedef {{key: string, bytes: Uint8Array, stamp: number, isStored: boolean}} StoredFile */

const DATABASE = "bumper-bears";
const STORE = "files";
const OPENING_PATIENCE_MS = 10000;

const ADVICE = "Play on, and use Backup in Options to keep your stars.";
const BLOCKED = `This browser is not letting the game save. ${ADVICE}`;
const FULL = `This browser has no room left to save. ${ADVICE}`;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

async function openDatabase() {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await answerTo(request);
    database.onversionchange = () => database.close();
    return database;
}

// The name comes last, so that keys sort from the oldest.
/** @param {string} name */
function newKey(name) {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    return `${Date.now()}-${random} ${name}`;
}

/** @param {string} key */
function nameIn(key) {
    return key.slice(key.indexOf(" ") + 1);
}

// "progress.ini" gives "progress-2.ini", and that gives "progress-3.ini".
/** @param {string} name */
function nextName(name) {
    return name.replace(/(?:-(\d))?(\.\w+)?$/, (_all, number = 1, ending = "") => {
        return `-${Number(number) + 1}${ending}`;
    });
}

export class Disk {
    /** @type {Map<string, StoredFile>} */
    #files = new Map(); // by name
    #stamps = 0;
    /** @type {Map<string, string[]>} */
    #replaced = new Map(); // by name: the keys to delete when it is next stored
    #retired = new Set(); // every key that this tab has replaced
    #changed = new Set(); // names, in this frame
    #failed = new Set();
    /** @type {IDBDatabase | null} */
    #database = null;
    #isFailing = false;
    #otherTabs = new BroadcastChannel(DATABASE);
    #tell;

    /** @param {import("./belongings.js").Tell} tell */
    constructor(tell) {
        this.#tell = tell;
    }

    // Never fails: with no database, the files last as long as the page.
    async open() {
        const loading = this.#load().catch((error) => this.#report(error));
        await Promise.race([loading, new Promise((done) => setTimeout(done, OPENING_PATIENCE_MS))]);
        if (this.#database === null) {
            this.#report();
        }
        const catchUp = () => this.#catchUp().catch((error) => this.#report(error));
        this.#otherTabs.onmessage = catchUp;
        addEventListener("pageshow", catchUp);
    }

    /** @param {string} name */
    read(name) {
        return this.#files.get(name)?.bytes;
    }

    /** @param {string} name */
    stamp(name) {
        return this.#files.get(name)?.stamp;
    }

    /** @param {string} folder */
    list(folder) {
        return [...this.#files.keys()].filter((name) => name.startsWith(`${folder}/`));
    }

    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    write(name, bytes) {
        this.remove(name);
        this.#files.set(name, { key: newKey(name), bytes, stamp: ++this.#stamps, isStored: false });
    }

    /** @param {string} name */
    remove(name) {
        const old = this.#files.get(name);
        if (old !== undefined) {
            this.#replaced.set(name, [...(this.#replaced.get(name) ?? []), old.key]);
            this.#retired.add(old.key);
            this.#files.delete(name);
        }
        if (this.#changed.size === 0) {
            queueMicrotask(() => this.#storeChanges());
        }
        this.#changed.add(name);
    }

    async #load() {
        this.#database = await openDatabase();
        this.#database.onclose = () => this.#startAgain();
        await this.#catchUp();
    }

    // The player has cleared the site's data, or the browser has dropped the connection.
    #startAgain() {
        this.#database = null;
        for (const [name, file] of this.#files) {
            file.isStored = false;
            this.#failed.add(name);
        }
        this.#load().catch((error) => this.#report(error));
    }

    /** @param {IDBTransactionMode} mode */
    #begin(mode) {
        if (this.#database === null) {
            throw new Error("there is no database");
        }
        return this.#database.transaction(STORE, mode);
    }

    // Takes in what other tabs have stored and deleted, all at one moment.
    async #catchUp() {
        const stored = [...this.#files].filter(([, file]) => file.isStored);
        const store = this.#begin("readonly").objectStore(STORE);
        const keys = new Set((await answerTo(store.getAllKeys())).map(String));
        const fresh = this.#unknownAmong(keys);
        const contents = await Promise.all(fresh.map((key) => answerTo(store.get(key))));
        for (const [name, file] of stored) {
            if (!keys.has(file.key) && this.#files.get(name) === file) {
                this.#files.delete(name);
            }
        }
        const stillUnknown = new Set(this.#unknownAmong(fresh));
        fresh.forEach((key, i) => stillUnknown.has(key) && this.#adopt(key, contents[i]));
    }

    /** @param {Iterable<string>} keys */
    #unknownAmong(keys) {
        const held = new Set([...this.#files.values()].map((file) => file.key));
        return [...keys].filter((key) => !held.has(key) && !this.#retired.has(key));
    }

    /**
     * @param {string} key
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    #adopt(key, bytes) {
        let name = nameIn(key);
        while (this.#files.has(name)) {
            name = nextName(name);
        }
        this.#files.set(name, { key, bytes, stamp: ++this.#stamps, isStored: true });
    }

    // What failed before is tried apart, so that one huge file cannot hold back the stars.
    #storeChanges() {
        const changed = [...this.#changed];
        const failed = [...this.#failed].filter((name) => !this.#changed.has(name));
        this.#changed.clear();
        this.#failed.clear();
        this.#store(changed);
        if (failed.length > 0) {
            this.#store(failed);
        }
    }

    // All or none. It waits for no answer before it commits, so it outlives a tab that is closing.
    /** @param {string[]} names */
    #store(names) {
        const changes = names.map((name) => {
            return { name, file: this.#files.get(name), oldKeys: this.#replaced.get(name) ?? [] };
        });
        /** @param {unknown} error */
        const fail = (error) => {
            names.forEach((name) => this.#failed.add(name));
            this.#report(error);
        };
        try {
            const transaction = this.#begin("readwrite");
            const store = transaction.objectStore(STORE);
            for (const { file, oldKeys } of changes) {
                if (file !== undefined) {
                    store.put(file.bytes, file.key);
                }
                oldKeys.forEach((key) => store.delete(key));
            }
            transaction.oncomplete = () => this.#noteStored(changes);
            transaction.onabort = () => fail(transaction.error);
            transaction.commit();
        } catch (error) {
            fail(error);
        }
    }

    /** @param {{name: string, file?: StoredFile, oldKeys: string[]}[]} changes */
    #noteStored(changes) {
        for (const { name, file, oldKeys } of changes) {
            const left = (this.#replaced.get(name) ?? []).filter((key) => !oldKeys.includes(key));
            this.#replaced.set(name, left);
            if (file !== undefined) {
                file.isStored = true;
            }
        }
        this.#isFailing &&= [...this.#files.values()].some((file) => !file.isStored);
        this.#otherTabs.postMessage("changed");
    }

    /** @param {unknown} [error] */
    #report(error) {
        if (!this.#isFailing) {
            const isFull = error instanceof Error && error.name === "QuotaExceededError";
            this.#tell(isFull ? FULL : BLOCKED, true);
        }
        this.#isFailing = true;
    }
}
