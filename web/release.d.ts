// release.js, which scripts/web_site.py writes.
export const SIZES: Record<string, number>; // of every file as it is stored, the soonest wanted first
export const PACKED: string[]; // how the names end of those that are stored packed
export const NEEDED_TO_START: string[];
export const NEEDED_FOR_TITLE: string[];
