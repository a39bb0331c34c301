import type { VNode } from "preact";
import type { Catalogue } from "../../../_locales/catalogues.ts";
import { isWon, standingText } from "../standing.tsx";
import type { Room } from "../tables.ts";
import type { Tally } from "../tally.ts";
import { Boss } from "./boss.tsx";
import { Jar } from "./jar.tsx";
import { Confetti, HEIGHT, MIDDLE, WIDTH } from "./parts.tsx";
import { Tug } from "./tug.tsx";

const SCENES = { tug: Tug, goal: Jar, boss: Boss };

interface Props {
  room: Room;
  tally: Tally;
  isOver: boolean;
  isStaged: boolean;
  /** A number or a word, called out over the scene. */
  call: string | undefined;
  seconds: number;
  words: Catalogue["room"];
}

/** The projector's picture. It shows teams and totals, and nothing of how any one child is doing. */
export function Scene({ room, tally, isOver, isStaged, call, seconds, words }: Props): VNode {
  const Game = SCENES[room.mode];
  return (
    <svg class="scene" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={standingText(room, tally, words)}>
      <g>
        <Game tally={tally} goal={room.goal} isOver={isOver} isStaged={isStaged} words={words} />
      </g>
      {call && <text class={`call beat-${seconds % 2}`} x={MIDDLE} y="340">{call}</text>}
      {isOver && isWon(room, tally) && <Confetti />}
    </svg>
  );
}
