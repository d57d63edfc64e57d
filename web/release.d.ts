// release.js, which scripts/web_site.py writes.
export const FILES: import("./downloads.js").ReleaseFile[];
export const ASSETS: string[];
export const NEEDED_TO_START: string[];
export const NEEDED_FOR_TITLE: string[];
