// What a first visit leaves out: the fights' music, the level panel, the bosses, and all of Journey but its first fight.
// The bundler splits off what this shares with the page. Sharing all of it leaves one file, which compresses better.
import "../../../shared/mount.tsx";
import "../game.ts";

export { CONTENTS } from "../../../../engines/shooter/bonfire/rules.ts";
export { createArt } from "./art.ts";
export { drawBigTriangle, drawBigTriangleTell } from "./drawing/big_triangle.ts";
export { chooseMusic } from "./sound/music.ts";
export { BonfireBook } from "./ui/book.tsx";
export { LevelPanel } from "./ui/level_panel.tsx";
export { bannerOf, bossBarOf, promptOf } from "./ui/news.ts";
export { ChallengeSummary, HeldEmbers, JourneyPanel } from "./ui/panels.tsx";
