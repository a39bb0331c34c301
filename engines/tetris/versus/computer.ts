import { createRandom } from "../../random.ts";
import type { Action } from "../../realtime/rules.ts";
import { waitingRows } from "../garbage.ts";
import { PREVIEWS } from "../tuning.ts";
import { planPiece, type Sight, type Skill, stepsToPlan } from "./planner.ts";
import type { VersusState } from "./rules.ts";

/** The five levels, weakest first. */
// deno-fmt-ignore
export const SKILLS: readonly Skill[] = [
  { thinkTicks: 100, pressTicks: 22, depth: 1, breadth: 1, holds: false, tucks: false, attacks: false, sloppiness: 1300 },
  { thinkTicks: 60, pressTicks: 14, depth: 1, breadth: 1, holds: false, tucks: false, attacks: false, sloppiness: 200 },
  { thinkTicks: 36, pressTicks: 9, depth: 2, breadth: 3, holds: true, tucks: false, attacks: true, sloppiness: 80 },
  { thinkTicks: 24, pressTicks: 6, depth: 3, breadth: 4, holds: true, tucks: true, attacks: true, sloppiness: 0 },
  { thinkTicks: 14, pressTicks: 4, depth: 5, breadth: 6, holds: true, tucks: true, attacks: true, sloppiness: 0 },
];

/**
 * Returns a player, which is called before every tick and gives that tick's presses. It spreads its thinking evenly
 * over the ticks before a piece's first press, so no frame waits for it, and it plays the same on every machine.
 */
export function createComputer(skill: Skill, seed: number): (state: VersusState) => Action[] {
  const random = createRandom(seed), stepsPerTick = Math.ceil((stepsToPlan(skill) + 1) / skill.thinkTicks);
  let piecesPlaced = -1, nextPressTick = 0;
  let thinking: Generator<void, Action[]> | undefined, presses: Action[] = [];
  return (state) => {
    if (state.statistics.pieces !== piecesPlaced) {
      piecesPlaced = state.statistics.pieces;
      nextPressTick = state.tick + skill.thinkTicks;
      thinking = planPiece(sightOf(state), skill, random);
    }
    for (let step = 0; thinking && step < stepsPerTick; step++) {
      const { done, value } = thinking.next();
      if (done) [thinking, presses] = [undefined, value];
    }
    if (state.tick < nextPressTick) return [];
    nextPressTick += skill.pressTicks;
    return presses.splice(0, 1);
  };
}

function sightOf({ field, piece, hold, queue, level, chained, clearStreak, garbage }: VersusState): Sight {
  const previews = queue.slice(0, PREVIEWS);
  return { field, piece: { ...piece }, hold, previews, level, chained, clearStreak, waitingRows: waitingRows(garbage) };
}
