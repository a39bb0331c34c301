// Turns what only happens in a Journey into sound, particles and shake.
import { BOLTS, ZONES } from "../../../../engines/shooter/bonfire/journey/dangers.ts";
import { FOES, MOVES } from "../../../../engines/shooter/bonfire/journey/foes/all.ts";
import {
  type EmberName,
  type FoeKind,
  type MoveName,
  PLACE_NAMES,
  placeIndex,
  type Zone,
} from "../../../../engines/shooter/bonfire/journey/state.ts";
import type { BonfireEvent, BonfireState } from "../../../../engines/shooter/bonfire/state.ts";
import { FIREBALL } from "../../../../engines/shooter/bonfire/tuning.ts";
import type { Burst, Particles } from "../../../shared/drawing/particles.ts";
import type { Effects } from "../../../shared/game.ts";
import { SOUNDS } from "../../sounds.ts";
import { angleOf, hex } from "../drawing/paint.ts";
import { BURSTS } from "../effects/bursts.ts";
import type { Stage } from "../effects/reactions.ts";
import { BONFIRE_SOUNDS } from "../effects/sounds.ts";
import { ICONS } from "./drawing/icons.ts";
import { SHAPES } from "./drawing/shapes.ts";
import type { Arc } from "./drawing/shots.ts";
import { ZONE_COLOURS } from "./drawing/zones.ts";
import { EMBER_SOUNDS, JOURNEY_SOUNDS, MOVE_SOUNDS, WEAPON_SOUNDS, ZONE_SOUNDS } from "./sound/sounds.ts";

type Moment = Stage & { arcs: Arc[]; effects: Effects; state: BonfireState };

const MOST_ARCS = 12;
/** A zone that is a line throws up this many bursts along it. */
const LINE_BURSTS = 4;
/** These embers act rarely, and are worth a shock wave. */
const RARE: readonly EmberName[] = ["hourglass", "bubble", "thorns", "pepper", "phoenix"];
const WEATHER_GAP_TICKS = 7, TRAIL_GAP_TICKS = 3, MOST_TRAILS = 6;

const drifting = { shape: "mote", count: 1, size: [1.2, 2.6], lifeMs: [1800, 3200], radius: 520 } as const;
const WEATHER: Record<typeof PLACE_NAMES[number], Burst | undefined> = {
  courtyard: undefined,
  lake: { ...drifting, colours: ["#ffffff", "#cfeaff"], speed: [10, 30], gravity: 22 },
  forge: { ...drifting, colours: ["#ffb23e", "#ff6a22"], speed: [10, 30], gravity: -26 },
  summit: { ...drifting, colours: ["#e6d1ff", "#8fc1ff"], speed: [40, 90], spread: 0.3 },
};

const tinted = (burst: Burst, colour: string): Burst => ({ ...burst, colours: ["#ffffff", colour, colour] });
const ringOf = (radius: number, colour: string): Burst => ({
  ...tinted(BURSTS.blastRing, colour),
  size: [radius, radius],
});

