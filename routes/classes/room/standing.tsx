// How the game stands or ended, in words, and as a small picture for a child's screen.
import type { VNode } from "preact";
import { progressOf } from "../../../engines/maths/room.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Room } from "./tables.ts";
import type { Tally } from "./tally.ts";

type Words = Catalogue["room"];

/** A shape as well as a colour tells the teams apart. */
export const TEAM_SIGNS = ["●", "▲"];

/** Whether there is something to cheer. A tug of war always has a winner, or two. */
export function isWon({ mode, goal }: Room, { right }: Tally): boolean {
  return mode === "tug" || right >= goal;
}

export function standingText({ mode, goal }: Room, { right, winner }: Tally, words: Words): string {
  if (mode !== "tug") return words.towardsGoal(right, goal);
  return winner === undefined ? words.level : words.ahead(words.teams[winner]);
}

export function outcomeText({ mode, goal }: Room, { right, winner }: Tally, words: Words): string {
  if (mode === "tug") {
    return `${winner === undefined ? words.draw : words.won(words.teams[winner])} ${words.together(right)}`;
  }
  const { reached } = progressOf(right, goal);
  if (reached > 0) return `${mode === "boss" ? words.beaten(reached) : words.filled(reached)} ${words.together(right)}`;
  return `${mode === "boss" ? words.gotAway : ""} ${words.towardsGoal(right, goal)}`.trim();
}

/** The rope, the jar's level or the Big Triangle's health. */
export function Standing({ room, tally, words }: { room: Room; tally: Tally; words: Words }): VNode {
  const { mode, goal } = room;
  if (mode === "tug") {
    return (
      <p class="standing">
        <svg viewBox="0 0 120 20" aria-hidden="true">
          <path class="rope" d="M10 10h100" />
          <circle class="team-0" cx="9" cy="10" r="8" />
          <path class="team-1" d="M111 1l9 17h-18z" />
          <path class="knot" d="M54 2h12l-6 17z" transform={`translate(${Math.round(tally.rope * 42)})`} />
        </svg>
        {standingText(room, tally, words)}
      </p>
    );
  }
  const { reached, towardsNext } = progressOf(tally.right, goal);
  const value = mode === "boss" ? goal - towardsNext : towardsNext;
  return (
    <label class="standing">
      <progress class={mode} max={goal} value={value} />
      {mode === "boss" ? words.health(value) : `${value} / ${goal}`}
      {reached > 0 && <b>✓ {reached}</b>}
    </label>
  );
}
