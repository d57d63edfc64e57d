// The game that is shipped plays every stored replay to the hash that it was recorded with.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, SITE, Visit } from "./harness.js";

function replaysIn(folder) {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? replaysIn(path) : path.endsWith(".replay") ? [path] : [];
    });
}

// This runs in the page.
async function play([release, replay]) {
    if (window.compiled === undefined) {
        const unpack = async (name, type) => {
            const { body } = await fetch(`${release}/${name}.packed`);
            const unpacked = body.pipeThrough(new DecompressionStream("gzip"));
            return new Response(unpacked, { headers: { "Content-Type": type } });
        };
        const script = await (await unpack("game.js", "text/javascript")).blob();
        window.createGame = (await import(URL.createObjectURL(script))).default;
        window.compiled = await WebAssembly.compileStreaming(
            unpack("game.wasm", "application/wasm"),
        );
    }
    const lines = [];
    const game = await createGame({
        instantiateWasm: (imports, done) => WebAssembly.instantiate(compiled, imports).then(done),
        locateFile: (name) => name,
        print: (line) => lines.push(line),
        printErr: (line) => lines.push(line),
    });
    game.FS.writeFile("/game.replay", replay);
    game.callMain(["--headless", "--replay", "/game.replay"]);
    return lines.join("\n");
}

test("every stored replay plays to its hash", async (t) => {
    const visit = await Visit.begin(t);
    const release = readdirSync(SITE).find((name) => name.startsWith("release-"));
    const { page } = await visit.open(`${release}/licences.txt`);
    const paths = ["tests/replays", "tests/data/stored"].flatMap((f) => replaysIn(join(ROOT, f)));
    assert(paths.length > 100);
    for (const path of paths) {
        const replay = readFileSync(path, "utf8");
        const [, ticks, hash] = [...replay.matchAll(/^(\d+) = ([0-9a-f]{16})\r?$/gm)].at(-1);
        const printed = await page.evaluate(play, [visit.server.address + release, replay]);
        assert.match(printed, new RegExp(`^game=.* ticks=${ticks} .* hash=${hash}$`), path);
    }
    t.diagnostic(`${paths.length} replays`);
});
