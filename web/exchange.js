// Files and text, in and out: downloads, drops, the file picker, the clipboard and links.
import { holdsPack, makeLink, readLink } from "./pack_link.js";

const [FILE, TEXT, LINK] = [0, 1, 2]; // DeliveryKind, in src/host/browser.h
const MAX_FILE_MIB = 64; // MAX_BUNDLE_SIZE and MAX_REPLAY_FILE_SIZE
const DOWNLOAD_LIFE_MS = 60000;
const REFUSED = "The clipboard would not take it.";

// A plain http page has no navigator.clipboard, nor may a page inside another use it.
/** @param {string} text */
function copyTheOldWay(text) {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
}

/** @param {KeyboardEvent} event */
function keepPasting(event) {
    if ((event.ctrlKey || event.metaKey) && (event.code === "KeyV" || event.key === "v")) {
        event.preventDefault = () => {};
    }
}

/** @param {string} text */
async function writeClipboard(text) {
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch {
        return copyTheOldWay(text);
    }
}

export class Exchange {
    /** @type {{kind: number, source: string, contents: Uint8Array | string}[]} */
    deliveries = []; // for the game to take
    #pasted = "";
    #tell;

    /** @param {import("./belongings.js").Tell} tell */
    constructor(tell) {
        this.#tell = tell;
        document.addEventListener("dragover", (event) => event.preventDefault());
        document.addEventListener("drop", (event) => this.#takeDrop(event));
        document.addEventListener("paste", (event) => {
            this.#pasted = event.clipboardData?.getData("text/plain") ?? "";
        });
        // SDL would cancel Ctrl+V, and then the browser would not paste.
        addEventListener("keydown", keepPasting, true);
        addEventListener("pointerdown", () => this.takePasted(), true); // one that nothing wanted
        addEventListener("hashchange", () => this.#takeLink());
        this.#takeLink();
    }

    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    download(name, bytes) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([bytes]));
        link.download = name;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
    }

    // A browser opens its picker only just after a click, a tap or a key.
    pickFile() {
        if (navigator.userActivation?.isActive === false) {
            this.#tell("This browser opens files only for a click, a tap or a key.", true);
            return;
        }
        const picker = document.createElement("input");
        picker.type = "file";
        picker.multiple = true;
        picker.onchange = () => this.#takeFiles([...(picker.files ?? [])]);
        picker.click();
    }

    takePasted() {
        const text = this.#pasted;
        this.#pasted = "";
        return text;
    }

    async askForClipboard() {
        try {
            this.#takeText(await navigator.clipboard.readText(), "the clipboard");
        } catch {
            this.#tell("This browser keeps its clipboard to itself. Press Ctrl+V to paste.", true);
        }
    }

    // The answer comes too late for the game, so a refusal follows as news.
    /** @param {string} text */
    copy(text) {
        writeClipboard(text).then((copied) => copied || this.#tell(REFUSED, true));
        return true;
    }

    /** @param {Uint8Array<ArrayBuffer>} pack */
    async copyLink(pack) {
        const link = await makeLink(pack);
        if (link === null) {
            this.#tell("This pack is too large for a link. Download it, and send the file.", true);
        } else if (await writeClipboard(link)) {
            this.#tell("Copied a link. Paste it into a message to a friend.", false);
        } else {
            this.#tell(REFUSED, true);
        }
    }

    /** @param {DragEvent} event */
    #takeDrop(event) {
        event.preventDefault();
        const files = event.dataTransfer?.files ?? [];
        if (files.length > 0) {
            this.#takeFiles([...files]);
        } else {
            this.#takeText(event.dataTransfer?.getData("text/plain") ?? "", "the dropped text");
        }
    }

    /**
     * @param {string} text
     * @param {string} source
     */
    #takeText(text, source) {
        if (text === "") {
            this.#tell("There is nothing to paste. Copy a pack's text first.", true);
        } else {
            this.deliveries.push({ kind: TEXT, source, contents: text });
        }
    }

    /** @param {File[]} files */
    async #takeFiles(files) {
        for (const file of files) {
            if (file.size > MAX_FILE_MIB * 1024 * 1024) {
                this.#tell(`${file.name}: larger than the limit of ${MAX_FILE_MIB} MiB`, true);
                continue;
            }
            try {
                const contents = new Uint8Array(await file.arrayBuffer());
                this.deliveries.push({ kind: FILE, source: file.name, contents });
            } catch {
                this.#tell(`${file.name}: it cannot be read`, true);
            }
        }
    }

    // The address is put back, or each reload would shelve the pack again.
    async #takeLink() {
        const fragment = location.hash;
        if (!holdsPack(fragment)) {
            return;
        }
        try {
            const contents = await readLink(fragment);
            if (contents === null) {
                this.#tell("This link holds more than a pack may.", true);
            } else {
                this.deliveries.push({ kind: LINK, source: "the link", contents });
            }
        } catch {
            this.#tell("This link is damaged or cut short. Ask for it again.", true);
        }
        history.replaceState(null, "", location.pathname + location.search);
    }
}
