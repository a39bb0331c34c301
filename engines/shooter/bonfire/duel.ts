// Duel: one room, five timed waves and the Big Triangle, in rounds that grow harder.
import type { Content, World } from "./content.ts";
import { clearArena, mark, markAtEdges } from "./foes/spawn.ts";
import { SMALL_TRIANGLE, TRIANGLE_FOE } from "./foes/triangle.ts";
import type { BonfireState, EnemyKind } from "./state.ts";
import { ARENA, ATTACKS, CAMPFIRE, FIREBALL, ROUND, WAVES } from "./tuning.ts";

/** How far from a side wall the boss appears. */
const BOSS_INSET = 200;
const KIT = { weapon: FIREBALL, powers: [] };
const HEALTH_FACTORS: Partial<Record<EnemyKind, number>> = {
  triangle: ROUND.healthFactor,
  boss: ROUND.bossHealthFactor,
};

/** All of Duel but its boss, which a browser downloads while the waves are fought. */
export const DUEL_WAVES: Content = {
  foes: { triangle: { ...TRIANGLE_FOE, dozes: true }, small: SMALL_TRIANGLE },
  attacks: ATTACKS,
  reserve: 0,
  kit: () => KIT,
  healthScale: ({ round }, kind) => roundScale(round, HEALTH_FACTORS[kind] ?? 1),
  damageScale: ({ round }) => roundScale(round, ROUND.damageFactor),
  direct,
  onWin({ state }) {
    state.roundTicks = ROUND.bossTick;
    state.won = true;
    state.firstWin ??= { clock: state.clock, tick: state.tick };
  },
  onRest({ state }) {
    if (!state.won) return;
    state.round++;
    restartRound(state);
  },
  onRevive: ({ state }) => restartRound(state),
};

/** Whether the next tick may need the boss. */
export function isBossDue({ roundTicks }: BonfireState): boolean {
  return roundTicks + 1 >= ROUND.bossTick - ROUND.bossMarkTicks;
}

/** `factor` multiplied in once for each round after the first. */
function roundScale(round: number, factor: number): number {
  let scale = 1;
  for (let passed = 1; passed < Math.min(round, ROUND.hardest); passed++) scale *= factor;
  return scale;
}

/** Skips the quiet opening, which only a new character needs. */
function restartRound(state: BonfireState): void {
  state.roundTicks = WAVES[0].tick - ROUND.markTicks - 1;
  clearArena(state);
}

function direct(world: World): void {
  const { state, events } = world;
  if (state.roundTicks >= ROUND.bossTick) return;
  state.roundTicks++;
  const { player, roundTicks } = state;
  if (roundTicks === WAVES[0].tick - ROUND.markTicks) events?.push({ type: "roundBegan", x: player.x, y: player.y });
  for (const wave of WAVES) {
    if (roundTicks !== wave.tick - ROUND.markTicks) continue;
    const count = Math.min(ROUND.mostPerWave, wave.count + (state.round - 1) * ROUND.extraPerWave);
    markAtEdges(world, Array(count).fill("triangle"));
  }
  if (roundTicks === ROUND.bossTick - ROUND.bossMarkTicks) {
    const x = player.x > CAMPFIRE.x ? BOSS_INSET : ARENA.width - BOSS_INSET;
    mark(world, "boss", { x, y: CAMPFIRE.y }, ROUND.bossMarkTicks);
  }
}
