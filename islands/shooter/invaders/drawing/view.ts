import { CAMPAIGN } from "../../../../engines/shooter/invaders/content/campaign.ts";
import { CLASSIC } from "../../../../engines/shooter/invaders/content/classic.ts";
import { SHIPS } from "../../../../engines/shooter/invaders/content/ships.ts";
import type { Gunner, InvadersState, Ship } from "../../../../engines/shooter/invaders/state.ts";
import { FIELD, MEDAL_TICKS, SAUCER } from "../../../../engines/shooter/invaders/tuning.ts";
import { createParticles } from "../../../shared/drawing/particles.ts";
import type { GameContext, View } from "../../../shared/game.ts";
import { createImpact } from "../../impact.ts";
import { later } from "../download.ts";
import { createSounder } from "../sound/sounds.ts";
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
/** A beaten mothership sinks for this long, at this many pixels a tick, and bursts as it goes. */
const SINKING = { ticks: 70, speed: 0.3, burstGapTicks: 8 };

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
  let lastShip: Ship | null = null, lastSky: number | undefined;
  const firedAt = [-Infinity, -Infinity];

  /** How long the wave's mothership has been sinking, if it is. */
  function sinkingTicks({ phase, phaseTicks }: InvadersState): number | null {
    const ticks = MEDAL_TICKS - phaseTicks;
    return lastShip && phase === "cleared" && ticks < SINKING.ticks ? ticks : null;
  }

  function leaveTrails(state: InvadersState): void {
    const { saucer, campaign, formation } = state, ship = campaign?.ship, sunk = sinkingTicks(state);
    const { cannonX } = campaign?.partnerHit ? campaign.partner! : state;
    if (state.phase === "wrecked") emit(BURSTS.wreck, cannonX, FIELD.groundY - 6);
    if (saucer) emit(BURSTS.wake, saucer.x, SAUCER.topY + SAUCER.height);
    for (const { x, y, flight } of formation.invaders) if (flight && flight.diveX !== null) emit(BURSTS.wake, x, y);
    if (ship) {
      SHIPS[ship.name].parts.forEach(({ x, y }, index) =>
        ship.parts[index]!.health || emit(BURSTS.wreck, ship.x + x, ship.y + y)
      );
    }
    if (sunk !== null && state.tick % SINKING.burstGapTicks === 0) {
      emit(BURSTS.blast, lastShip!.x + 44 * Math.sin(sunk), lastShip!.y + 14 + sunk * SINKING.speed);
    }
  }

  return {
    beforeTick(state) {
      cannonsWereAt = state.hitStopTicks > 0 ? null : gunnersOf(state).map(({ cannonX }) => cannonX);
      if (state.tick === 0) announceWave(stage, state, true);
      lastShip = state.campaign?.ship ?? lastShip;
      lastSky = state.campaign?.sky;
      if (state.tick % TRAIL_GAP_TICKS === 0) leaveTrails(state);
    },

    onEvent(event, state, effects) {
      if (event.type === "waveBegan") {
        lastShip = null;
        announceWave(stage, state, state.campaign?.sky !== lastSky);
      }
      if (event.type === "fired") firedAt[Number(event.x !== state.cannonX)] = state.tick;
      sounder(event, state, effects);
      react(stage, event, state);
    },

    draw(canvas, state, frame) {
      const { scale, elapsedMs } = frame, origin = fieldOrigin(frame), { campaign, wave } = state;
      const lag = cannonsWereAt === null || state.over ? 0 : 1 - frame.blend;
      const scene = { canvas, state, scale, lag }, sunk = sinkingTicks(state);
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
      if (campaign?.ship) later.drawShip?.(scene, campaign.ship);
      if (sunk !== null) {
        later.drawShip?.(scene, { ...lastShip!, y: lastShip!.y + sunk * SINKING.speed }, 0.99 - sunk / SINKING.ticks);
      }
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
