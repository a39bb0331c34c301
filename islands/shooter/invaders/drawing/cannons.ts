// The players' side: cannons, their shots, and the power-ups that fall to them.
import type { Gunner, Point, Shot } from "../../../../engines/shooter/invaders/state.ts";
import { CANNON, FIELD, GIFT, SAUCER, SHOT } from "../../../../engines/shooter/invaders/tuning.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import { lookOf } from "../../../shared/drawing/look.ts";
import { GIFT_PICTURES } from "./art/icons.ts";
import { CANNON_FRAMES, PALETTES, TRACK_FRAMES, WRECK } from "./art/pictures.ts";
import type { PixelArt } from "./art/pixel_art.ts";
import { animate, animateAll, drawBubble, type Scene, stamp } from "./scene.ts";

const COLOURS = [PALETTES.cannon, PALETTES.partner];
const TURRETS = COLOURS.map((palette) => animate({ frames: CANNON_FRAMES, palette }));
const TRACKS = animate({ frames: TRACK_FRAMES, palette: PALETTES.steel });
const HULK = animate({ frames: [WRECK], palette: PALETTES.wreck });
/** The first player's chosen look, which stands in for both the turret and the tracks. */
const CHOSEN: PixelArt[] = [{ width: 15, height: 11, paint: (brush) => brush.drawImage(lookOf(0)!, 0, 0) }];
export const GIFT_ART = animateAll(GIFT_PICTURES);

/** A shot's tail, as lengths and opacities. */
const TAIL = [[5, 0.7], [6, 0.38], [8, 0.16]] as const;
const BUBBLE_RADIUS = 12;

/** `player` is 0 or 1. */
export function drawCannon(scene: Scene, { powers }: Gunner, player: number, x: number, recoiling: boolean): void {
  const { canvas, state: { phase, over, campaign } } = scene;
  if (phase === "wrecked" ? Number(campaign?.partnerHit ?? 0) === player : over && !campaign?.won) {
    drawGlow(canvas, PALETTES.wreck.a, x, FIELD.groundY - 4, 22, 0.4);
    return stamp(scene, HULK, 0, x, FIELD.groundY - WRECK.length);
  }
  drawGlow(canvas, COLOURS[player]!["#"], x, FIELD.groundY - 4, 20, recoiling ? 0.5 : 0.3);
  const isChosen = player === 0 && lookOf(0);
  if (!isChosen) stamp(scene, TRACKS, x / 2, x, FIELD.groundY - TRACKS[0]!.height);
  stamp(scene, isChosen ? CHOSEN : TURRETS[player]!, Number(recoiling), x, CANNON.topY + Number(recoiling));
  const bubble = powers?.bubble ? 1 : (powers?.graceTicks ?? 0) / GIFT.graceTicks;
  if (bubble > 0) drawBubble(scene, "#c4f4ff", x, FIELD.groundY - 5, BUBBLE_RADIUS * (2 - bubble), bubble);
}

export function drawShots(scene: Scene): void {
  const { shot, campaign } = scene.state;
  if (shot) drawShot(scene, shot);
  for (const shot of campaign?.shots ?? []) drawShot(scene, shot);
}

function drawShot({ canvas, lag }: Scene, shot: Point & Partial<Shot>): void {
  const { speedX = 0, pierces } = shot, width = pierces ? 2.5 : 1.5;
  const colour = pierces ? "#b894ff" : speedX ? "#ff8fd0" : PALETTES.cannon["#"];
  let y = shot.y + SHOT.speed * lag;
  // The sky may go on above the field, so a miss burns out instead of vanishing.
  const presence = Math.min(1, Math.max(0, (y + SHOT.length) / SAUCER.topY));
  drawGlow(canvas, colour, shot.x - speedX * lag, y + 2, 10, 0.7 * presence);
  canvas.fillStyle = "#ffffff";
  for (const [length, opacity] of [[SHOT.length, 1], ...TAIL]) {
    const x = shot.x - speedX * (y - shot.y) / SHOT.speed;
    canvas.globalAlpha = opacity * presence;
    canvas.fillRect(x - width / 2, y, width, Math.max(0, Math.min(length, CANNON.topY - y)));
    canvas.fillStyle = colour;
    y += length;
  }
  canvas.globalAlpha = 1;
}

export function drawGifts(scene: Scene): void {
  const { canvas, state: { campaign, tick }, lag } = scene;
  for (const { gift, x, y } of campaign?.gifts ?? []) {
    const top = y - GIFT.speed * lag, { palette } = GIFT_PICTURES[gift];
    drawGlow(canvas, palette["+"], x, top + 5.5, 16 + 2 * Math.sin(tick / 10), 0.55);
    stamp(scene, GIFT_ART[gift], 0, x, top);
  }
}
