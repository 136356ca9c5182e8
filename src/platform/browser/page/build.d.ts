// scripts/web writes build.js.

/** The size of the files that the start waits for. */
export const FIRST_BYTES: number;
export const SOUNDS: string[];
