// What a fight leaves behind for a while: scorch marks on the floor, and numbers that drift up from a hit.
import { isWithin, type Point } from "../../../../engines/shooter/bonfire/geometry.ts";
import { drawGlow, drawSoftDisc } from "../../../shared/drawing/glow.ts";
import { INK, type Scene } from "../drawing/paint.ts";
import { drawSprite, paintSprite } from "../drawing/sprites.ts";

export interface Traces {
  scorch(place: Point): void;
  label(place: Point, text: string, colour: string): void;
  clear(): void;
  drawScorches(scene: Scene): void;
  drawLabels(scene: Scene): void;
}

interface Trace extends Point {
  bornSeconds: number;
}

const MAX_TRACES = 10;
const SCORCH = { seconds: 9, glowSeconds: 0.9, radius: 46 };
const LABEL = { seconds: 0.8, font: "800 22px system-ui, sans-serif", outline: 5, lift: 28, rise: 30, gap: 44 };
const LABEL_BOX = { left: -60, top: -22, width: 120, height: 30, density: 2 };
const MOST_LETTERED = 32;

/** Outlined text is slow to draw, and a fight shows the same few numbers again and again. */
const lettered = new Map<string, ImageBitmap>();

function letter(text: string, colour: string): ImageBitmap {
  const known = lettered.get(colour + text);
  if (known) return known;
  if (lettered.size === MOST_LETTERED) lettered.clear();
  const sprite = paintSprite(LABEL_BOX, (canvas) => {
    const widest = LABEL_BOX.width - LABEL.outline;
    Object.assign(canvas, { font: LABEL.font, textAlign: "center", strokeStyle: INK, lineWidth: LABEL.outline });
    canvas.fillStyle = colour;
    canvas.strokeText(text, 0, 0, widest);
    canvas.fillText(text, 0, 0, widest);
  });
  lettered.set(colour + text, sprite);
  return sprite;
}

function keep<Item>(items: Item[], item: Item): void {
  if (items.push(item) > MAX_TRACES) items.shift();
}

export function createTraces(now: () => number): Traces {
  const scorches: Trace[] = [], labels: (Trace & { sprite: ImageBitmap })[] = [];
  return {
    scorch: ({ x, y }) => keep(scorches, { x, y, bornSeconds: now() }),
    clear: () => void (scorches.length = labels.length = 0),
    label({ x, y }, text, colour) {
      const sprite = letter(text, colour), bornSeconds = now();
      // A burst in a crowd would pile up copies of one number, until none could be read.
      const isCovered = labels.some((other) =>
        other.bornSeconds === bornSeconds && other.sprite === sprite && isWithin(other, { x, y }, LABEL.gap)
      );
      if (!isCovered) keep(labels, { x, y, sprite, bornSeconds });
    },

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
      for (const { x, y, sprite, bornSeconds } of labels) {
        const left = 1 - (seconds - bornSeconds) / LABEL.seconds;
        if (left <= 0) continue;
        canvas.globalAlpha = Math.min(1, left * 3);
        drawSprite(canvas, sprite, LABEL_BOX, x, y - LABEL.lift - LABEL.rise * (1 - left * left));
      }
      canvas.globalAlpha = 1;
    },
  };
}
