/** The accent that a reading is held to. `either` accepts a word that is right in one of the two. */
export const REFERENCES = ['us', 'gb', 'either'] as const;
export type Reference = (typeof REFERENCES)[number];
