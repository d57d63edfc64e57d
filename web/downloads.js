// Downloads the files of this release: the wanted ones first, and later all the rest.
import { keep, kept } from "./offline.js";
import { PACKED, SIZES } from "./release.js";

/**
 * @typedef {{name: string, path: string, size: number, isPacked: boolean}} ReleaseFile
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 */

const AT_ONCE = 6;
const UNWANTED_AT_ONCE = 4; // which leaves room for a wanted file
const SILENCE_LIMIT_MS = 20_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/**
 * @param {ReleaseFile} file
 * @param {(size: number) => void} progress told how many bytes have come
 * @returns {Promise<Blob>}
 */
async function download(file, progress) {
    const silence = new AbortController();
    const watch = () => setTimeout(() => silence.abort(), SILENCE_LIMIT_MS);
    let timer = watch();
    const response = await fetch(new URL(file.path, import.meta.url), {
        signal: silence.signal,
        cache: "no-cache", // or a bad copy could be handed back for ever
    });
    if (!response.ok || response.body === null) {
        throw new RangeError(`error ${response.status}`);
    }
    const reader = response.body.getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        parts.push(part.value);
        size += part.value.length;
        progress(size);
    }
    clearTimeout(timer);
    if (size !== file.size) {
        throw new RangeError("it came damaged"); // or a network's sign-in page came instead
    }
    return new Blob(parts, { type: response.headers.get("Content-Type") ?? "" });
}

/**
 * A plain file server compresses nothing, so the larger files are stored packed.
 * @param {ReleaseFile} file
 * @param {Blob} blob
 */
async function unpack(file, blob) {
    const body = file.isPacked ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
    return new Uint8Array(await new Response(body).arrayBuffer());
}

class Job {
    /** @type {"queued" | "running" | "resting" | "done"} */
    state = "queued";
    isWanted = false;
    received = 0;
    tries = 0;
    failure = "";
    /** @type {(bytes: Bytes) => void} */
    finish = () => {};
    /** @type {Promise<Bytes>} */
    bytes = new Promise((resolve) => (this.finish = resolve));

    /** @param {string} name */
    constructor(name) {
        const isPacked = PACKED.some((ending) => name.endsWith(ending));
        this.file = { name, path: isPacked ? `${name}.packed` : name, size: SIZES[name], isPacked };
    }
}

export class Downloads {
    #jobs = Object.keys(SIZES).map((name) => new Job(name)); // in the order that they will start
    #fetchesAll = false;
    #onChange;

    /** @param {() => void} onChange called when the progress or the failures may have changed */
    constructor(onChange) {
        this.#onChange = onChange;
    }

    /**
     * Waits for a file without hurrying it.
     * @param {string} name
     */
    arrival(name) {
        return this.#find(name).bytes;
    }

    /** @param {string} name */
    want(name) {
        const job = this.#find(name);
        if (!job.isWanted) {
            job.isWanted = true;
            this.#startSome();
            this.#onChange();
        }
        return job.bytes;
    }

    /**
     * Puts a folder ahead of the other files that nobody has asked for yet.
     * @param {string} folder
     */
    favour(folder) {
        const rank = (/** @type {Job} */ job) => (job.file.name.startsWith(folder) ? 0 : 1);
        this.#jobs.sort((a, b) => rank(a) - rank(b));
    }

    async fetchAll() {
        this.#fetchesAll = true;
        this.#startSome();
        await Promise.all(this.#jobs.map((job) => job.bytes));
    }

    retryNow() {
        for (const job of this.#jobs.filter((each) => each.state === "resting")) {
            job.state = "queued";
        }
        this.#startSome();
    }

    /** How much of what is wanted has come, from 0 to 1. */
    progress() {
        const wanted = this.#jobs.filter((job) => job.isWanted);
        const received = wanted.reduce((sum, job) => sum + job.received, 0);
        return received / wanted.reduce((sum, job) => sum + job.file.size, 0);
    }

    /** The wanted files whose latest try failed. */
    failures() {
        return this.#jobs
            .filter((job) => job.isWanted && job.failure !== "")
            .map((job) => ({ name: job.file.name, cause: job.failure, tries: job.tries }));
    }

    /** @param {string} name */
    #find(name) {
        const job = this.#jobs.find((each) => each.file.name === name);
        if (job === undefined) {
            throw new Error(`this release has no ${name}`);
        }
        return job;
    }

    #startSome() {
        const count = (/** @type {string} */ state) =>
            this.#jobs.filter((job) => job.state === state).length;
        const queued = this.#jobs.filter((job) => job.state === "queued");
        for (const job of queued.filter((each) => each.isWanted)) {
            if (count("running") < AT_ONCE) {
                void this.#run(job);
            }
        }
        // When many fail, the network is down, and there is no use in trying every other file.
        const isWorthTrying = this.#fetchesAll && count("resting") < AT_ONCE;
        for (const job of isWorthTrying ? queued.slice(0, UNWANTED_AT_ONCE) : []) {
            if (job.state === "queued" && count("running") < UNWANTED_AT_ONCE) {
                void this.#run(job);
            }
        }
    }

    /** @param {Job} job */
    async #run(job) {
        job.state = "running";
        try {
            job.finish(await this.#obtain(job));
            job.state = "done";
            job.received = job.file.size;
            job.failure = "";
        } catch (error) {
            job.failure = error instanceof RangeError ? error.message : "no connection";
            this.#rest(job);
        }
        this.#startSome();
        this.#onChange();
    }

    /** @param {Job} job */
    async #obtain(job) {
        const copy = await kept(job.file.path);
        if (copy !== undefined) {
            return unpack(job.file, copy);
        }
        const blob = await download(job.file, (size) => {
            job.received = Math.min(size, job.file.size);
            this.#onChange();
        });
        const bytes = await unpack(job.file, blob);
        await keep(job.file.path, blob);
        return bytes;
    }

    /** @param {Job} job */
    #rest(job) {
        job.state = "resting";
        job.received = 0;
        const restMs = Math.min(FIRST_RETRY_MS * 2 ** job.tries++, LONGEST_RETRY_MS);
        setTimeout(() => {
            job.state = job.state === "resting" ? "queued" : job.state;
            this.#startSome();
        }, restMs);
    }
}
