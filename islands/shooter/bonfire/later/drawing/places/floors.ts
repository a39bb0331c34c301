import { placeIndex } from "../../../../../../engines/shooter/bonfire/journey/state.ts";
import { hasCampfire } from "../../../../../../engines/shooter/bonfire/player/campfire.ts";
import type { BonfireState } from "../../../../../../engines/shooter/bonfire/state.ts";
import { CAMPFIRE } from "../../../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow, drawSoftDisc } from "../../../../../shared/drawing/glow.ts";
import { buildFirePit, paintCourtyard, paintYard } from "../../../drawing/courtyard.ts";
import type { Floor } from "../../../drawing/floor.ts";
import { paintForge } from "./forge.ts";
import { paintLake } from "./lake.ts";
import { paintSummit } from "./summit.ts";

function withCampfire(paint: Floor): Floor {
  return (canvas) => {
    paint(canvas);
    drawGlow(canvas, "#c9762a", CAMPFIRE.x, CAMPFIRE.y, 320, 0.5);
    drawSoftDisc(canvas, "#000000", CAMPFIRE.x, CAMPFIRE.y, 90);
    buildFirePit(canvas);
  };
}

const BARE = [paintYard, paintLake, paintForge, paintSummit];
const CAMPS = [paintCourtyard, ...BARE.slice(1).map(withCampfire)];

export const floorOf = (state: BonfireState): Floor => (hasCampfire(state) ? CAMPS : BARE)[placeIndex(state.journey!)]!;
