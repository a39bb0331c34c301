// What a first visit leaves out: the motherships, the skies after the first, and the book.
// The bundler splits off what this shares with the page. Sharing all of it leaves one file, which compresses better.
import "../../../shared/mount.tsx";
import "../game.ts";

export { InvadersBook } from "./book.tsx";
export { MISSILES } from "./missiles.ts";
export { drawShip } from "./mothership.ts";
export { SHIP_MUSIC, SKY_MUSIC } from "./music.ts";
export { SKIES } from "./skies.ts";
export { laterSoundOf } from "./sounds.ts";
