// Hands out the files that offline.js has kept. It stores nothing, and suits every release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const PATIENCE_MS = 4000;

/**
 * The server's page, which names the newest release. Failing that, the kept one.
 * @param {Request} request
 */
async function findPage(request) {
    const kept = await caches.match(SITE);
    if (kept === undefined) {
        return fetch(request);
    }
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
        const options = { cache: /** @type {const} */ ("no-cache"), signal: patience.signal };
        const fresh = await fetch(new Request(request, options));
        return fresh.status >= 500 ? kept : fresh;
    } catch {
        return kept;
    } finally {
        clearTimeout(timer);
    }
}

/** @param {Request} request */
async function findFile(request) {
    return (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", () => void worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
    const address = event.request.url.replace(/[?#].*/, "");
    if (event.request.mode === "navigate" && [SITE, `${SITE}index.html`].includes(address)) {
        event.respondWith(findPage(event.request));
    } else if (address.startsWith(`${SITE}release-`)) {
        event.respondWith(findFile(event.request));
    }
});
