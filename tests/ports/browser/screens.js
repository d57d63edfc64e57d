// Where things are on the game's screens, and the way through them. A Mark is a place that turns
// honey-coloured, as in tests/window/screens.py.

const SHADED = 70; // a star is not one flat colour
const LURE_FRAMES = 120;
const CALM_FRAMES = 300;

export const TITLE_FIRST_CARD = [100, 420];
export const GAME_STORY = [950, 200];
export const MAP_LEVEL_1 = [136, 480];
export const TALE_SKIP = [1076, 646];
export const RESULTS_FIRST_BUTTON = [500, 562];
export const ROOM_MIDDLE = [640, 396];
export const TITLE_FOCUS = { name: "the first card", box: [100, 510, 110, 6] };
export const MAP_CHAPTER = { name: "the chapter", box: [400, 598, 300, 28], share: 0.08 };
export const MAP_FIRST_STAR = { name: "the star", box: [104, 521, 10, 10], tolerance: SHADED };
export const RESULTS_FIRST_STAR = { name: "a star", box: [520, 324, 32, 32], tolerance: SHADED };

/** Lets the screen slide in first. */
export async function clickThrough(game, place, screen) {
    await game.waitForScreen(screen);
    await game.frames(30);
    await game.click(...place);
}

export async function openMap(game) {
    await clickThrough(game, TITLE_FIRST_CARD, "title");
    await clickThrough(game, GAME_STORY, "game");
    await game.waitForScreen("map");
    await game.waitFor(MAP_CHAPTER);
}

/** Sets down pot after pot until the round ends. */
export async function playRound(game) {
    await game.waitForScreen("play");
    while ((await game.screen()) === "play") {
        await game.page.mouse.move(...game.toPage(...ROOM_MIDDLE), { steps: 2 });
        await game.page.mouse.down();
        await game.frames(LURE_FRAMES);
        await game.page.mouse.up();
        for (let i = 0; i < CALM_FRAMES && (await game.screen()) === "play"; i += 20) {
            await game.frames(20);
        }
    }
}
