// A pack as a link: gzipped, in base64url, after "#pack=". No server is ever sent that part.

const MARK = "#pack=";
const MAX_LINK_LETTERS = 32000; // mail and chat programs cut longer ones
const MAX_PACK_BYTES = 4 * 1024 * 1024; // MAX_PACK_FILE_SIZE
const SLICE_BYTES = 256; // unpacks to a quarter of a megabyte at most

// In slices, so that a link that unpacks without end is stopped soon after the limit.
/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} transform
 * @param {number} limit
 */
async function pour(bytes, transform, limit) {
    let at = 0;
    const slices = new ReadableStream({
        pull(stream) {
            if (at < bytes.length) {
                stream.enqueue(bytes.slice(at, at + SLICE_BYTES));
                at += SLICE_BYTES;
            } else {
                stream.close();
            }
        },
    });
    const reader = slices.pipeThrough(transform).getReader();
    const pieces = [];
    let size = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        pieces.push(piece.value);
        size += piece.value.length;
        if (size > limit) {
            await reader.cancel();
            return null;
        }
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

// Null if the pack is too large for one.
/** @param {Uint8Array<ArrayBuffer>} pack */
export async function makeLink(pack) {
    const packed = await pour(pack, new CompressionStream("gzip"), (MAX_LINK_LETTERS * 3) / 4);
    if (packed === null) {
        return null;
    }
    const base64 = btoa(String.fromCharCode(...packed));
    const letters = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return location.origin + location.pathname + MARK + letters;
}

/** @param {string} fragment */
export function holdsPack(fragment) {
    return fragment.startsWith(MARK);
}

// Null if it is past a limit. Throws if it is damaged.
/** @param {string} fragment */
export async function readLink(fragment) {
    const [letters] = fragment.slice(MARK.length).split(/[^\w-]/); // a sentence may go on after it
    if (letters.length > MAX_LINK_LETTERS) {
        return null;
    }
    const base64 = letters.replaceAll("-", "+").replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return pour(packed, new DecompressionStream("gzip"), MAX_PACK_BYTES);
}
