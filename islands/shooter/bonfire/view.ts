import { placeIndex } from "../../../engines/shooter/bonfire/journey/state.ts";
import { canRest, hasCampfire } from "../../../engines/shooter/bonfire/player/campfire.ts";
import { graveInSight } from "../../../engines/shooter/bonfire/player/coins.ts";
import type { BonfireState } from "../../../engines/shooter/bonfire/state.ts";
import { CAMPFIRE, PLAYER } from "../../../engines/shooter/bonfire/tuning.ts";
import type { View } from "../../shared/game.ts";
import { drawSoftDisc } from "../../shared/drawing/glow.ts";
import { createImpact } from "../impact.ts";
import { createParticles } from "../../shared/drawing/particles.ts";
import { cameraCorner, titleCorner } from "./camera.ts";
import { later } from "./download.ts";
import { paintCourtyard } from "./drawing/courtyard.ts";
import { drawFloor, NIGHT } from "./drawing/floor.ts";
import { createCrowd } from "./effects/crowd.ts";
import { drawCampfire, drawFireball, drawTorches, lightFloor } from "./drawing/firelight.ts";
import { drawEnergy, drawKeeper } from "./drawing/keeper.ts";
import { drawArrows, drawCoin, drawCrosshair, drawGrave, drawMark } from "./drawing/markers.ts";
import { enterArena, placeOf, type Scene, shadowPlace, strokeRing } from "./drawing/paint.ts";
import { pyramidShells } from "./drawing/pyramid.ts";
import { noteBeforeTick, noteEvent } from "./effects/losses.ts";
import { leaveTrails, raiseEmber, react } from "./effects/reactions.ts";
import { drawTells, isCommonTriangle } from "./drawing/tells.ts";
import { createTraces } from "./effects/traces.ts";
import { drawTriangles } from "./drawing/triangles.ts";
import type { JourneyArt } from "./later/art.ts";
import type { BonfireContext, BonfireTypes } from "./types.ts";

const MOST_PARTICLES = 400;
const EMBER_GAP_SECONDS = 0.09;

export function createView(context: BonfireContext): View<BonfireTypes> {
  let seconds = 0, nextEmberSeconds = 0;
  const particles = createParticles(MOST_PARTICLES), impact = createImpact(context);
  const traces = createTraces(() => seconds);
  const stage = {
    particles,
    impact,
    traces,
    crowd: createCrowd(),
    formatNumber: (value: number): string => context.formatNumber(value),
  };

  let journeyArt: JourneyArt | undefined;
  /** What Journey adds to the picture. Its first fight needs none of it, and may begin before it has arrived. */
  const artFor = ({ journey }: BonfireState): JourneyArt | undefined =>
    journey && (journeyArt ??= later.createArt?.(stage));

  pyramidShells();

  function passTime(elapsedMs: number, state: BonfireState): void {
    seconds += elapsedMs / 1000;
    particles.advance(elapsedMs);
    impact.advance(elapsedMs);
    if (seconds < nextEmberSeconds) return;
    nextEmberSeconds = seconds + EMBER_GAP_SECONDS;
    if (hasCampfire(state)) raiseEmber(particles);
  }

  return {
    beforeTick(state) {
      noteBeforeTick(state);
      if (state.mode !== "fighting" || state.hitStop > 0) return;
      leaveTrails(particles, state);
      artFor(state)?.leaveTrails(state);
    },

    onEvent(event, state, effects) {
      noteEvent(event, state);
      if (!artFor(state)?.react(event, state, effects)) react(stage, event, state, effects);
    },

    draw(canvas, state, frame) {
      passTime(frame.elapsedMs, state);
      const isTitle = frame.phase === "title", art = artFor(state);
      const corner = isTitle ? titleCorner(frame) : cameraCorner(placeOf(state.player, frame.blend), frame);
      const shaken = { x: corner.x - impact.offset.x, y: corner.y - impact.offset.y };
      const scene = {
        canvas,
        blend: frame.blend,
        seconds,
        flashes: context.flashes,
        scale: frame.scale,
        corner: shaken,
      };
      canvas.fillStyle = NIGHT;
      canvas.fillRect(0, 0, frame.width, frame.height);
      canvas.lineCap = canvas.lineJoin = "round";

      canvas.save();
      enterArena(scene);
      drawFloor(canvas, frame.scale, art?.floorOf(state) ?? paintCourtyard);
      lightFloor(scene, state);
      traces.drawScorches(scene);
      drawGround(scene, state, art);
      drawFigures(scene, state, art);
      particles.draw(canvas);
      drawEnergy(scene, state);
      traces.drawLabels(scene);
      canvas.restore();

      art?.drawVeil(scene, state, frame);
      if (!isTitle) drawArrows(canvas, state, corner, frame, art?.goalsOf(state));
      if (frame.pointer && frame.phase === "playing") drawCrosshair(canvas, frame.pointer);
      impact.drawFlash(canvas, frame);
    },
  };
}

function drawGround(scene: Scene, state: BonfireState, art?: JourneyArt): void {
  const { canvas, blend } = scene, grave = graveInSight(state);
  if (!state.journey || placeIndex(state.journey) === 0) drawTorches(scene);
  art?.drawGround(scene, state);
  if (canRest(state)) strokeRing(canvas, "#ffe9a3b0", 3, CAMPFIRE, CAMPFIRE.reach + PLAYER.radius);
  const shadow = shadowPlace(placeOf(state.player, blend), PLAYER.radius);
  drawSoftDisc(canvas, "#000000", shadow.x, shadow.y, PLAYER.radius * 2.2);
  for (const mark of state.marks) drawMark(scene, mark);
  if (grave) drawGrave(scene, grave);
  later.drawBigTriangleTell?.(scene, state);
  drawTells(scene, state.enemies.filter(isCommonTriangle));
}

/** Nothing that matters in a fight hides behind the campfire, and nothing hides the player. */
function drawFigures(scene: Scene, state: BonfireState, art?: JourneyArt): void {
  if (hasCampfire(state)) drawCampfire(scene);
  art?.drawWalls(scene, state);
  for (const coin of state.coins) drawCoin(scene, coin);
  later.drawBigTriangle?.(scene, state);
  drawTriangles(scene, state.enemies.filter(isCommonTriangle));
  art?.drawFoes(scene, state);
  drawKeeper(scene, state);
  for (const fireball of state.fireballs) if (!fireball.flight) drawFireball(scene, fireball);
  art?.drawAir(scene, state);
}
