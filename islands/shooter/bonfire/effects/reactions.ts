// Turns what the engine reports into sound, particles, shake and flashes.
import type { Attack, BonfireEvent, BonfireState, TriangleAttack } from "../../../../engines/shooter/bonfire/state.ts";
import { CAMPFIRE } from "../../../../engines/shooter/bonfire/tuning.ts";
import type { Effects } from "../../../shared/game.ts";
import type { Impact } from "../../impact.ts";
import type { Burst, Particles } from "../../../shared/drawing/particles.ts";
import { SOUNDS } from "../../sounds.ts";
import { foeNamed } from "../download.ts";
import { BURSTS } from "./bursts.ts";
import type { Crowd } from "./crowd.ts";
import { angleOf, TURN } from "../drawing/paint.ts";
import { BONFIRE_SOUNDS, WIND_UP_SOUNDS } from "./sounds.ts";
import type { Traces } from "./traces.ts";

export interface Stage {
  particles: Particles;
  impact: Impact;
  traces: Traces;
  crowd: Crowd;
  formatNumber(value: number): string;
}

/** Ticks between the puffs of things that give them off all the time. */
const PUFF_TICKS = { footstep: 11, lunge: 3, rage: 3 };
/** Coins in a stream climb through this many pitches. */
const COIN_PITCHES = 8;

/** Whether it is an attack of the common triangles, not of the boss. */
const isCommon = (attack: Attack): boolean => attack === "lunge" || attack === "nip";

export function react(stage: Stage, event: BonfireEvent, state: BonfireState, effects: Effects): void {
  const { particles, impact, traces, crowd, formatNumber } = stage;
  const emit = (...bursts: Burst[]): void => bursts.forEach((burst) => particles.emit(burst, event.x, event.y));
  switch (event.type) {
    case "fired":
      particles.emit(BURSTS.muzzle, event.x, event.y, angleOf(state.player.facing));
      return effects.play(BONFIRE_SOUNDS.fireball);
    case "burst":
      emit(BURSTS.smoke, BURSTS.blast, BURSTS.blastRing, BURSTS.sparks);
      traces.scorch(event);
      return effects.play(BONFIRE_SOUNDS.burst);
    case "hit":
      traces.label(event, formatNumber(Math.round(event.amount)), "#ffe9a3");
      impact.shake(2);
      return effects.play(SOUNDS.hit, foeNamed(event.kind).isBoss ? 0.7 : 1);
    case "killed":
      emit(BURSTS.shards, BURSTS.omen);
      return effects.play(BONFIRE_SOUNDS.shatter, event.kind === "small" ? 1.4 : 1);
    case "hurt":
      emit(BURSTS.wound);
      traces.label(event, formatNumber(-event.amount), "#ff8a7d");
      impact.shake(9);
      impact.flash("#d8402f", 0.22);
      return effects.play(SOUNDS.hurt);
    case "dodged":
      emit(BURSTS.dustCloud);
      return effects.play(SOUNDS.dodge);
    case "exhausted":
      return effects.play(BONFIRE_SOUNDS.exhausted);
    case "drank":
      emit(BURSTS.blessing);
      return effects.play(SOUNDS.heal);
    case "coin":
      emit(BURSTS.glint);
      return effects.play(SOUNDS.coin, 1 + (COIN_PITCHES - 1 - state.coins.length % COIN_PITCHES) * 0.04);
    case "recovered":
      emit(BURSTS.blessing);
      traces.label(event, `+${formatNumber(event.amount)}`, "#6ff0d8");
      return effects.play(BONFIRE_SOUNDS.fanfare, 1.5);
    case "marked":
      return effects.play(SOUNDS.spawn, foeNamed(event.kind).isBoss ? 0.4 : 1);
    case "spawned":
      emit(BURSTS.omen, BURSTS.dustCloud);
      if (!foeNamed(event.kind).isBoss) return;
      emit(BURSTS.shockWave);
      impact.shake(12);
      return effects.play(BONFIRE_SOUNDS.roar);
    case "woundUp":
      if (isCommon(event.attack)) return crowd(effects, WIND_UP_SOUNDS[event.attack as TriangleAttack], state.tick);
      return effects.play(WIND_UP_SOUNDS[event.attack as TriangleAttack]);
    case "lunged":
      if (isCommon(event.attack)) return crowd(effects, BONFIRE_SOUNDS.lunge, state.tick, 1.2);
      emit(BURSTS.dustCloud);
      if (event.attack === "heavy") impact.shake(7);
      return effects.play(BONFIRE_SOUNDS.lunge, 0.6);
    case "staggered":
      emit(BURSTS.shards, BURSTS.sparks);
      impact.shake(6);
      return effects.play(BONFIRE_SOUNDS.stagger);
    case "transformed":
      emit(BURSTS.shockWave, BURSTS.shards);
      impact.shake(14);
      impact.flash("#ff2f7d", 0.25);
      return effects.play(BONFIRE_SOUNDS.roar, 1.25);
    case "won":
      emit(BURSTS.bossShards, BURSTS.shockWave, BURSTS.warmth);
      impact.shake(16);
      impact.flash("#ffe9a3", 0.4);
      effects.play(SOUNDS.explosion, 0.7);
      return effects.play(BONFIRE_SOUNDS.fanfare);
    case "died":
      emit(BURSTS.smoke, BURSTS.sparks, BURSTS.blessing);
      return effects.play(SOUNDS.death);
    case "rested":
    case "rose":
      emit(BURSTS.warmth, BURSTS.blessing);
      return effects.play(SOUNDS.heal, 0.75);
    case "levelled":
      emit(BURSTS.blessing);
      return effects.play(BONFIRE_SOUNDS.fanfare, 1.25);
    case "roundBegan":
      return effects.play(BONFIRE_SOUNDS.bell);
  }
}

/** The trails of whatever is moving. Call it once a tick. */
export function leaveTrails(particles: Particles, { player, fireballs, enemies, bossPhase, tick }: BonfireState): void {
  for (const { x, y, flight } of fireballs) if (!flight) particles.emit(BURSTS.fireTrail, x, y);
  const isWalking = player.x !== player.lastX || player.y !== player.lastY;
  if (isWalking && tick % PUFF_TICKS.footstep === 0) particles.emit(BURSTS.dust, player.x, player.y + 18);
  for (const { x, y, lastX, lastY, mode, kind } of enemies) {
    const { isBoss } = foeNamed(kind);
    if (mode === "lunge" && (x !== lastX || y !== lastY) && tick % PUFF_TICKS.lunge === 0) {
      particles.emit(isBoss ? BURSTS.dustCloud : BURSTS.dust, x, y);
    }
    if (isBoss && bossPhase === 2 && tick % PUFF_TICKS.rage === 0) particles.emit(BURSTS.rage, x, y);
  }
}

export function raiseEmber(particles: Particles): void {
  particles.emit(BURSTS.ember, CAMPFIRE.x, CAMPFIRE.y - 20, -TURN / 4);
}
