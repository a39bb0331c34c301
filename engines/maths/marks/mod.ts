/** Turns who was given what, and what they handed in, into every mark, count and trend that a class shows. */
export * from "./book.ts";
export * from "./misses.ts";
export * from "./plan.ts";
export * from "./score.ts";
export * from "./skills.ts";
export * from "./tries.ts";
export * from "./work.ts";
