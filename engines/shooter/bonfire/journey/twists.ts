// The content of today's challenge. It is a stretch of Journey with one life, which ends when the boss falls.
import { TICKS_PER_SECOND } from "../../../realtime/rules.ts";
import type { BonfireTwist } from "../challenge.ts";
import type { Content, World } from "../content.ts";
import { refill } from "../player/levels.ts";
import { takeLooseCoins } from "../player/campfire.ts";
import { JOURNEY } from "./journey.ts";
import { ENTRANCE } from "./rooms/layout.ts";
import { enterRoom } from "./rooms/route.ts";
import { type EmberName, ROOMS_PER_PLACE, type WeaponName } from "./state.ts";

interface Twist {
  place: number;
  weapon: WeaponName;
  embers: EmberName[];
  flasks?: number;
}

const TWISTS: Record<BonfireTwist, Twist> = {
  wildfire: { place: 0, weapon: "spray", embers: ["kindling", "wildfire", "puddle"] },
  pinball: { place: 1, weapon: "fireball", embers: ["ricochet", "fork", "trident", "tail"] },
  storm: { place: 2, weapon: "lance", embers: ["chain", "giant", "meteor", "bellows"] },
  orbit: { place: 3, weapon: "wheel", embers: ["spark", "halo", "firefly", "seeker", "bubble"] },
  noFlasks: { place: 1, weapon: "wheel", embers: ["warmth", "bubble", "popcorn"], flasks: 0 },
  dancer: { place: 2, weapon: "spray", embers: ["trail", "hourglass", "snuffer", "bellows"] },
};

/** Of health and of strength, in each place. */
const LEVELS = [14, 26, 38, 50];
const LIMIT_TICKS = 360 * TICKS_PER_SECOND;
/** The game goes on for this long after the boss's fall, and each second of the limit that is left earns points. */
const AFTERMATH_TICKS = 130, POINTS_PER_SECOND = 20;

export const CHALLENGE: Content = {
  ...JOURNEY,
  direct(world) {
    const { state } = world, { room, stageTicks } = state.journey!;
    if (room === 0) return setUp(world);
    const isWon = state.won && stageTicks >= AFTERMATH_TICKS;
    if (!isWon && (state.won || state.clock < LIMIT_TICKS)) return JOURNEY.direct(world);
    state.experience += takeLooseCoins(state);
    if (isWon) {
      state.experience += Math.ceil(Math.max(0, LIMIT_TICKS - state.clock) / TICKS_PER_SECOND) * POINTS_PER_SECOND;
    }
    state.over = true;
  },
  onWin({ state }) {
    state.won = true;
    Object.assign(state.journey!, { stage: "won", stageTicks: 0, bolts: [], zones: [], rings: [] });
  },
  onDeath: ({ state }) => void (state.over = true),
};

function setUp(world: World): void {
  const { state } = world, journey = state.journey!;
  const { place, weapon, embers, flasks } = TWISTS[journey.twist as BonfireTwist];
  state.levels = { ...state.levels, hp: LEVELS[place]!, str: LEVELS[place]! };
  refill(state);
  state.player.flasks = flasks ?? state.player.flasks;
  Object.assign(journey, { weapon, embers: [...embers], met: [] });
  enterRoom(world, (place + 1) * ROOMS_PER_PLACE - 2, ENTRANCE);
}
