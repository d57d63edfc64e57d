// game.js, which Emscripten makes. link/options.txt lists what it exports.
export interface Game {
    callMain(commandLine: string[]): number;
    UTF8ToString(address: number): string;
    _browser_expect_fingers(): void;
    _browser_frame(): number;
    _browser_fullscreen_changed(): void;
    _browser_screen(): number;
    FS: {
        mkdirTree(path: string): void;
        writeFile(path: string, contents: Uint8Array | string, options?: { canOwn: boolean }): void;
    };
    SDL2?: { audioContext?: AudioContext };
}

export default function createGame(settings: {
    canvas: HTMLCanvasElement;
    wasmBinary: Uint8Array;
    locateFile(name: string): string;
    page: object;
    quit(): void;
    printErr(line: string): void;
}): Promise<Game>;
