// Keeps this release's files, for service_worker.js to hand out when there is no network.
//
// Each release has its own folder on the server and its own cache here, so two cannot mix. The
// page is added last, and so marks a cache that is whole.

const RELEASE = new URL(".", import.meta.url).href;
const SITE = new URL("..", import.meta.url).href;

/** @type {Promise<Cache> | undefined} */
let opening;
let hasKeptAll = true;

/**
 * The game plays without a cache, which a browser may forbid or have no room for.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 * @returns {Promise<T | undefined>}
 */
async function withCache(use) {
    try {
        return await use(await (opening ??= caches.open(RELEASE)));
    } catch {
        hasKeptAll = false;
        return undefined;
    }
}

/** @param {string} path within the release */
export function kept(path) {
    return withCache(async (cache) => (await cache.match(RELEASE + path))?.blob());
}

/**
 * @param {string} path
 * @param {Blob} contents
 */
export function keep(path, contents) {
    return withCache((cache) => cache.put(RELEASE + path, new Response(contents)));
}

/** @param {string} name of a cache, which may be another site's on the same host */
function isOtherRelease(name) {
    return name !== RELEASE && name.replace(/release-\w+\/$/, "") === SITE;
}

/**
 * Call it once every file has been kept. False if the game will not work offline.
 * @param {Uint8Array<ArrayBuffer>} page this release's own copy of index.html
 */
export async function goOffline(page) {
    await withCache(async (cache) => {
        if (!hasKeptAll) {
            return;
        }
        await navigator.serviceWorker.register(`${SITE}service_worker.js`);
        await navigator.serviceWorker.ready;
        await cache.put(SITE, new Response(new Blob([page], { type: "text/html" })));
        for (const name of (await caches.keys()).filter(isOtherRelease)) {
            await caches.delete(name);
        }
    });
    return hasKeptAll;
}

/** Whether the server has moved on to another release, and so may have dropped this one. */
export async function isSuperseded() {
    try {
        const page = await (await fetch(`${SITE}index.html`, { cache: "no-cache" })).text();
        const latest = page.match(/release-\w+\//);
        return latest !== null && SITE + latest[0] !== RELEASE;
    } catch {
        return false;
    }
}
