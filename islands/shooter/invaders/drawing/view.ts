import { CAMPAIGN } from "../../../../engines/shooter/invaders/content/campaign.ts";
import { CLASSIC } from "../../../../engines/shooter/invaders/content/classic.ts";
import type { Gunner, InvadersState } from "../../../../engines/shooter/invaders/state.ts";
import { FIELD, SAUCER } from "../../../../engines/shooter/invaders/tuning.ts";
import { createParticles } from "../../../shared/drawing/particles.ts";
import type { GameContext, View } from "../../../shared/game.ts";
import { createImpact } from "../../impact.ts";
import { later } from "../download.ts";
import type { ShipView } from "../later/ship_view.ts";
import { createSounder } from "../sounds.ts";
import type { InvadersTypes } from "../types.ts";
import { BURSTS } from "./bursts.ts";
import { drawCannon, drawGifts, drawShots } from "./cannons.ts";
import { createCaptions } from "./captions.ts";
import { drawBombs, drawFormation, drawSaucer } from "./foes.ts";
import { fieldOrigin } from "./layout.ts";
import { announceWave, react, type Stage } from "./reactions.ts";
import { createBackdrop } from "./scenery/backdrop.ts";
import { TOWNS } from "./scenery/town.ts";
import { createShieldPainter } from "./shields.ts";
import { drawStatus } from "./status.ts";

const MAX_PARTICLES = 500;
const UPWARDS = -Math.PI / 2;
const TRAIL_GAP_TICKS = 4;
const RECOIL_TICKS = 5;

const gunnersOf = (state: InvadersState): Gunner[] =>
  state.campaign?.partner ? [state, state.campaign.partner] : [state];

export function createView(context: GameContext<InvadersTypes>): View<InvadersTypes> {
  const particles = createParticles(MAX_PARTICLES), impact = createImpact(context), captions = createCaptions();
  const drawBackdrop = createBackdrop(matchMedia("(prefers-reduced-motion: reduce)").matches);
  const drawShields = createShieldPainter(), sounder = createSounder();
  const emit: Stage["emit"] = (bursts, x, y) => bursts.forEach((burst) => particles.emit(burst, x, y, UPWARDS));
  const stage = { emit, impact, captions, words: context.words };
  /** Where the cannons were before the last tick; null if that tick moved nothing. */
  let cannonsWereAt: number[] | null = null;
  let shipView: ShipView | undefined, lastSky: number | undefined;
  const firedAt = [-Infinity, -Infinity];

  function leaveTrails(state: InvadersState): void {
    const { saucer, campaign, formation } = state;
    const { cannonX } = campaign?.partnerHit ? campaign.partner! : state;
    if (state.phase === "wrecked") emit(BURSTS.wreck, cannonX, FIELD.groundY - 6);
    if (saucer) emit(BURSTS.wake, saucer.x, SAUCER.topY + SAUCER.height);
    for (const { x, y, flight } of formation.invaders) if (flight && flight.diveX !== null) emit(BURSTS.wake, x, y);
    shipView?.leaveTrails(state);
  }

  return {
    beforeTick(state) {
      cannonsWereAt = state.hitStopTicks > 0 ? null : gunnersOf(state).map(({ cannonX }) => cannonX);
      if (state.tick === 0) announceWave(stage, state, true);
      lastSky = state.campaign?.sky;
      if (state.tick % TRAIL_GAP_TICKS === 0) leaveTrails(state);
    },

    onEvent(event, state, effects) {
      if (event.type === "waveBegan") announceWave(stage, state, state.campaign?.sky !== lastSky);
      if (event.type === "fired") firedAt[Number(event.x !== state.cannonX)] = state.tick;
      sounder(event, state, effects);
      react(stage, event, state);
    },

    draw(canvas, state, frame) {
      const { scale, elapsedMs } = frame, origin = fieldOrigin(frame), { campaign, wave } = state;
      const lag = cannonsWereAt === null || state.over ? 0 : 1 - frame.blend;
      const scene = { canvas, state, scale, lag };
      const snap = (length: number): number => Math.round(length * scale) / scale;
      particles.advance(elapsedMs);
      impact.advance(elapsedMs);

      canvas.save();
      canvas.translate(snap(origin.x), snap(origin.y));
      const scenery = campaign ? later.SKIES?.[campaign.sky] : TOWNS[(wave - 1) % TOWNS.length];
      drawBackdrop(canvas, scenery ?? TOWNS[0]!, frame);
      // Only the fight shakes. The landscape holds still, so no gap opens at the picture's edge.
      canvas.translate(snap(impact.offset.x), snap(impact.offset.y));
      drawShields(canvas, state.shields, scale);
      (shipView ??= later.createShipView?.(emit))?.draw(scene);
      drawFormation(scene);
      drawSaucer(scene);
      gunnersOf(state).forEach((gunner, player) => {
        const x = gunner.cannonX + ((cannonsWereAt?.[player] ?? gunner.cannonX) - gunner.cannonX) * lag;
        drawCannon(scene, gunner, player, x, state.tick - firedAt[player]! < RECOIL_TICKS);
      });
      drawGifts(scene);
      drawShots(scene);
      drawBombs(scene, (campaign ? CAMPAIGN : CLASSIC).bombSpeed(wave));
      particles.draw(canvas);
      if (campaign) drawStatus(scene, campaign, context.words);
      captions.draw(canvas, elapsedMs, scale);
      canvas.restore();
      impact.drawFlash(canvas, frame);
    },
  };
}
