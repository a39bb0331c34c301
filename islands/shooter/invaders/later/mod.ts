// What a first visit leaves out: the fights' music, the motherships, the skies after the first with their invaders, and the book.
// The bundler splits off what this shares with the page. Sharing all of it leaves one file, which compresses better.
import "../../../shared/mount.tsx";
import "../game.ts";

export { InvadersBook } from "./book.tsx";
export { LATER_INVADERS } from "./invader_art.ts";
export { drawGuards, drawTell, opacityOf } from "./invaders.ts";
export { MISSILES } from "./missiles.ts";
export { createShipView } from "./ship_view.ts";
export { musicFor } from "./music.ts";
export { SKIES } from "./skies.ts";
export { laterSoundOf } from "./sounds.ts";
