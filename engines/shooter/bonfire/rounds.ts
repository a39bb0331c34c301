import { drawInt } from "../../random.ts";
import type { Point } from "./geometry.ts";
import type { BonfireState, Enemy, EnemyKind, Events } from "./state.ts";
import { ARENA, CAMPFIRE, ENEMIES, ROUND, WAVES } from "./tuning.ts";

const EDGE_COUNT = 4;
/** How far inside the wall a wave appears. */
const EDGE_INSET = 36;
/** How far from a side wall the boss appears. */
const BOSS_INSET = 200;
/** A hit is forgotten after this many ticks. */
export const LONG_AGO_TICKS = 60;

/** `factor` multiplied in once for each round after the first. */
export function roundScale(round: number, factor: number): number {
  let scale = 1;
  for (let passed = 1; passed < Math.min(round, ROUND.hardest); passed++) scale *= factor;
  return scale;
}

/** Clears the arena and skips the quiet opening, which only a new character needs. */
export function restartRound(state: BonfireState): void {
  state.roundTicks = WAVES[0].tick - ROUND.markTicks - 1;
  state.won = false;
  state.enemies = [];
  state.marks = [];
  state.bossPhase = 1;
  state.bossDeck = [];
}

export function updateRound(state: BonfireState, events: Events): void {
  if (state.marks.length > 0) ripenMarks(state, events);
  if (state.roundTicks >= ROUND.bossTick) return;
  state.roundTicks++;
  const { player, roundTicks } = state;
  if (roundTicks === WAVES[0].tick - ROUND.markTicks) events?.push({ type: "roundBegan", x: player.x, y: player.y });
  for (const wave of WAVES) {
    if (roundTicks === wave.tick - ROUND.markTicks) markWave(state, wave.count, events);
  }
  if (roundTicks === ROUND.bossTick - ROUND.bossMarkTicks) {
    const x = player.x > CAMPFIRE.x ? BOSS_INSET : ARENA.width - BOSS_INSET;
    mark(state, "boss", { x, y: CAMPFIRE.y }, ROUND.bossMarkTicks, events);
  }
}

function markWave(state: BonfireState, firstRoundCount: number, events: Events): void {
  const count = Math.min(ROUND.mostPerWave, firstRoundCount + (state.round - 1) * ROUND.extraPerWave);
  const firstEdge = drawInt(state, 0, EDGE_COUNT - 1);
  for (let index = 0; index < count; index++) {
    mark(state, "triangle", placeOnEdge(state, (firstEdge + index) % EDGE_COUNT), ROUND.markTicks, events);
  }
}

/** Edges are numbered clockwise from the top. */
function placeOnEdge(state: BonfireState, edge: number): Point {
  const right = ARENA.width - EDGE_INSET, bottom = ARENA.height - EDGE_INSET;
  return edge % 2 === 0
    ? { x: drawInt(state, EDGE_INSET, right), y: edge === 0 ? EDGE_INSET : bottom }
    : { x: edge === 1 ? right : EDGE_INSET, y: drawInt(state, EDGE_INSET, bottom) };
}

/** Announces an enemy, unless the arena is full. The boss always finds room. */
export function mark(state: BonfireState, kind: EnemyKind, { x, y }: Point, ticks: number, events: Events): void {
  if (kind !== "boss" && state.enemies.length + state.marks.length >= ROUND.mostEnemies) return;
  state.marks.push({ x, y, kind, ticks });
  events?.push({ type: "marked", x, y, kind });
}

function ripenMarks(state: BonfireState, events: Events): void {
  for (const mark of state.marks) {
    if (--mark.ticks > 0) continue;
    state.enemies.push(createEnemy(mark.kind, mark, state.round));
    events?.push({ type: "spawned", x: mark.x, y: mark.y, kind: mark.kind });
  }
  state.marks = state.marks.filter((mark) => mark.ticks > 0);
}

export function createEnemy(kind: EnemyKind, { x, y }: Point, round: number): Enemy {
  const factor = { triangle: ROUND.healthFactor, small: 1, boss: ROUND.bossHealthFactor }[kind];
  const health = Math.round(ENEMIES[kind].health * roundScale(round, factor));
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    facing: { x: x < CAMPFIRE.x ? 1 : -1, y: 0 },
    knock: { x: 0, y: 0 },
    health,
    kind,
    maxHealth: health,
    mode: kind === "triangle" ? "idle" : "chase",
    elapsed: 0,
    duration: 0,
    attack: "lunge",
    lunges: 0,
    turn: 1,
    hits: 0,
    sinceHit: LONG_AGO_TICKS,
  };
}
