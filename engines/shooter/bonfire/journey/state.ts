// What a Journey adds to a character's state.
import type { Body, Point } from "../geometry.ts";
import type { BonfireOptions, EnemyKind } from "../state.ts";

/** Three fights and a boss. */
export const ROOMS_PER_PLACE = 4;
export const PLACE_NAMES = ["courtyard", "lake", "forge", "summit"] as const;
export const ROOM_COUNT = PLACE_NAMES.length * ROOMS_PER_PLACE;
/** A new character has this long to try the controls before the first wave is marked. */
const OPENING_TICKS = 240;

export type PlaceName = typeof PLACE_NAMES[number];
export type CommonKind = "archer" | "warden" | "cell" | "bud" | "burr" | "bomber" | "mender" | "mole" | "beacon";
export type BossKind = "square" | "quarter" | "circle" | "star";
export type FoeKind = CommonKind | BossKind;
export type CommonMove = "shoot" | "bash" | "hop" | "peck" | "carom" | "lob" | "mend" | "spit" | "tunnel" | "sweep";
export type SquareMove = "slide" | "slam" | "volley" | "rows" | "skid" | "pelt";
export type CircleMove = "ring" | "ripple" | "spiral" | "roll" | "close";
export type StarMove = "starfall" | "rays" | "streaks" | "nova" | "rim";
export type MoveName = CommonMove | SquareMove | CircleMove | StarMove;
export type WeaponName = "fireball" | "spray" | "lance" | "wheel";
// deno-fmt-ignore
export type ShotEmber =
  | "fork" | "trident" | "ricochet" | "chain" | "kindling" | "seeker" | "blast" | "puddle" | "tail" | "giant" | "daze"
  | "snuffer" | "bellows" | "wildfire";
// deno-fmt-ignore
export type KeeperEmber =
  | "trail" | "hourglass" | "spark" | "halo" | "firefly" | "meteor" | "popcorn" | "bubble" | "thorns" | "warmth"
  | "pepper" | "phoenix";
export type EmberName = ShotEmber | KeeperEmber;
export type BoltKind = "dart" | "spore" | "block" | "bead";
// deno-fmt-ignore
export type ZoneKind =
  | "spikes" | "icicle" | "lava" | "lightning" | "bomb" | "eruption" | "beam" | "slam" | "row" | "starfall" | "ray"
  | "streak" | "rim" | "nova" | "flame" | "pop" | "meteor";
/** Anything that the book lists. */
export type Met = PlaceName | Exclude<EnemyKind, "small" | "bud" | "quarter"> | WeaponName | EmberName;

/** A block, by its centre. */
export interface Wall extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** An enemy's shot. */
export interface Bolt extends Body {
  kind: BoltKind;
  direction: Point;
}

/** Ground that is marked and then hurts: all that is near a line from (x, y). With no length, that is a disc. */
export interface Zone extends Point {
  kind: ZoneKind;
  direction: Point;
  length: number;
  /** Below 0, it does not show yet. */
  age: number;
  /** Radians a tick, for a beam. */
  turn: number;
  /** The id of the enemy with whose attack it ends, or 0. */
  owner: number;
}

/** A wave that widens or closes, with a gap on two opposite sides. */
export interface Ring extends Point {
  radius: number;
  speed: number;
  gap: Point;
  waitTicks: number;
}

export interface JourneyState {
  isGentle: boolean;
  /** Only in today's challenge. */
  twist: string | null;
  /** Lays out the rooms, so that they are the same after a death. */
  seed: number;
  /** Counted from 0 through all the places. */
  room: number;
  /** A place begins at its campfire, and its first fight waits for a rest. */
  stage: "camp" | "fight" | "clear" | "won";
  stageTicks: number;
  /** Waves sent so far in this room, and the time until the next. */
  wave: number;
  waitTicks: number;
  walls: Wall[];
  /** Where the place's hazard strikes, if it has fixed spots. */
  vents: Point[];
  bolts: Bolt[];
  zones: Zone[];
  rings: Ring[];
  weapon: WeaponName;
  /** Replaced, never changed in place: what the embers add up to is cached by this list. */
  embers: EmberName[];
  offer: EmberName[];
  /** How long the lance has been charging. */
  chargeTicks: number;
  slowTicks: number;
  /** The clock from which the bubble is whole again. */
  bubbleAt: number;
  isPhoenixSpent: boolean;
  volleys: number;
  spawned: number;
  kills: number;
  /** In the order of meeting, and the clock at the latest. */
  met: Met[];
  metAt: number;
}

export type JourneyEvent =
  | { type: "entered" | "cleared" | "charging" | "bounced" | "rang" | "ended" }
  | { type: "met" | "took"; id: Met }
  | { type: "flared"; ember: EmberName; to?: Point }
  | { type: "warned" | "erupted"; zone: Zone }
  | { type: "mended"; amount: number };

export function createJourney({ mode, twist }: BonfireOptions, seed: number): JourneyState {
  return {
    isGentle: mode === "gentle",
    twist: twist ?? null,
    seed,
    room: 0,
    stage: "fight",
    stageTicks: 0,
    wave: 0,
    waitTicks: OPENING_TICKS,
    walls: [],
    vents: [],
    bolts: [],
    zones: [],
    rings: [],
    weapon: "fireball",
    embers: [],
    offer: [],
    chargeTicks: 0,
    slowTicks: 0,
    bubbleAt: 0,
    isPhoenixSpent: false,
    volleys: 0,
    spawned: 0,
    kills: 0,
    met: ["fireball", "courtyard"],
    metAt: 0,
  };
}

export const placeIndex = ({ room }: JourneyState): number => Math.floor(room / ROOMS_PER_PLACE);
