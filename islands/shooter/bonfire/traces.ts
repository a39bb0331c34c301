// What a fight leaves behind for a while: scorch marks on the floor, and numbers that drift up from a hit.
import type { Point } from "../../../engines/shooter/bonfire/geometry.ts";
import { drawGlow, drawSoftDisc } from "../../shared/glow.ts";
import { INK, type Scene } from "./paint.ts";

export interface Traces {
  scorch(place: Point): void;
  label(place: Point, text: string, colour: string): void;
  drawScorches(scene: Scene): void;
  drawLabels(scene: Scene): void;
}

interface Trace extends Point {
  bornSeconds: number;
}

const MOST_KEPT = 10;
const SCORCH = { seconds: 9, glowSeconds: 0.9, radius: 46 };
const LABEL = { seconds: 0.8, font: "800 22px system-ui, sans-serif", outline: 5, lift: 28, rise: 30 };

function keep<Item>(items: Item[], item: Item): void {
  if (items.push(item) > MOST_KEPT) items.shift();
}

export function createTraces(now: () => number): Traces {
  const scorches: Trace[] = [], labels: (Trace & { text: string; colour: string })[] = [];
  return {
    scorch: ({ x, y }) => keep(scorches, { x, y, bornSeconds: now() }),
    label: ({ x, y }, text, colour) => keep(labels, { x, y, text, colour, bornSeconds: now() }),

    drawScorches({ canvas, seconds }) {
      for (const { x, y, bornSeconds } of scorches) {
        const age = seconds - bornSeconds;
        if (age >= SCORCH.seconds) continue;
        canvas.globalAlpha = 0.8 * (1 - age / SCORCH.seconds);
        drawSoftDisc(canvas, "#000000", x, y, SCORCH.radius);
        if (age < SCORCH.glowSeconds) drawGlow(canvas, "#ff6a22", x, y, 120, 0.4 * (1 - age / SCORCH.glowSeconds));
      }
      canvas.globalAlpha = 1;
    },

    drawLabels({ canvas, seconds }) {
      Object.assign(canvas, { font: LABEL.font, textAlign: "center", strokeStyle: INK, lineWidth: LABEL.outline });
      for (const { x, y, text, colour, bornSeconds } of labels) {
        const left = 1 - (seconds - bornSeconds) / LABEL.seconds;
        if (left <= 0) continue;
        canvas.globalAlpha = Math.min(1, left * 3);
        const baseline = y - LABEL.lift - LABEL.rise * (1 - left * left);
        canvas.fillStyle = colour;
        canvas.strokeText(text, x, baseline);
        canvas.fillText(text, x, baseline);
      }
      canvas.globalAlpha = 1;
    },
  };
}
