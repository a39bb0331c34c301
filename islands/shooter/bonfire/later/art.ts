// All that Journey adds to the picture and the sound, as the view calls for it.
import type { Point } from "../../../../engines/shooter/bonfire/geometry.ts";
import { SLOW_TICKS } from "../../../../engines/shooter/bonfire/journey/finds/keeper_embers.ts";
import type { BonfireEvent, BonfireState } from "../../../../engines/shooter/bonfire/state.ts";
import type { Effects, Size } from "../../../shared/game.ts";
import { fade, type Floor, NIGHT } from "../drawing/floor.ts";
import type { Scene } from "../drawing/paint.ts";
import type { Stage } from "../effects/reactions.ts";
import { drawBolts, drawRings } from "./drawing/bolts.ts";
import { floorOf } from "./drawing/places/floors.ts";
import { drawFoes, drawFoeTells } from "./drawing/foes.ts";
import { drawFurniture, drawWalls, goalsOf } from "./drawing/furniture.ts";
import { type Arc, drawArcs, drawCompanions, drawShots } from "./drawing/shots.ts";
import { drawStrikes, drawWarnings } from "./drawing/zones.ts";
import { leaveTrails, react } from "./reactions.ts";

export interface JourneyArt {
  floorOf(state: BonfireState): Floor;
  /** Where arrows should point, besides the enemies. */
  goalsOf(state: BonfireState): Point[];
  leaveTrails(state: BonfireState): void;
  /** Says whether the event is dealt with, or is still to have Duel's reaction. */
  react(event: BonfireEvent, state: BonfireState, effects: Effects): boolean;
  drawGround(scene: Scene, state: BonfireState): void;
  drawWalls(scene: Scene, state: BonfireState): void;
  drawFoes(scene: Scene, state: BonfireState): void;
  drawAir(scene: Scene, state: BonfireState): void;
  /** Over the whole picture. */
  drawVeil(scene: Scene, state: BonfireState, size: Size): void;
}

const FADE_IN_TICKS = 24;
const SUNRISE_TICKS = 130;

export function createArt(stage: Stage): JourneyArt {
  const arcs: Arc[] = [];
  let enteredAt = -Infinity;
  return {
    floorOf,
    goalsOf,
    drawWalls,
    drawFoes,
    leaveTrails: (state) => leaveTrails(stage.particles, state),
    react(event, state, effects) {
      if (event.type === "entered") enteredAt = state.tick;
      return react({ ...stage, arcs, effects, state }, event);
    },
    drawGround(scene, state) {
      drawFurniture(scene, state);
      drawWarnings(scene, state.journey!);
      drawFoeTells(scene, state);
    },
    drawAir(scene, state) {
      drawCompanions(scene, state);
      drawShots(scene, state);
      drawArcs(scene, arcs, state.tick);
      drawStrikes(scene, state.journey!);
      drawRings(scene, state.journey!);
      drawBolts(scene, state.journey!);
    },
    drawVeil({ canvas }, state, { width, height }) {
      const { slowTicks, stage, stageTicks, twist } = state.journey!;
      function wash(colour: string, opacity: number): void {
        if (opacity <= 0) return;
        canvas.globalAlpha = opacity;
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, width, height);
      }
      wash("#5fb6ff", 0.2 * Math.min(1, 4 * slowTicks / SLOW_TICKS));
      if (state.mode === "fighting") wash(NIGHT, 1 - (state.tick - enteredAt) / FADE_IN_TICKS);
      if (stage === "won" && !twist) {
        const risen = Math.min(1, stageTicks / SUNRISE_TICKS);
        canvas.globalCompositeOperation = "screen";
        wash("#8a4a62", risen * 0.6);
        fade(canvas, "#ffc66b", [0, 0, 0, height], [0, 0, width, height]);
        canvas.globalCompositeOperation = "source-over";
      }
      canvas.globalAlpha = 1;
    },
  };
}
