// Gathers what web/link/page_files.js needs of the page.
import { Claims } from "./claims.js";
import { Disk } from "./disk.js";
import { Exchange } from "./exchange.js";

/** @typedef {(words: string, isTrouble: boolean) => void} Tell */

export async function openBelongings() {
    /** @type {{words: string, isTrouble: boolean}[]} */
    const news = [];
    /** @type {Tell} */
    const tell = (words, isTrouble) => {
        if (!news.some((waiting) => waiting.words === words)) {
            news.push({ words, isTrouble });
        }
    };
    const disk = new Disk(tell);
    const claims = new Claims();
    await Promise.all([disk.open(), claims.open()]);
    return {
        news,
        disk,
        claims,
        exchange: new Exchange(tell),
        /** @type {Uint8Array | undefined} */
        bytesAside: undefined,

        // Gives the size of some bytes or a string, which C takes once it has made room.
        /** @param {Uint8Array | string | undefined} contents */
        setAside(contents) {
            this.bytesAside =
                typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
            return this.bytesAside?.length ?? -1;
        },
    };
}
