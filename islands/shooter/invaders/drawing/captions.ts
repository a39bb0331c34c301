import { FIELD } from "../../../../engines/shooter/invaders/tuning.ts";
import { DIGITS } from "./art/pictures.ts";
import { drawArt, fromLetters } from "./art/pixel_art.ts";

/** The writing on the field: points that float up from a kill, and a banner across the middle. */
export interface Captions {
  showPoints(points: number, x: number, y: number): void;
  /** A word or two that rises from a spot. */
  showLabel(text: string, x: number, y: number): void;
  /** `lead` stands in small letters above it. */
  showBanner(text: string, lead?: string): void;
  draw(canvas: CanvasRenderingContext2D, elapsedMs: number, scale: number): void;
}

const NUMERALS = DIGITS.map((rows) => fromLetters(rows, { "#": "#fff6c9" }));
const NUMERAL_HEIGHT = 5;
const NUMERAL_PITCH = 4;
const POINTS = { rise: 9, msEach: 4, baseMs: 550 };
const BANNER = { y: 166, lifeMs: 1900, fadeMs: 250, size: 17 };
const LABEL = { lifeMs: 1100, rise: 10, size: 9, margin: 30 };
const MAX_POINTS_MS = 1800;

function write(canvas: CanvasRenderingContext2D, text: string, size: number, x: number, y: number): void {
  canvas.font = `italic 900 ${size}px system-ui, sans-serif`;
  canvas.textAlign = "center";
  for (const [colour, drop] of [["#171033", 2], ["#b53a94", 1], ["#fff6c9", 0]] as const) {
    canvas.fillStyle = colour;
    canvas.fillText(text, x, y + drop * size / BANNER.size, FIELD.width);
  }
}

export function createCaptions(): Captions {
  let floating: { digits: number[]; x: number; y: number; ageMs: number; lifeMs: number }[] = [];
  let banner = "", bannerLead = "", bannerAgeMs = BANNER.lifeMs;
  let label = { text: "", x: 0, y: 0 }, labelAgeMs = LABEL.lifeMs;

  function drawBanner(canvas: CanvasRenderingContext2D): void {
    const presence = Math.min(1, bannerAgeMs / BANNER.fadeMs, (BANNER.lifeMs - bannerAgeMs) / BANNER.fadeMs);
    if (presence <= 0) return;
    canvas.globalAlpha = presence;
    const y = BANNER.y + (1 - presence) * 4;
    write(canvas, banner, BANNER.size, FIELD.width / 2, y);
    write(canvas, bannerLead, LABEL.size, FIELD.width / 2, y - BANNER.size - 2);
  }

  return {
    showPoints(points, x, y) {
      // The more it is worth, the longer it stays.
      const lifeMs = Math.min(POINTS.baseMs + points * POINTS.msEach, MAX_POINTS_MS);
      floating.push({ digits: Array.from(String(points), Number), x, y, ageMs: 0, lifeMs });
    },

    showLabel(text, x, y) {
      label = { text, x: Math.min(Math.max(x, LABEL.margin), FIELD.width - LABEL.margin), y };
      labelAgeMs = 0;
    },

    showBanner(text, lead = "") {
      bannerLead = lead;
      banner = text;
      bannerAgeMs = 0;
    },

    draw(canvas, elapsedMs, scale) {
      floating = floating.filter((points) => (points.ageMs += elapsedMs) < points.lifeMs);
      for (const { digits, x, y, ageMs, lifeMs } of floating) {
        const left = 1 - ageMs / lifeMs, top = y - POINTS.rise * (1 - left * left);
        canvas.globalAlpha = Math.min(1, left * 3);
        const width = digits.length * NUMERAL_PITCH, start = x - width / 2;
        canvas.fillStyle = "#171033b0"; // points often rise over another invader
        canvas.fillRect(start - 1, top - 1, width + 1, NUMERAL_HEIGHT + 2);
        digits.forEach((digit, place) => drawArt(canvas, NUMERALS[digit]!, start + place * NUMERAL_PITCH, top, scale));
      }
      const labelLeft = 1 - (labelAgeMs += elapsedMs) / LABEL.lifeMs;
      if (labelLeft > 0) {
        canvas.globalAlpha = Math.min(1, labelLeft * 3);
        write(canvas, label.text, LABEL.size, label.x, label.y - LABEL.rise * (1 - labelLeft));
      }
      bannerAgeMs += elapsedMs;
      drawBanner(canvas);
      canvas.globalAlpha = 1;
    },
  };
}
