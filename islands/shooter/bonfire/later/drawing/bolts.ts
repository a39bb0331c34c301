// What enemies send through the air. It is drawn last and edged in ink, so that the player's own fire never hides it.
import { BOLTS, RING } from "../../../../../engines/shooter/bonfire/journey/dangers.ts";
import type { BoltKind, JourneyState } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import {
  angleOf,
  enterArena,
  enterBody,
  INK,
  placeOf,
  type Scene,
  strokePath,
  trace,
  TURN,
} from "../../drawing/paint.ts";
import { drawSprite, paintSprite } from "../../drawing/sprites.ts";
import { clipToArena } from "../../drawing/tells.ts";
import { outline, pathOf } from "./foes.ts";

const BALL = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";
const LOOKS: Record<BoltKind, { colour: string; path: string }> = {
  dart: { colour: "#3ff0c8", path: "M1.8 0L-.4 1L0 .3H-2.4V-.3H0L-.4-1z" },
  spore: { colour: "#ff6ec8", path: "M1.2 0Q.6 1.3-.5 .9L-1.9 0L-.5-.9Q.6-1.3 1.2 0" },
  block: { colour: "#6ef082", path: "M-.9-.9H.9V.9H-.9z" },
  bead: { colour: "#ff6ec8", path: BALL },
};
const BOX = { left: -2.8, top: -1.5, width: 5, height: 3, density: 28 };
const RING_COLOUR = "#50e1ff";
/** A ring's gaps show for this long before it leaves. */
const GAP_WARNING_TICKS = 55;

const sprites: Partial<Record<BoltKind, ImageBitmap>> = {};

function spriteOf(kind: BoltKind): ImageBitmap {
  return sprites[kind] ??= paintSprite(BOX, (canvas) => {
    const { colour, path } = LOOKS[kind];
    outline(canvas, INK, 0.55, path);
    canvas.fillStyle = colour;
    canvas.fill(pathOf(path));
    canvas.scale(0.45, 0.45);
    canvas.fillStyle = "#ffffff";
    canvas.fill(pathOf(path));
  });
}

export function drawBolts(scene: Scene, { bolts }: JourneyState): void {
  for (const bolt of bolts) {
    const { radius } = BOLTS[bolt.kind];
    enterBody(scene, placeOf(bolt, scene.blend), angleOf(bolt.direction), radius, radius);
    drawSprite(scene.canvas, spriteOf(bolt.kind), BOX);
  }
  enterArena(scene);
}

export function drawRings({ canvas }: Scene, { rings }: JourneyState): void {
  if (rings.length === 0) return;
  const halfGap = Math.acos(RING.gapCosine);
  clipToArena(canvas);
  for (const { x, y, radius, gap, waitTicks } of rings) {
    if (waitTicks > GAP_WARNING_TICKS) continue;
    for (const middle of [angleOf(gap), angleOf(gap) + TURN / 2]) {
      canvas.globalAlpha = 1 - waitTicks / GAP_WARNING_TICKS * 0.8;
      if (waitTicks > 0) {
        trace(canvas, x, y);
        canvas.arc(x, y, 560, middle - halfGap, middle + halfGap);
        canvas.fillStyle = "#8fe8a826";
        canvas.fill();
      }
      canvas.beginPath();
      canvas.arc(x, y, radius + (waitTicks > 0 ? 20 : 0), middle + halfGap, middle + TURN / 2 - halfGap);
      if (waitTicks === 0) strokePath(canvas, INK, 2 * RING.halfWidth + 4);
      strokePath(canvas, RING_COLOUR, waitTicks > 0 ? 4 : 2 * RING.halfWidth - 2);
      if (waitTicks === 0) strokePath(canvas, "#ffffff", 4);
    }
  }
  canvas.restore();
}
