// scripts/web writes build.js.

/** The size of the files that the start waits for. */
export const FIRST_BYTES: number;
/** The typefaces and textures among them. */
export const FILES: string[];
export const SOUNDS: string[];
