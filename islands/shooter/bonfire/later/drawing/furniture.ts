// What stands in a room: walls, the hazard's vents, the gate and the weapons that wait to be taken up.
import type { Point } from "../../../../../engines/shooter/bonfire/geometry.ts";
import { GATE, STANDS } from "../../../../../engines/shooter/bonfire/journey/rooms/layout.ts";
import { FISSURE_LENGTH, fissureAt, roomOf } from "../../../../../engines/shooter/bonfire/journey/rooms/places.ts";
import { weaponsOnStands } from "../../../../../engines/shooter/bonfire/journey/rooms/route.ts";
import { PLACE_NAMES, placeIndex, type PlaceName } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import type { BonfireState } from "../../../../../engines/shooter/bonfire/state.ts";
import { drawGlow } from "../../../../shared/drawing/glow.ts";
import { drawFlame } from "../../drawing/firelight.ts";
import {
  angleOf,
  enterArena,
  enterBody,
  fillOval,
  INK,
  type Scene,
  strokePath,
  strokeRing,
} from "../../drawing/paint.ts";
import { outline } from "./foes.ts";
import { ICONS } from "./icons.ts";

const STONES: Record<PlaceName, { top: string; side: string; inlay: string }> = {
  courtyard: { top: "#8b8499", side: "#453f58", inlay: "#6a647d" },
  lake: { top: "#c4e8fa", side: "#4f8fc0", inlay: "#f2fcff" },
  forge: { top: "#665a60", side: "#2e252c", inlay: "#ff8a2a" },
  summit: { top: "#cfc7ea", side: "#655c94", inlay: "#e0b865" },
};
/** How far a wall's top is drawn above its foot. */
const WALL_HEIGHT = 16;
const PLATE = "M-38-38H38V38H-38z";
const HOLES = [-24, 0, 24].flatMap((x) => [-24, 0, 24].map((y) => `M${x} ${y}h.1`)).join("");
const CRACK = `M0 0${
  [7, -6, 9, -8, 5, -9, 6, 0].map((y, index) => `L${(index + 1) * FISSURE_LENGTH / 8} ${y}`).join("")
}`;
const ARCH = "M-34 34V-22a34 34 0 0 1 68 0V34";

export function goalsOf({ journey }: BonfireState): Point[] {
  if (journey!.stage !== "clear") return [];
  const { weapon } = roomOf(journey!);
  return weapon && weaponsOnStands(journey!).includes(weapon) ? [GATE, STANDS[weapon]] : [GATE];
}

export function drawFurniture(scene: Scene, { journey }: BonfireState): void {
  const { canvas, seconds } = scene, place = PLACE_NAMES[placeIndex(journey!)];
  journey!.vents.forEach((vent, index) => {
    if (place === "courtyard") {
      enterBody(scene, vent, 0);
      canvas.fillStyle = "#2c2838";
      canvas.fillRect(-38, -38, 76, 76);
      outline(canvas, "#6a647d", 3, PLATE);
      outline(canvas, "#08070f", 10, HOLES);
    } else if (place === "forge") {
      const fissure = fissureAt(vent, index);
      enterBody(scene, fissure, angleOf(fissure.direction));
      outline(canvas, "#120a0c", 16, CRACK);
      outline(canvas, "#d8481c", 5, CRACK);
    }
  });
  enterArena(scene);
  for (const weapon of weaponsOnStands(journey!)) {
    const { x, y } = STANDS[weapon], { colour, path } = ICONS[weapon];
    fillOval(canvas, INK, x, y + 18, 28, 13);
    fillOval(canvas, STONES[place!].side, x, y + 15, 25, 10);
    drawGlow(canvas, colour, x, y, 70, 0.55);
    enterBody(scene, { x: x - 21, y: y - 32 + Math.sin(seconds * 3 + x) * 4 }, 0, 1.75, 1.75);
    outline(canvas, INK, 5, path);
    outline(canvas, colour, 2.2, path);
    enterArena(scene);
  }
  if (journey!.stage === "clear") drawGate(scene, Math.min(1, journey!.stageTicks / 30), STONES[place!].top);
}

/** An arch full of light, with the ember that is to be chosen burning in it. */
function drawGate(scene: Scene, grown: number, stone: string): void {
  const { canvas, seconds } = scene, ripple = seconds * 0.6 % 1;
  drawGlow(canvas, "#ffd257", GATE.x, GATE.y, 170 * grown, 0.6);
  canvas.globalAlpha = 1 - ripple;
  strokeRing(canvas, "#ffe9a3", 3, GATE, GATE.reach + 50 * ripple);
  canvas.globalAlpha = 1;
  enterBody(scene, GATE, 0, 1, grown);
  canvas.beginPath();
  canvas.roundRect(-34, -56, 68, 90, [34, 34, 0, 0]);
  canvas.fillStyle = "#3d2410d0";
  canvas.fill();
  strokePath(canvas, "#ffd257", 20);
  outline(canvas, INK, 15, ARCH);
  outline(canvas, stone, 10, ARCH);
  drawFlame(scene, 0, 12, 11, 46);
  enterArena(scene);
}

export function drawWalls({ canvas }: Scene, { journey }: BonfireState): void {
  const { top, side, inlay } = STONES[PLACE_NAMES[placeIndex(journey!)]!];
  for (const { x, y, halfWidth, halfHeight } of journey!.walls) {
    const left = x - halfWidth, back = y - halfHeight - WALL_HEIGHT, width = 2 * halfWidth, depth = 2 * halfHeight;
    canvas.fillStyle = "#05030c59";
    canvas.fillRect(left + 4, back + WALL_HEIGHT + 8, width + 6, depth + 2);
    canvas.fillStyle = INK;
    canvas.fillRect(left - 2, back - 2, width + 4, depth + WALL_HEIGHT + 4);
    canvas.fillStyle = side;
    canvas.fillRect(left, back, width, depth + WALL_HEIGHT);
    canvas.fillStyle = top;
    canvas.fillRect(left, back, width, depth);
    canvas.fillStyle = "#ffffff40";
    canvas.fillRect(left, back, width, 3);
    canvas.strokeStyle = inlay;
    canvas.lineWidth = 2;
    // A long wall is laid in blocks about as long as it is thick.
    const columns = Math.max(1, Math.round(width / depth / 1.3)), rows = Math.max(1, Math.round(depth / width / 1.3));
    for (let block = 0; block < columns * rows; block++) {
      const across = width / columns, down = depth / rows;
      canvas.strokeRect(left + block % columns * across + 8, back + block % rows * down + 9, across - 16, down - 17);
    }
  }
}
