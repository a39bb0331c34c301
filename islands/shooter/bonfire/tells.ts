// How each attack announces itself: by colour, by the attacker's shape, and by what it draws on the floor.
import { hasFixedAim } from "../../../engines/shooter/bonfire/attacks.ts";
import type { Attack, Enemy } from "../../../engines/shooter/bonfire/state.ts";
import { ATTACKS, BOSS, ENEMIES } from "../../../engines/shooter/bonfire/tuning.ts";
import {
  angleOf,
  type Canvas,
  css,
  fillPolygon,
  placeOf,
  type Rgb,
  type Scene,
  strokePath,
  strokeRing,
  trace,
  TURN,
} from "./paint.ts";

interface Tell {
  colour: Rgb;
  /** The attacker's length and width at the end of the wind-up, as shares of its usual size. */
  length: number;
  width: number;
}

const LUNGE: Tell = { colour: [255, 120, 70], length: 0.75, width: 1.25 };

export const TELLS: Record<Attack, Tell> = {
  lunge: LUNGE,
  nip: LUNGE,
  sprint: { colour: [255, 205, 60], length: 1.3, width: 0.62 },
  heavy: { colour: [255, 56, 48], length: 0.95, width: 1.55 },
  chain: { colour: [70, 215, 255], length: 1.05, width: 0.85 },
  summon: { colour: [110, 240, 130], length: 0.8, width: 1.05 },
};

const SUMMONING_RADIUS = 104;
const PATTERN_STEP = 64;

/** How far an enemy is through its mode, 0 to 1. */
export function progressOf(enemy: Enemy, blend: number): number {
  return Math.min(1, (enemy.elapsed + blend) / enemy.duration);
}

/** The ground that the attack will cover. It fills as the wind-up runs, and its edge hardens when the aim is fixed. */
export function drawTell({ canvas, blend }: Scene, enemy: Enemy): void {
  const { x, y } = placeOf(enemy, blend), progress = progressOf(enemy, blend);
  const colour = css(TELLS[enemy.attack].colour);
  canvas.save();
  canvas.translate(x, y);
  if (enemy.attack === "summon") drawSummoning(canvas, colour, progress);
  else {
    canvas.rotate(angleOf(enemy.facing));
    drawLane(canvas, enemy, colour, progress);
  }
  canvas.restore();
}

function drawLane(canvas: Canvas, enemy: Enemy, colour: string, progress: number): void {
  const { radius } = ENEMIES[enemy.kind], { distance } = ATTACKS[enemy.attack], isFixed = hasFixedAim(enemy);
  const traceLane = (length: number): void =>
    trace(canvas, 0, -radius, length, -radius, length + radius, 0, length, radius, 0, radius);
  // Darkened first, so that the colour reads in the firelight too.
  traceLane(distance);
  canvas.fillStyle = "#0d0a1659";
  canvas.fill();
  canvas.fillStyle = colour;
  canvas.globalAlpha = 0.12 + 0.16 * progress;
  traceLane(distance * progress);
  canvas.fill();
  traceLane(distance);
  canvas.globalAlpha = 0.08;
  canvas.fill();
  canvas.globalAlpha = 0.45 + 0.5 * progress;
  canvas.setLineDash(isFixed ? [] : [12, 12]);
  strokePath(canvas, colour, isFixed && enemy.kind === "boss" ? 5 : 2);
  canvas.setLineDash([]);

  canvas.globalAlpha = 0.25 + 0.45 * progress;
  if (enemy.attack === "sprint") {
    fillPolygon(
      canvas,
      colour,
      radius,
      -7,
      distance - 30,
      -3,
      distance - 36,
      -20,
      distance + 20,
      0,
      distance - 36,
      20,
      distance - 30,
      3,
      radius,
      7,
    );
  } else if (enemy.attack === "heavy") {
    const edge = radius - 10;
    for (let at = radius + PATTERN_STEP / 2; at < distance - PATTERN_STEP / 2; at += PATTERN_STEP) {
      fillPolygon(canvas, colour, at, -edge, at + 20, -edge, at + 48, edge, at + 28, edge);
    }
  } else if (enemy.attack === "chain") {
    // One arrowhead for each lunge still to come.
    for (let left = 0; left < BOSS.chainLunges - enemy.lunges; left++) {
      const at = radius * 2 + left * PATTERN_STEP * 0.7;
      trace(canvas, at, -32, at + 30, 0, at, 32);
      strokePath(canvas, colour, 11);
    }
  }
}

function drawSummoning(canvas: Canvas, colour: string, progress: number): void {
  const centre = { x: 0, y: 0 }, points = 6, size = 5 + 9 * progress;
  canvas.globalAlpha = 0.4 + 0.5 * progress;
  strokeRing(canvas, colour, 2, centre, SUMMONING_RADIUS + 20);
  strokeRing(canvas, colour, 6, centre, SUMMONING_RADIUS - 18, progress);
  canvas.rotate(progress * TURN / points);
  for (let point = 0; point < points; point++) {
    canvas.rotate(TURN / points);
    fillPolygon(
      canvas,
      colour,
      SUMMONING_RADIUS + size,
      0,
      SUMMONING_RADIUS - size / 2,
      size,
      SUMMONING_RADIUS - size / 2,
      -size,
    );
  }
}
