/** This release of Recess. */
export const VERSION = 3;
