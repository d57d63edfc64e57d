// Turns the page's address into the game's command line: ?game=bubbles is --game bubbles.

const WITH_VALUES = ["game", "lecture", "mode", "level", "seed", "date", "bears", "players", "bot"];
const SWITCHES = ["xray", "mute"];

/**
 * Any other name is left alone, since sites add their own to a link.
 * @param {string} query
 * @returns {string[]}
 */
export function argumentsFrom(query) {
    return [...new URLSearchParams(query)].flatMap(([name, value]) => {
        if (SWITCHES.includes(name)) {
            return ["0", "false"].includes(value) ? [] : [`--${name}`];
        }
        return WITH_VALUES.includes(name) ? [`--${name}`, value] : [];
    });
}
