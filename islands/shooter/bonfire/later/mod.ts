// What a first visit leaves out: all of Journey but its first fight.
// The bundler splits off what this shares with the page. Sharing all of it leaves one file, which compresses better.
import "../../../shared/mount.tsx";
import "../game.ts";

export { JOURNEY } from "../../../../engines/shooter/bonfire/journey/journey.ts";
export { CHALLENGE } from "../../../../engines/shooter/bonfire/journey/twists.ts";
export { createArt } from "./art.ts";
export { musicOf } from "./sound/music.ts";
export { BonfireBook } from "./ui/book.tsx";
export { bannerOf, bossBarOf, promptOf } from "./ui/news.ts";
export { ChallengeSummary, HeldEmbers, JourneyPanel } from "./ui/panels.tsx";