export function react(moment: Moment, event: BonfireEvent): boolean {
  const { particles, impact, traces, crowd, effects, state, formatNumber } = moment, { weapon } = state.journey!;
  const emit = (...bursts: Burst[]): void => bursts.forEach((burst) => particles.emit(burst, event.x, event.y));
  switch (event.type) {
    case "fired":
      if (weapon === "fireball") return false;
      particles.emit(
        { ...tinted(BURSTS.muzzle, ICONS[weapon].colour), count: 3 },
        event.x,
        event.y,
        angleOf(state.player.facing),
      );
      effects.play(WEAPON_SOUNDS[weapon]);
      break;
    case "burst":
      if (weapon === "fireball" && event.radius >= FIREBALL.burstRadius) {
        if (event.radius > FIREBALL.burstRadius) emit(ringOf(event.radius, "#ffb23e"));
        return false;
      }
      emit(tinted(BURSTS.glint, ICONS[weapon].colour));
      if (event.radius > 0) emit(ringOf(event.radius, ICONS[weapon].colour));
      break;
    case "grazed":
      crowd(effects, SOUNDS.hit, state.tick, 1.5);
      break;
    case "blocked":
      emit(tinted(BURSTS.sparks, "#bfe6ff"));
      crowd(effects, JOURNEY_SOUNDS.clang, state.tick);
      break;
    case "killed":
      if (!(event.kind in FOES)) return false;
      emit(tinted(BURSTS.shards, hex(SHAPES[event.kind as FoeKind].colour)), BURSTS.omen);
      effects.play(BONFIRE_SOUNDS.shatter, 24 / (FOES[event.kind as FoeKind].radius + 4));
      break;
    case "woundUp":
      if (!(event.attack in MOVES)) return false;
      crowd(effects, MOVE_SOUNDS[event.attack as MoveName], state.tick);
      break;
    case "lunged":
      if (!(event.attack in MOVES) || MOVES[event.attack as MoveName].distance > 0) return false;
      if (event.attack === "tunnel") emit(BURSTS.dustCloud);
      crowd(effects, JOURNEY_SOUNDS.release, state.tick, event.attack === "shoot" ? 1.4 : 0.8);
      break;
    case "bounced":
      emit(BURSTS.sparks);
      crowd(effects, JOURNEY_SOUNDS.clang, state.tick, 0.6);
      break;
    case "mended":
      emit({ ...tinted(BURSTS.blessing, "#8fe8a8"), count: 6 });
      traces.label(event, `+${formatNumber(Math.round(event.amount))}`, "#8fe8a8");
      crowd(effects, SOUNDS.heal, state.tick, 1.5);
      break;
    case "warned":
      if (ZONES[event.zone.kind].damage > 0) {
        crowd(effects, JOURNEY_SOUNDS.warning, state.tick, 60 / ZONES[event.zone.kind].warnTicks);
      }
      break;
    case "erupted":
      erupt(moment, event.zone);
      break;
    case "rang":
      impact.shake(4);
      effects.play(BONFIRE_SOUNDS.bell, 1.5);
      break;
    case "charging":
      effects.play(JOURNEY_SOUNDS.charge);
      break;
    case "flared": {
      const { ember, x, y, to } = event, { colour } = ICONS[ember];
      if (to && moment.arcs.push({ x, y, to, colour, tick: state.tick }) > MOST_ARCS) moment.arcs.shift();
      emit(tinted(RARE.includes(ember) ? BURSTS.shockWave : BURSTS.glint, colour));
      crowd(effects, EMBER_SOUNDS[ember], state.tick);
      break;
    }
    case "took":
      emit(tinted(BURSTS.blessing, ICONS[event.id as EmberName].colour), BURSTS.warmth);
      effects.play(BONFIRE_SOUNDS.fanfare, 1.5);
      effects.play({ ...EMBER_SOUNDS, ...WEAPON_SOUNDS }[event.id as EmberName] ?? BONFIRE_SOUNDS.fireball);
      break;
    case "cleared":
      emit(BURSTS.warmth, BURSTS.blessing);
      effects.play(JOURNEY_SOUNDS.gate);
      break;
    case "entered":
      traces.clear();
      effects.play(BONFIRE_SOUNDS.bell);
      break;
    default:
      return false;
  }
  return true;
}

function erupt({ particles, impact, traces, crowd, effects, state }: Moment, zone: Zone): void {
  const { kind, x, y, direction, length } = zone, { radius, damage } = ZONES[kind], colour = ZONE_COLOURS[kind];
  crowd(effects, ZONE_SOUNDS[kind], state.tick);
  if (kind === "flame" || zone.turn !== 0) return;
  if (damage >= BOLTS.block.damage) impact.shake(damage / 4);
  if (kind === "nova") return impact.flash(colour, 0.35);
  for (let burst = 0; burst < (length > 0 ? LINE_BURSTS : 1); burst++) {
    const along = length * (burst + 0.5) / LINE_BURSTS;
    particles.emit({ ...tinted(BURSTS.shards, colour), count: 6 }, x + direction.x * along, y + direction.y * along);
  }
  if (length > 0 || kind === "spikes") return;
  particles.emit(ringOf(radius, colour), x, y);
  if (kind !== "bomb" && kind !== "meteor" && kind !== "pop") return;
  particles.emit(BURSTS.blast, x, y);
  traces.scorch(zone);
}

export function leaveTrails(particles: Particles, { player, fireballs, enemies, journey, tick }: BonfireState): void {
  const weather = WEATHER[PLACE_NAMES[placeIndex(journey!)]!];
  if (weather && tick % WEATHER_GAP_TICKS === 0) particles.emit(weather, player.x, player.y);
  if (tick % TRAIL_GAP_TICKS !== 0) return;
  for (const { x, y, status } of enemies) if (status!.isHidden) particles.emit(BURSTS.dust, x, y);
  if (journey!.weapon === "spray") return;
  const large = fireballs.filter(({ flight }) => flight && !flight.isSpark);
  for (const { x, y } of large.slice(-MOST_TRAILS)) particles.emit(BURSTS.fireTrail, x, y);
}
