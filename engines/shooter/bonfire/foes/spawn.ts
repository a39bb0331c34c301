import { drawInt } from "../../../random.ts";
import { foeOf, type World } from "../content.ts";
import type { Point } from "../geometry.ts";
import type { BonfireState, Enemy, EnemyKind } from "../state.ts";
import { ARENA, CAMPFIRE, ROUND } from "../tuning.ts";

const EDGE_COUNT = 4;
/** How far inside the wall a wave appears. */
const EDGE_INSET = 36;
/** A hit is forgotten after this many ticks. */
export const LONG_AGO_TICKS = 60;

export function clearArena(state: BonfireState): void {
  state.won = false;
  state.enemies = [];
  state.marks = [];
  state.bossPhase = 1;
  state.bossDeck = [];
}

/** Announces a wave, spread over the four edges. */
export function markAtEdges(world: World, kinds: readonly EnemyKind[]): void {
  const firstEdge = drawInt(world.state, 0, EDGE_COUNT - 1);
  kinds.forEach((kind, index) =>
    mark(world, kind, placeOnEdge(world.state, (firstEdge + index) % EDGE_COUNT), ROUND.markTicks)
  );
}

/** Edges are numbered clockwise from the top. */
function placeOnEdge(state: BonfireState, edge: number): Point {
  const right = ARENA.width - EDGE_INSET, bottom = ARENA.height - EDGE_INSET;
  return edge % 2 === 0
    ? { x: drawInt(state, EDGE_INSET, right), y: edge === 0 ? EDGE_INSET : bottom }
    : { x: edge === 1 ? right : EDGE_INSET, y: drawInt(state, EDGE_INSET, bottom) };
}

/** Announces an enemy, unless the arena is full. A boss always finds room. */
export function mark(world: World, kind: EnemyKind, { x, y }: Point, ticks: number): void {
  const { state, events } = world;
  if (!foeOf(world, { kind }).isBoss && state.enemies.length + state.marks.length >= ROUND.mostEnemies) return;
  state.marks.push({ x, y, kind, ticks });
  events?.push({ type: "marked", x, y, kind });
}

export function ripenMarks(world: World): void {
  const { state, events } = world;
  for (const mark of state.marks) {
    if (--mark.ticks > 0) continue;
    state.enemies.push(createEnemy(world, mark.kind, mark));
    events?.push({ type: "spawned", x: mark.x, y: mark.y, kind: mark.kind });
  }
  state.marks = state.marks.filter((mark) => mark.ticks > 0);
}

export function createEnemy(world: World, kind: EnemyKind, { x, y }: Point): Enemy {
  const { state, content } = world, foe = foeOf(world, { kind });
  const health = Math.round(foe.health * content.healthScale(state, kind));
  const enemy: Enemy = {
    x,
    y,
    lastX: x,
    lastY: y,
    facing: { x: x < CAMPFIRE.x ? 1 : -1, y: 0 },
    knock: { x: 0, y: 0 },
    health,
    kind,
    maxHealth: health,
    mode: foe.dozes ? "idle" : "chase",
    elapsed: 0,
    duration: 0,
    attack: "lunge",
    lunges: 0,
    turn: 1,
    hits: 0,
    sinceHit: LONG_AGO_TICKS,
  };
  if (state.journey) enemy.status = { id: ++state.journey.spawned, burnTicks: 0, isHidden: false };
  return enemy;
}
