// What a campaign shows beside the fight: power-ups as they run down, and the wave's medals.
import { type Campaign, type Gunner, MEDALS, TIMED_GIFTS } from "../../../../engines/shooter/invaders/state.ts";
import { FIELD, GIFT, MEDAL_TICKS } from "../../../../engines/shooter/invaders/tuning.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import type { InvadersWords } from "../types.ts";
import { GIFT_PICTURES, MEDAL_PICTURES } from "./art/icons.ts";
import { drawArt } from "./art/pixel_art.ts";
import { GIFT_ART } from "./cannons.ts";
import { animate, drawBar, type Scene, stamp } from "./scene.ts";

const MEDAL_ART = MEDAL_PICTURES.map(animate);
/** Each picture caches one size, so the large ones are pictures of their own. */
const LARGE_MEDALS = MEDAL_PICTURES.map(animate);
const STRIP_Y = FIELD.groundY + 3;
const PITCH = 14;
const LOST_OPACITY = 0.25;
/** The medals of a cleared wave come one after another, `zoom` times their usual size. */
const CEREMONY = { y: 96, pitch: 58, zoom: 3, firstTick: 50, gapTicks: 24, dropTicks: 10 };

export function drawStatus(scene: Scene, campaign: Campaign, words: InvadersWords): void {
  const { canvas, state } = scene, { partner, hurt, waveTicks, quickTicks } = campaign;
  drawPowers(scene, state, 1);
  if (partner) drawPowers(scene, partner, -1);
  if (state.phase === "cleared") return state.over ? undefined : drawCeremony(scene, campaign, words);

  const timeLeft = Math.max(0, 1 - waveTicks / quickTicks);
  [true, !hurt, timeLeft > 0].forEach((isOpen, index) => {
    canvas.globalAlpha = isOpen ? 1 : LOST_OPACITY;
    stamp(scene, MEDAL_ART[index]!, 0, FIELD.width / 2 + (index - 2) * PITCH, STRIP_Y + 2);
  });
  drawBar(scene, "#c4f4ff", FIELD.width / 2 + 21, STRIP_Y + 6, 28, timeLeft);
  canvas.globalAlpha = 1;
}

/** From the left edge inwards or, with a `step` of -1, from the right. */
function drawPowers(scene: Scene, { powers }: Gunner, step: number): void {
  let x = FIELD.width / 2 - step * (FIELD.width / 2 - PITCH);
  for (const gift of TIMED_GIFTS) {
    if (!powers?.[gift]) continue;
    stamp(scene, GIFT_ART[gift], 0, x, STRIP_Y);
    drawBar(scene, GIFT_PICTURES[gift].palette["+"], x, STRIP_Y + 12, 11, powers[gift] / GIFT.lastsTicks[gift]);
    x += step * PITCH;
  }
}

function drawCeremony({ canvas, state, scale }: Scene, { medals }: Campaign, words: InvadersWords): void {
  const { y, pitch, zoom, firstTick, gapTicks, dropTicks } = CEREMONY;
  canvas.font = "700 9px system-ui, sans-serif";
  canvas.textAlign = "center";
  MEDALS.forEach((medal, index) => {
    const shown = Math.min(1, (MEDAL_TICKS - state.phaseTicks - firstTick - index * gapTicks) / dropTicks + 1);
    if (shown <= 0) return;
    const x = FIELD.width / 2 + (index - 1) * pitch,
      isWon = medals.at(-1)!.won >> index & 1,
      [art] = LARGE_MEDALS[index]!;
    if (isWon) drawGlow(canvas, MEDAL_PICTURES[index]!.palette["#"], x, y + 14, 32, 0.6 * shown);
    canvas.globalAlpha = shown * Math.min(1, state.phaseTicks / dropTicks) * (isWon ? 1 : LOST_OPACITY);
    canvas.save();
    canvas.translate(x, y - 12 * (1 - shown));
    canvas.scale(zoom, zoom);
    drawArt(canvas, art!, -art!.width / 2, 0, scale * zoom);
    canvas.restore();
    canvas.fillStyle = "#fff6c9";
    canvas.fillText(words.medals[medal], x, y + 40, pitch - 4);
  });
  canvas.globalAlpha = 1;
}
